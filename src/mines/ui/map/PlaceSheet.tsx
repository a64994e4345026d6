import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { TERRAINS } from '../../../lib/terrain';
import { borderOf, Landscape } from './art/Landscape';
import { Cartouche, headingIdOf } from './Cartouche';
import { courseOf } from './course';
import type { Leg } from './journey';
import styles from './Place.module.css';
import { StopLink } from './StopLink';
import { useSheet } from './useSheet';

interface PlaceSheetProps {
  readonly leg: Leg;
  readonly width: number;
  /** What stands beside the path after its last stop. */
  readonly children?: ComponentChildren;
}

/** One place on the map: its name and idea, and its stops along the path. */
export function PlaceSheet({ leg, width, children }: PlaceSheetProps): JSX.Element {
  const { place, stops } = leg;
  const course = useMemo(
    () => courseOf(width, TERRAINS.indexOf(place), stops.length),
    [place, width],
  );
  const links = useMemo(
    () =>
      stops.map((stop, step) => <StopLink stop={stop} point={course.line[course.stops[step]]} />),
    [stops, course],
  );
  const list = useRef<HTMLOListElement>(null);
  const sheet = useSheet(list, width);

  const border = borderOf(place, width).map(([x, y]) => `${x}px ${y.toFixed(1)}px`);
  return (
    <section
      class={styles.place}
      style={{
        '--border': `polygon(${border.join()}, 100% 100%, 0 100%)`,
        '--lane': `${course.lane}px`,
      }}
      data-terrain={place}
      aria-labelledby={headingIdOf(place)}
    >
      {sheet && <Landscape {...{ place, sheet, course }} done={stops.map((stop) => stop.isDone)} />}
      <Cartouche leg={leg} isDrawn={sheet !== undefined} />
      {/* Safari takes a list with no bullets for no list, unless it is told. */}
      <ol ref={list} role="list" start={stops[0].number} style={{ height: `${course.height}px` }}>
        {links}
      </ol>
      {children}
    </section>
  );
}
