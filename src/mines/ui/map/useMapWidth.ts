import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A height on the map. The places do not all grow alike with its width, so it is told by one of them. */
interface Spot {
  readonly place: HTMLElement;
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

function spotAt(map: HTMLElement, y: number): Spot {
  const places = [...map.children] as HTMLElement[];
  const place = places.findLast((each) => each.getBoundingClientRect().top <= y) ?? places[0];
  const { top, height } = place.getBoundingClientRect();
  return { place, share: (y - top) / height };
}
