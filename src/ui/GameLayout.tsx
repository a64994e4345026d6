import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Terrain } from '../lib/terrain';
import { leftHanded } from './appearance';
import { classes } from './classes';
import { GameBar, type GameBarProps } from './GameBar';
import styles from './GameLayout.module.css';
import { Backdrop, TerrainContext } from './scenery/Backdrop';
import { useTitle } from './useTitle';

interface GameLayoutProps extends GameBarProps {
  /** The page's title, where it should say more than the heading. */
  readonly pageTitle?: string;
  readonly terrain?: Terrain;
  /** Buttons of the `stack` shape, in thumb reach. */
  readonly controls?: ComponentChildren;
  /** A `Sheet`. It takes its room from the stage, so it never covers anything. */
  readonly sheet?: ComponentChildren;
  /** While it is set, the sheet's place stays as large as it was, even with nothing in it. */
  readonly keepsRoom?: boolean;
  /** The stage: all the room that is left. It is a size container, so `cqw` and `cqh` measure it. */
  readonly children: ComponentChildren;
}

/** A screen that does not scroll, with a game as its hero. */
export function GameLayout(props: GameLayoutProps): JSX.Element {
  const { terrain = 'meadow', title, caption, figures, tools, controls, sheet, keepsRoom } = props;
  const sheets = useRef<HTMLDivElement>(null);
  const kept = useMemo(() => (keepsRoom ? sheets.current?.offsetHeight : undefined), [keepsRoom]);
  const hasSheets = Boolean(sheet) || kept !== undefined;
  useTitle(props.pageTitle ?? title);
  return (
    <div class={classes(styles.game, leftHanded.value && styles.left)} data-terrain={terrain}>
      <Backdrop terrain={terrain} />
      <GameBar {...{ title, caption, figures, tools }} />
      <div class={classes(styles.stage, !hasSheets && styles.whole)}>
        <TerrainContext value={terrain}>{props.children}</TerrainContext>
      </div>
      {hasSheets && (
        <div ref={sheets} class={styles.sheets} style={{ minHeight: kept && `${kept}px` }}>
          {sheet}
        </div>
      )}
      {controls && <div class={styles.controls}>{controls}</div>}
    </div>
  );
}
