import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A height on the map. The places do not all grow alike with its width, so it is told by one of them. */
interface Spot {
  readonly place: Element;
  /** How far down that place, from 0 to 1. */
  readonly share: number;
}

/** The map's width. At another the path is laid out anew, and the same part of it is kept in view. */
export function useMapWidth(map: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(document.documentElement.clientWidth);
  const middle = useRef<Spot>(undefined);

  useLayoutEffect(() => {
    const element = map.current!;
    function note(): void {
      // Turning a phone scrolls it too, before the path has followed.
      if (element.clientWidth !== width) return setWidth(element.clientWidth);
      middle.current = spotAt(element, innerHeight / 2);
    }
    if (middle.current) {
      const { top, height } = middle.current.place.getBoundingClientRect();
      scrollBy(0, top + middle.current.share * height - innerHeight / 2);
    }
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

/** The index of the place at a height in the window. */
export function placeAt(map: HTMLElement, y: number): number {
  const index = [...map.children].findLastIndex((place) => place.getBoundingClientRect().top <= y);
  return Math.max(0, index);
}

function spotAt(map: HTMLElement, y: number): Spot {
  const place = map.children[placeAt(map, y)];
  const { top, height } = place.getBoundingClientRect();
  return { place, share: (y - top) / height };
}
