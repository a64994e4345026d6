import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The map's width. At another the path is laid out anew, and the same part of it is kept in view. */
export function useMapWidth(map: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(document.documentElement.clientWidth);
  /** How far down the map the middle of the window is, from 0 to 1. */
  const share = useRef<number>(undefined);

  useLayoutEffect(() => {
    const element = map.current!;
    function note(): void {
      // Turning a phone scrolls it too, before the path has followed.
      if (element.clientWidth !== width) return setWidth(element.clientWidth);
      share.current = (scrollY + innerHeight / 2) / element.offsetHeight;
    }
    if (share.current) scrollTo(0, share.current * element.offsetHeight - innerHeight / 2);
    const observer = new ResizeObserver(note);
    observer.observe(element);
    addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', note);
    };
  }, [width]);

  return width;
}
