import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Sheet } from './art/ground';

/**
 * Measures the region around a list of stops, whose words take what room they need. It gives nothing
 * until the region is near the view, because drawing all six at once would stall a slow phone.
 */
export function useSheet(list: RefObject<HTMLElement | null>, width: number): Sheet | undefined {
  const [sheet, setSheet] = useState<Sheet>();

  useLayoutEffect(() => {
    const stops = list.current!;
    const region = stops.parentElement!;
    const size = new ResizeObserver(() =>
      setSheet({ width, height: region.offsetHeight, courseTop: stops.offsetTop }),
    );
    const nearness = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && size.observe(region),
      { rootMargin: '50% 0px' },
    );
    nearness.observe(region);
    return () => {
      nearness.disconnect();
      size.disconnect();
    };
  }, [width]);

  return sheet?.width === width ? sheet : undefined;
}
