import { batch } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../platform/gestures/contact';
import type { Cell } from '../../rules/field';
import type { Camera } from './camera';
import type { Geometry } from './geometry';

interface Frame {
  /** The window that the board is seen through. */
  readonly frame: RefObject<HTMLDivElement | null>;
  /** What lies over the canvas, which the camera moves. */
  readonly plate: RefObject<HTMLDivElement | null>;
  /** Turns a point of the page into a point of the frame. */
  readonly local: (point: Point) => Point;
  readonly onWheel: (event: WheelEvent) => void;
}

/**
 * Ties a camera to the DOM, and keeps the cells in `mustShow` in view whatever room there is.
 * `toRead` says that the player has to read them, as in a proof.
 */
export function useFrame(
  camera: Camera,
  geometry: Geometry,
  start: Cell,
  mustShow: readonly Cell[],
  toRead: boolean,
): Frame {
  const frame = useRef<HTMLDivElement>(null);
  const plate = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = frame.current!;
    function measure(): void {
      const size = { width: element.clientWidth, height: element.clientHeight };
      // As one change, so that the canvas is painted once.
      batch(() => {
        camera.frame(geometry, size, start);
        camera.reveal(mustShow, toRead);
      });
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [geometry, mustShow.join(), toRead]);

  // Written straight to the style, so that a pan or a pinch renders nothing.
  const laidOut = camera.drawn.value?.cell ?? 1;
  useLayoutEffect(
    () =>
      camera.view.subscribe(({ x, y, cell }) => {
        plate.current!.style.transform = `translate(${x}px,${y}px) scale(${cell / laidOut})`;
      }),
    [laidOut],
  );

  function local({ x, y }: Point): Point {
    const { left, top } = frame.current!.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, ctrlKey, shiftKey } = event;
    const at = local({ x: event.clientX, y: event.clientY });
    // A trackpad's pinch comes as a wheel with Control. A wheel's notch is one large, upright step.
    const isNotch = event.deltaMode !== 0 || (deltaX === 0 && Math.abs(deltaY) >= 50);
    if (isNotch && !shiftKey) camera.drag(at, at, 1.2 ** -Math.sign(deltaY));
    else if (ctrlKey) camera.drag(at, at, Math.exp(-deltaY / 100));
    else camera.drag(at, { x: at.x - deltaX, y: at.y - deltaY });
  }

  return { frame, plate, local, onWheel };
}
