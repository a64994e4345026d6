import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Switch } from '../../../ui/fields';
import { useRemembered } from '../../../ui/useRemembered';
import type { Analysis } from '../../coach/analysis';
import { writePosition } from '../../formats/minePosition';
import { cellName } from '../../rules/field';
import type { Position } from '../../rules/position';
import { facesOfPosition } from '../../rules/visible';
import { hintText } from '../../wording/hintText';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard } from '../beats/onBoard';
import { Board } from '../board/Board';
import styles from './Analyse.module.css';

export interface Analysed extends Analysis {
  readonly position: Position;
}

/** A position with its odds and its hint. It is never turned, so that its names match the file. */
export function AnalysisView({ position, probabilities, beats }: Analysed): JSX.Element {
  const { width, height, mineCount } = position;
  const page = useRemembered(`page of ${writePosition(position)}`, v.number(), 0);
  const showsOdds = useRemembered('odds', v.boolean(), true);
  const title = plural(mineCount, {
    one: `${width}×${height}, ${mineCount} mine`,
    other: `${width}×${height}, ${mineCount} mines`,
  });
  return (
    <>
      <section class={styles.position} aria-label={title}>
        <h2>{title}</h2>
        <Switch label={t`Odds`} note={t`The % chance of a mine`} value={showsOdds} />
        <div class={styles.stage}>
          <Board
            size={position}
            faces={facesOfPosition(position)}
            {...beatOnBoard(beats, page.value)}
            odds={showsOdds.value ? probabilities : undefined}
            showNames
          />
        </div>
      </section>
      <div class={styles.hint}>
        <BeatSheet
          {...{ beats, page }}
          wording={hintText}
          nameOf={(cell) => cellName(position, cell)}
        />
      </div>
    </>
  );
}
