import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { SLOP } from '../../platform/gestures/contact';
import { arePinching, type Stroke } from '../../platform/gestures/pinch';
import { useEvent } from '../../ui/useEvent';
import { beginGesture, endGesture, moveGesture } from '../controls/gestures';
import type { Gesture, Sample } from '../controls/gestures';
import { WIDTH } from '../rules/stack';
import type { BlocksSession } from '../session';
import styles from './Blocks.module.css';
import { HAS_TOUCH, touch } from './settings';

interface SurfaceProps {
  readonly session: BlocksSession;
  /** The field comes first: its width gives the size of a cell. */
  readonly children: ComponentChildren;
}

function sampleOf(event: PointerEvent): Sample {
  return { x: event.clientX, y: event.clientY, at: event.timeStamp };
}

function strokeOf({ start, recent }: Gesture): Stroke {
  return { point: start, latest: recent[recent.length - 1] };
}

/** The field and all the room around it, as a place for gestures. */
export function Surface({ session, children }: SurfaceProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const fingers = useMemo(() => new Map<number, [gesture: Gesture, epoch: number]>(), []);

  function begin(event: PointerEvent): void {
    if (event.button !== 0 || (HAS_TOUCH && touch.value === 'buttons')) return;
    const cell = (ref.current?.firstElementChild?.clientWidth ?? 0) / WIDTH;
    fingers.set(event.pointerId, [beginGesture(sampleOf(event), cell), session.inputEpoch()]);
  }

  /** Takes out a finger's gesture, unless it was meant for an earlier piece. */
  function take({ pointerId }: PointerEvent): Gesture | undefined {
    const [gesture, epoch] = fingers.get(pointerId) ?? [];
    fingers.delete(pointerId);
    return epoch === session.inputEpoch() ? gesture : undefined;
  }

  useEvent('pointermove', (event) => {
    const gesture = take(event);
    if (!gesture) return;
    const [next, actions] = moveGesture(gesture, sampleOf(event));
    const stroke = { point: gesture.start, latest: sampleOf(event) };
    const isPinch = [...fingers.values()].some(([other]) =>
      arePinching(stroke, strokeOf(other), SLOP),
    );
    if (isPinch) return fingers.clear();
    if (next) fingers.set(event.pointerId, [next, session.inputEpoch()]);
    for (const action of actions) session.act(action);
  });

  useEvent('pointerup', (event) => {
    const gesture = take(event);
    for (const action of gesture ? endGesture(gesture, sampleOf(event)) : []) session.act(action);
  });

  useEvent('pointercancel', take);

  return (
    <div class={styles.surface} data-surface onPointerDown={begin}>
      <div ref={ref} class={styles.fieldAndRail}>
        {children}
      </div>
    </div>
  );
}
