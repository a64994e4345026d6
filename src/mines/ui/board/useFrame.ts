import { batch } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isShallowEqual } from '../../../lib/equality';
import type { Point } from '../../../platform/gestures/contact';
import { reducedMotion, windowSize } from '../../../platform/screen';
import type { Cell, Size } from '../../rules/field';
import type { Camera } from './camera';
import type { Geometry } from './geometry';
import type { Focus, View } from './view';

interface Frame {
  /** The window that the board is seen through. */
  readonly frame: RefObject<HTMLDivElement | null>;
  /** What lies over the canvas, which the camera moves. */
  readonly plate: RefObject<HTMLDivElement | null>;
  /** Turns a point of the page into a point of the frame. */
  readonly local: (point: Point) => Point;
  readonly onWheel: (event: WheelEvent) => void;
}

/** What to keep in view, whatever room there is. */
interface Wanted {
  readonly mustShow: readonly Cell[];
  /** Whether the player has to read those, as with odds. */
  readonly toRead: boolean;
  /** A beat's cells, which take the place of the rest. */
  readonly focus?: Focus;
  /** Whether the board stays as it is on screen when a sheet takes some of its room. */
  readonly isHeld: boolean;
  readonly isCramped?: boolean;
}

const GLIDE = { duration: 280, easing: 'ease-out' };

/** Ties a camera to the DOM. */
export function useFrame(
  camera: Camera,
  geometry: Geometry,
  start: Cell,
  { mustShow, toRead, focus, isHeld, isCramped }: Wanted,
): Frame {
  const frame = useRef<HTMLDivElement>(null);
  const plate = useRef<HTMLDivElement>(null);
  const last = useRef<{ corner: Point; window: Size }>(undefined);

  useLayoutEffect(() => {
    const element = frame.current!;
    function measure(): void {
      const size = { width: element.clientWidth, height: element.clientHeight };
      const isSameBoard = camera.drawn.peek()?.geometry === geometry;
      const isSame = isSameBoard && isShallowEqual(size, camera.frameSize.peek());
      const before = camera.view.peek();
      // The frame itself may be shaking.
      const corner = element.parentElement!.getBoundingClientRect();
      const was = last.current?.window === windowSize.peek() && last.current.corner;
      last.current = { corner, window: windowSize.peek() };
      const shift =
        isHeld && isSameBoard && was ? { x: was.x - corner.x, y: was.y - corner.y } : undefined;
      // As one change, so that the canvas is painted once.
      batch(() => {
        // From one beat to the next, the view moves on from where it is.
        if (!focus || !isSame) camera.frame(geometry, size, start, shift, isCramped);
        camera.follow(focus);
        if (!focus) camera.reveal(mustShow, toRead);
      });
      if (focus && isSame) glide(element, before, camera.view.peek());
    }
    measure();
    // It reports once as it starts, and by then the player may have moved the view.
    const observer = new ResizeObserver(() => {
      const { width, height } = camera.frameSize.peek();
      if (element.clientWidth !== width || element.clientHeight !== height) measure();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [geometry, mustShow.join(), toRead, focus?.cells.join(), isHeld, isCramped]);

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
    if (isNotch && !shiftKey) camera.drag(at, at, 1.2 ** -Math.sign(deltaY), true);
    else if (ctrlKey) camera.drag(at, at, Math.exp(-deltaY / 100), true);
    else camera.drag(at, { x: at.x - deltaX, y: at.y - deltaY });
  }

  return { frame, plate, local, onWheel };
}

/** Slides the board in from where it was, so that the eye keeps its place. */
function glide(frame: Element, from: View, to: View): void {
  if (reducedMotion.peek() || from.cell !== to.cell || isShallowEqual(from, to)) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
  for (const layer of frame.children) layer.animate({ translate }, GLIDE);
}
