import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { whenIdle } from '../../../platform/whenIdle';
import type { Sheet } from './art/landmarks';

let queue = Promise.resolve();

/** Runs each piece of work in an idle spell of its own, with a frame before the next. */
function inTurn(work: () => void): void {
  queue = queue
    .then(() => new Promise<void>(whenIdle))
    .then(work)
    .then(() => new Promise((resolve) => requestAnimationFrame(() => resolve())));
}

/**
 * Measures the place around a list of stops, whose words take what room they need. Drawing all ten
 * at once would stall a slow phone, and drawing each as it arrived would stall the scrolling. So
 * this gives nothing until the place is in view or has had its turn in idle time.
 */
export function useSheet(list: RefObject<HTMLElement | null>, width: number): Sheet | undefined {
  const [sheet, setSheet] = useState<Sheet>();

  useLayoutEffect(() => {
    const stops = list.current!;
    const place = stops.parentElement!;
    const size = new ResizeObserver(() =>
      setSheet({ width, height: place.offsetHeight, courseTop: stops.offsetTop }),
    );
    let isWaiting = true;
    function measure(): void {
      if (isWaiting) size.observe(place);
      isWaiting = false;
      nearness.disconnect();
    }
    const nearness = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && measure(),
    );
    nearness.observe(place);
    inTurn(measure);
    return () => {
      isWaiting = false;
      nearness.disconnect();
      size.disconnect();
    };
  }, [width]);

  return sheet?.width === width ? sheet : undefined;
}
