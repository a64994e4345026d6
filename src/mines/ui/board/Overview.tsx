import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../lib/numbers';
import { afterPaint } from '../../../platform/afterPaint';
import { facesOf } from '../../rules/visible';
import type { Session } from '../../session/session';
import type { Camera } from './camera';
import styles from './Overview.module.css';
import { overviewPaths, type OverviewPaths } from './overviewPaths';
import { placeUnder } from './view';

interface OverviewProps {
  readonly session: Session;
  readonly camera: Camera;
}

/** The whole board in small, with a frame around the part that is in view. It fills its parent. */
export function Overview({ session, camera }: OverviewProps): JSX.Element {
  const { geometry } = camera.drawn.value!;
  const { width, height } = geometry;
  const [paths, setPaths] = useState<OverviewPaths>();
  const inView = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const draw = (): void => setPaths(overviewPaths(geometry, facesOf(session.game.peek())));
    draw();
    // The board itself is painted first.
    return session.game.subscribe(() => afterPaint(draw));
  }, [geometry]);

  // Written straight to the style. A pan changes only the transform, and so lays nothing out.
  useLayoutEffect(
    () =>
      effect(() => {
        const view = camera.view.value;
        const frame = camera.frameSize.value;
        const corner = placeUnder(view, { x: 0, y: 0 });
        const across = Math.min(frame.width / view.cell, width);
        const down = Math.min(frame.height / view.cell, height);
        const x = clamp(corner.x, 0, width - across) / across;
        const y = clamp(corner.y, 0, height - down) / down;
        Object.assign(inView.current!.style, {
          width: `${(100 * across) / width}%`,
          height: `${(100 * down) / height}%`,
          transform: `translate(${100 * x}%,${100 * y}%)`,
        });
      }),
    [geometry, camera],
  );

  return (
    <span class={styles.overview} aria-hidden="true">
      <span class={styles.map} style={{ '--aspect': width / height }} data-overlay="overview">
        <svg viewBox={`0 0 ${width} ${height}`}>
          <path class={styles.open} d={paths?.open} />
          <path class={styles.hidden} d={paths?.hidden} />
          <path class={styles.marked} d={paths?.marked} />
        </svg>
        <i ref={inView} class={styles.inView} />
      </span>
    </span>
  );
}
