import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkToday } from '../../../platform/today';
import { BackButton } from '../../../ui/Page';
import { useTitle } from '../../../ui/useTitle';
import { writePosition } from '../../formats/minePosition';
import { importBoardOrPosition } from '../../modes/importBoard';
import { newGame } from '../../rules/game';
import { USUAL_RULES } from '../../rules/move';
import { positionOf } from '../../rules/visible';
import { askWorker } from '../askWorker';
import { SourceField } from '../exchange/SourceField';
import styles from './Analyse.module.css';
import { AnalysisView, type Analysed } from './AnalysisView';
import { takeHandedOver } from './handOver';

/** A board is analysed as its player would first see it. */
async function readAndAnalyse(bytes: Uint8Array): Promise<Analysed> {
  const read = importBoardOrPosition(bytes, checkToday());
  const position = 'board' in read ? positionOf(newGame(read.board, USUAL_RULES)) : read.position;
  return { position, ...(await askWorker('analyse', { position })) };
}

/** The field, the board and the hint share one screen. The field stays put whatever is typed. */
export function AnalyseScreen(): JSX.Element {
  const [analysed, setAnalysed] = useState<Analysed>();
  const [handedOver] = useState(takeHandedOver);
  const [title, invitation] = [t`Analyse a position`, t`Paste, choose or drop`];
  useTitle(title);
  return (
    <div class={styles.screen}>
      <header class={styles.heading}>
        <BackButton />
        <h1>{title}</h1>
      </header>
      <section class={styles.source} aria-label={invitation}>
        <SourceField
          label={t`Position to analyse`}
          placeholder={'5x3x2\nHHHHH\n11211\n00000'}
          initial={handedOver}
          isCompact
          read={readAndAnalyse}
          onRead={setAnalysed}
        />
      </section>
      {analysed ? (
        <AnalysisView key={writePosition(analysed.position)} {...analysed} />
      ) : (
        <div class={styles.empty}>
          <h2>{invitation}</h2>
          <p>
            {t`A .mine position: its size and mines, then rows of digits, with H for hidden and F for a flag.`}
          </p>
        </div>
      )}
    </div>
  );
}
