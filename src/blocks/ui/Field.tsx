import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../lib/numbers';
import { reducedMotion } from '../../platform/screen';
import { classes } from '../../ui/classes';
import type { Landing } from '../rules/game';
import { MODES } from '../rules/modes';
import { cellsOf, KINDS, shifted, type Point } from '../rules/pieces';
import { flipRow, HEIGHT, roomBelow, WIDTH, type Stack } from '../rules/stack';
import type { BlocksSession } from '../session';
import { calloutText } from '../wording';
import { Cells } from './Cells';
import styles from './Field.module.css';
import { Welcome } from './Welcome';

interface Props {
  readonly session: BlocksSession;
}

/** The field and one row above it, in which a piece that has just entered still has its top. */
const VIEW = `-.5 -1.5 ${WIDTH} ${HEIGHT + 1}`;

/** What lies on the field before a game. */
const SCENERY = ['IOOJJJTTT.', 'IOOJSS.TZZ', 'ILLL.SSZZ.', 'I..L......'];

interface LayerProps {
  readonly name: string;
  readonly class?: string;
  readonly svg?: Ref<SVGSVGElement>;
  readonly children: ComponentChildren;
}

function Layer({ name, svg, children, ...props }: LayerProps): JSX.Element {
  return (
    <svg ref={svg} class={classes(styles.layer, props.class)} viewBox={VIEW} data-layer={name}>
      {children}
    </svg>
  );
}

function drawRows(stack: Stack, from: number, to = stack.length): JSX.Element[] {
  return KINDS.map((kind) => {
    const cells: Point[] = [];
    for (let row = from; row < to; row++) {
      for (let x = 0; x < WIDTH; x++) if (stack[row][x] === kind) cells.push([x, flipRow(row)]);
    }
    return <Cells kind={kind} cells={cells} />;
  });
}

/** The cells that light up at a lock: its lines if it cleared any, and else the piece. */
function litBy({ piece, cleared }: Landing): Point[] {
  const lines = cleared.flatMap((y) => range(WIDTH).map((x): Point => [x, y]));
  return lines.length > 0 ? lines : cellsOf(piece);
}

/** The stack. Its layers are animated in place, since adding or removing one lays out the page. */
function Locked({ session }: Props): JSX.Element {
  const stack = session.stack.value;
  const { landing } = session.game.peek();
  const cleared = landing?.cleared ?? [];
  // The rows above the lowest cleared line slide into place. The rest stand still.
  const still = Math.min(stack.length, ...cleared.map(flipRow));
  const sliding = useRef<SVGSVGElement>(null);
  const glint = useRef<SVGSVGElement>(null);

  useLayoutEffect(() => {
    if (!landing || reducedMotion.value) return;
    glint.current?.animate({ opacity: [cleared.length > 0 ? 1 : 0.7, 0] }, 240);
    if (cleared.length === 0) return;
    const transform = [`translateY(${(-100 * cleared.length) / (HEIGHT + 1)}%)`, 'none'];
    sliding.current?.animate({ transform }, { duration: 200, easing: 'ease-in' });
  }, [landing]);

  return (
    <>
      <Layer name="stack">{drawRows(stack, 0, still)}</Layer>
      <Layer name="stack" svg={sliding}>
        {drawRows(stack, still)}
      </Layer>
      <Layer name="glint" class={styles.glint} svg={glint}>
        <Cells kind="O" cells={landing ? litBy(landing) : []} ghost />
      </Layer>
    </>
  );
}

function Falling({ session }: Props): JSX.Element {
  const piece = session.piece.value;
  const ghost = shifted(piece, 0, roomBelow(session.game.peek().stack, piece));
  return (
    <Layer name="piece" class={styles.falling}>
      {MODES[session.mode].ghost && <Cells kind={piece.kind} cells={cellsOf(ghost)} ghost />}
      <Cells kind={piece.kind} cells={cellsOf(piece)} />
    </Layer>
  );
}

function Notices({ session }: Props): JSX.Element {
  const level = session.level.value;
  const countdown = session.countdown.value;
  const callouts = session.callouts.value;
  const phrases = countdown > 0 ? [`${countdown}`] : callouts?.map(calloutText);
  return (
    <>
      {level > 1 && <i key={level} class={styles.levelUp} />}
      {phrases && (
        <p
          key={countdown || callouts}
          class={classes(styles.notice, countdown > 0 && styles.count)}
        >
          {phrases.map((phrase) => (
            <b>{phrase}</b>
          ))}
        </p>
      )}
    </>
  );
}

export function Field({ session }: Props): JSX.Element {
  const phase = session.phase.value;
  const inPlay = phase === 'running' || phase === 'paused';
  const label = useComputed(() => {
    const height = session.stack.value.length;
    if (!['running', 'paused'].includes(session.phase.value))
      return t`Field: stack height ${height}`;
    const { kind } = session.piece.value;
    const column = 1 + Math.min(...cellsOf(session.piece.value).map(([x]) => x));
    return t`Field: stack height ${height}, ${kind} in column ${column}`;
  });
  // A game that is played for time stays covered through its countdown, which stops the clock too.
  const isCountingDown = session.countdown.value > 0;
  const isCovered = phase === 'paused' || (isCountingDown && Boolean(MODES[session.mode].goal));
  return (
    <div class={styles.well} data-phase={phase} data-covered={isCovered || undefined}>
      <div role="img" aria-label={label}>
        {phase === 'ready' ? (
          <Layer name="scenery">{drawRows(SCENERY, 0)}</Layer>
        ) : (
          <Locked session={session} />
        )}
        {inPlay && <Falling session={session} />}
      </div>
      {phase === 'ready' ? <Welcome mode={session.mode} /> : <Notices session={session} />}
    </div>
  );
}
