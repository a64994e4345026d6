import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { leftHanded } from './appearance';
import { classes } from './classes';
import styles from './GameLayout.module.css';
import { noticeDock } from './Notice';
import { BackButton } from './Page';
import { useTitle } from './useTitle';

interface GameLayoutProps {
  readonly title: string;
  /** The page's title, where it should say more than the heading. */
  readonly pageTitle?: string;
  /** A few short facts that follow the title. */
  readonly caption?: readonly (string | false)[];
  /** Which hue the turf has, from 0 to 3. */
  readonly terrain?: number;
  readonly figures?: ComponentChildren;
  /** Icon buttons at the end of the status bar. */
  readonly tools?: ComponentChildren;
  /** Buttons of the `stack` shape, in thumb reach. */
  readonly controls?: ComponentChildren;
  /** A `Sheet`. It takes its room from the stage, so it never covers anything. */
  readonly sheet?: ComponentChildren;
  /** The stage: all the room that is left. It is a size container, so `cqw` and `cqh` measure it. */
  readonly children: ComponentChildren;
}

/** A screen that does not scroll, with a game as its hero. */
export function GameLayout(props: GameLayoutProps): JSX.Element {
  const { title, caption = [], controls, sheet } = props;
  useTitle(props.pageTitle ?? title);
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    noticeDock.value = dock.current;
    return () => void (noticeDock.value = null);
  }, []);
  return (
    <div class={classes(styles.game, leftHanded.value && styles.left)} data-terrain={props.terrain}>
      <header class={styles.bar}>
        <BackButton />
        <div class={styles.caption}>
          <h1>{title}</h1>
          {caption.map((fact) => fact && <span>{fact}</span>)}
        </div>
        <div class={styles.figures}>{props.figures}</div>
        <div class={styles.tools}>{props.tools}</div>
        <div ref={dock} class={styles.dock} />
      </header>
      <div class={styles.stage}>{props.children}</div>
      {sheet && <div class={styles.sheets}>{sheet}</div>}
      {controls && <div class={styles.controls}>{controls}</div>}
    </div>
  );
}
