import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../ui/classes';
import type { Landing } from '../rules/game';
import { MODES } from '../rules/modes';
import { cellsOf, KINDS, shifted, type Point } from '../rules/pieces';
import { flipRow, HEIGHT, roomBelow, WIDTH, type Stack } from '../rules/stack';
import { levelOf } from '../rules/time';
import { Cells } from './Cells';
import styles from './Field.module.css';
import type { Session } from './session';
import { Welcome } from './Welcome';

interface Props {
  readonly session: Session;
}

/** The field and one row above it, in which a piece that has just entered still has its top. */
const VIEW = `-.5 -1.5 ${WIDTH} ${HEIGHT + 1}`;

/** What lies on the field before a game. */
const SCENERY = ['IOOJJJTTT.', 'IOOJSS.TZZ', 'ILLL.SSZZ.', 'I..L......'];

function Layer(props: { name: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={classes(styles.layer, props.class)} viewBox={VIEW} data-layer={props.name}>
      {props.children}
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

/** The glint of a lock, or the burst of its lines. The game has already gone on beneath it. */
function Burst({ landing }: { readonly landing: Landing }): JSX.Element {
  const { piece, cleared } = landing;
  if (cleared.length > 0) {
    return (
      <>
        {cleared.map((row) => (
          <i class={styles.burst} style={{ '--row': row }} />
        ))}
      </>
    );
  }
  return (
    <Layer name="glint" class={styles.glint}>
      <Cells kind={piece.kind} cells={cellsOf(piece)} ghost />
    </Layer>
  );
}

function Locked({ session }: Props): JSX.Element {
  const stack = useComputed(() => session.game.value.stack).value;
  const { landing } = session.game.peek();
  const cleared = landing?.cleared ?? [];
  // The rows above the lowest cleared line slide into place. The rest stand still.
  const still = Math.min(stack.length, ...cleared.map(flipRow));
  return (
    <>
      <Layer name="stack">{drawRows(stack, 0, still)}</Layer>
      <div key={landing} style={{ '--rows': cleared.length }}>
        {still < stack.length && (
          <Layer name="stack" class={styles.sliding}>
            {drawRows(stack, still)}
          </Layer>
        )}
        {landing && <Burst landing={landing} />}
      </div>
    </>
  );
}

function Falling({ session }: Props): JSX.Element {
  const piece = useComputed(() => session.game.value.piece).value;
  const ghost = shifted(piece, 0, roomBelow(session.game.peek().stack, piece));
  return (
    <Layer name="piece" class={styles.falling}>
      {MODES[session.mode].ghost && <Cells kind={piece.kind} cells={cellsOf(ghost)} ghost />}
      <Cells kind={piece.kind} cells={cellsOf(piece)} />
    </Layer>
  );
}

function Notices({ session }: Props): JSX.Element {
  const level = useComputed(() => levelOf(session.game.value.lines)).value;
  const { countdown, news } = session;
  const phrases = countdown.value > 0 ? [`${countdown.value}`] : news.value;
  return (
    <>
      {level > 1 && <i key={level} class={styles.levelUp} />}
      {phrases && (
        <p key={phrases} class={classes(styles.notice, countdown.value > 0 && styles.count)}>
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
    const { piece, stack } = session.game.value;
    const column = 1 + Math.min(...cellsOf(piece).map(([x]) => x));
    const falling = ['running', 'paused'].includes(session.phase.value);
    return `Field: stack height ${stack.length}${falling ? `, ${piece.kind} in column ${column}` : ''}`;
  });
  return (
    <div class={styles.well} data-phase={phase}>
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
