import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isStrayPress } from '../platform/doubleTap';
import { gap, pointOf, SLOP, type Point } from '../platform/gestures/contact';

/** A finger on the track that has not yet shown whether it slides, taps or scrolls. */
interface Touch {
  readonly start: Point;
  /** The value under it. */
  wanted?: number;
}

type Handlers = Pick<
  JSX.IntrinsicElements['input'],
  'onInput' | 'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel'
>;

/** A browser moves a slider as a finger lands, even one that goes on to scroll. This waits to see. */
export function useSlide(value: number, onChange: (value: number) => void): Handlers {
  const touch = useRef<Touch>(undefined);

  function accept(): void {
    const wanted = touch.current?.wanted;
    touch.current = undefined;
    if (wanted !== undefined) onChange(wanted);
  }

  return {
    onInput({ currentTarget: input }) {
      if (touch.current) touch.current.wanted = input.valueAsNumber;
      if (touch.current || isStrayPress()) input.valueAsNumber = value;
      else onChange(input.valueAsNumber);
    },
    onPointerDown(event) {
      touch.current = event.pointerType === 'mouse' ? undefined : { start: pointOf(event) };
    },
    onPointerMove({ clientX, clientY }) {
      const { x, y } = touch.current?.start ?? { x: clientX, y: clientY };
      if (Math.abs(clientX - x) > Math.max(SLOP, Math.abs(clientY - y))) accept();
    },
    onPointerUp(event) {
      if (touch.current && gap(touch.current.start, pointOf(event)) <= SLOP) accept();
      touch.current = undefined;
    },
    onPointerCancel: () => (touch.current = undefined),
  };
}
