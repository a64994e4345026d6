import type { JSX } from 'preact';
import { classes } from '../../../../ui/classes';
import type { Picture } from '../../../coach/picture';
import { cellCount, cellsOf, type Cell } from '../../../rules/field';
import type { Face } from '../../../rules/visible';
import type { Geometry } from '../geometry';
import { isOpen } from '../intents';
import { hasSymbol, type Mark } from '../marks';
import { obstaclesIn } from './badges';
import { Disc, Spokes } from './Clue';
import { Badges, Outlines } from './Groups';
import { Hand } from './Hand';
import { MarkSymbol } from './MarkSymbol';
import { outlinePath, placeOf } from './outline';
import styles from './Picture.module.css';

interface PictureLayerProps {
  readonly picture: Picture;
  /** Its `cellsInPlay`. */
  readonly pictured: readonly Cell[];
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly faces: readonly Face[];
  readonly geometry: Geometry;
  /** The width of a cell, in pixels. */
  readonly cell: number;
  /** Whether hidden cells show their odds, and so are not bare. */
  readonly hasOdds: boolean;
  /** Whether to fade the cells that the picture is not about. */
  readonly fades: boolean;
  /** Whether it answers the player's own hand, and so must keep up with it. */
  readonly isSketch: boolean;
}

/** The letters of a badge are this many pixels high, or this share of a cell where that is more. */
const BADGE_LETTERS = { pixels: 11.5, share: 0.24 };

/** A beat's picture, over the painted cells. Its lengths are in cell widths. */
export function PictureLayer(props: PictureLayerProps): JSX.Element {
  const { picture, marks, faces, geometry } = props;
  // A group whose cells the player has begun to dig would hide their numbers.
  const groups = (picture.groups ?? []).filter(
    ({ cells }) => !cells.some((cell) => isOpen(faces[cell])),
  );
  const { clues = [], supposed = [], around = [], move, pattern, gesture } = picture;
  const { field, width, height } = geometry;
  // A total is far from its cells, and a sketch has too many numbers to join each to its own.
  const joined = props.isSketch
    ? []
    : clues.filter(({ id, cells, off }) => id < cellCount(field) && cells.length + off.length > 0);
  const inPlay = new Set(props.pictured);
  const symbols = (areInPlay: boolean): JSX.Element[] =>
    [...marks].flatMap(([cell, mark]) =>
      hasSymbol(mark) && !isOpen(faces[cell]) && inPlay.has(cell) === areInPlay ? (
        <g key={`${cell} ${mark}`} transform={placeOf(geometry, cell)}>
          <MarkSymbol
            mark={mark}
            isSupposed={supposed.includes(cell)}
            isFlagged={faces[cell] === 'flag'}
          />
        </g>
      ) : (
        []
      ),
    );

  return (
    <svg
      class={classes(styles.layer, props.isSketch && styles.sketch)}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      {symbols(false)}
      {props.fades && <path class={styles.veil} d={veilPath(geometry, [...inPlay])} />}
      {pattern && <path class={styles.pattern} d={outlinePath(geometry, pattern, 0)} />}
      {groups.length > 0 && <Outlines {...{ geometry, groups }} />}
      {around.length > 0 && (
        <path
          key={around.join()}
          class={classes(styles.around, styles.arrives)}
          d={outlinePath(geometry, around, 0)}
        />
      )}
      {move !== undefined && <path class={styles.move} d={outlinePath(geometry, [move], 0.02)} />}
      {joined.map((reading) => (
        <Spokes key={reading.id} {...{ geometry, reading }} />
      ))}
      {symbols(true)}
      {clues.map((reading) => (
        <Disc key={reading.id} {...{ geometry, reading }} />
      ))}
      <Badges
        {...{ geometry, groups }}
        obstacles={obstaclesIn(props, inPlay)}
        ticked={picture.safe ?? []}
        em={Math.max(BADGE_LETTERS.pixels / props.cell, BADGE_LETTERS.share)}
      />
      {gesture && <Hand geometry={geometry} {...gesture} />}
    </svg>
  );
}

/** Every cell but those in play. The totals fade for themselves. */
function veilPath(geometry: Geometry, inPlay: readonly Cell[]): string {
  const { field, holes, tags, width, height } = geometry;
  const isPlain = holes.size + tags.length === 0 && !geometry.isHex;
  const whole = isPlain ? `M0 0H${width}V${height}H0z` : outlinePath(geometry, cellsOf(field), 0);
  const cells = inPlay.filter((cell) => cell < cellCount(field));
  return whole + outlinePath(geometry, cells, 0);
}
