import { reducedMotion } from '../../../../platform/screen';
import type { Cell } from '../../../rules/field';
import { isSameLook, type Look, type Looks } from '../looks';
import { drawCell } from './drawCell';
import { delaysOf, DURATIONS, type Effect, type Progress, type Wave } from './effects';
import { createSurface, place, suits, type Setting, type Surface } from './surface';

/** Keeps a canvas in step with a board, and paints only the cells that have changed. */
export interface Painter {
  paint(setting: Setting, looks: Looks): void;
  /** Sends a wave over some cells, outward from `origin`. See `delaysOf`. */
  wave(wave: Wave, cells: readonly Cell[], origin: Cell, step: number): void;
  /** Paints these looks and wipes them again, so that their colours, fonts and code are ready. */
  rehearse(samples: readonly Look[]): void;
  stop(): void;
}

interface Running {
  readonly effect: Effect;
  readonly start: number;
}

const HIDDEN: Look = { face: 'hidden' };

export function createPainter(context: CanvasRenderingContext2D): Painter {
  let surface: Surface | undefined;
  let looks: Looks = () => HIDDEN;
  /** What each cell of the surface has to show. */
  let wanted = new Map<Cell, Look>();
  /** What the canvas holds of it. A cell that was caught in mid-effect is left out. */
  const painted = new Map<Cell, Look>();
  const running = new Map<Cell, Running[]>();
  let frame = 0;

  function paint(setting: Setting, latest: Looks): void {
    const before = wanted;
    const kept = surface && suits(surface, setting) ? surface : undefined;
    surface = kept ?? createSurface(context, setting);
    place(surface, setting);
    if (kept && latest === looks) return;
    if (!kept) {
      painted.clear();
      wanted = new Map();
    }
    looks = latest;
    const now = performance.now();
    for (const cell of surface.tiles.keys()) {
      const look = looks(cell);
      const old = before.get(cell);
      if (kept && isSameLook(look, old)) continue;
      if (old && isPlanted(old, look)) begin(cell, 'plant', now);
      wanted.set(cell, look);
      refresh(cell, now);
    }
  }

  function refresh(cell: Cell, now: number): void {
    const tile = surface?.tiles.get(cell);
    let look = wanted.get(cell);
    if (!surface || !tile || !look) return;
    let progress: Progress | undefined;
    for (const { effect, start } of running.get(cell) ?? []) {
      const share = (now - start) / DURATIONS[effect];
      if (share >= 0 && share < 1) (progress ??= {})[effect] = share;
      // Turf lies until the wave comes, so a flood's first frame has little to paint.
      if (share < 0 && effect === 'lift') look = HIDDEN;
    }
    if (!progress && isSameLook(look, painted.get(cell))) return;
    drawCell(surface.brush, tile, look, progress);
    if (progress) painted.delete(cell);
    else painted.set(cell, look);
  }

  function begin(cell: Cell, effect: Effect, start: number): void {
    if (reducedMotion.peek() || !surface?.tiles.has(cell)) return;
    running.set(cell, [...(running.get(cell) ?? []), { effect, start }]);
    frame ||= requestAnimationFrame(animate);
  }

  function animate(): void {
    const now = performance.now();
    for (const [cell, effects] of running) {
      const isOver = effects.every(({ effect, start }) => now >= start + DURATIONS[effect]);
      if (isOver) running.delete(cell);
      refresh(cell, now);
    }
    frame = running.size > 0 ? requestAnimationFrame(animate) : 0;
  }

  return {
    paint,
    wave(wave, cells, origin, step) {
      if (!surface) return;
      const now = performance.now();
      const delays = delaysOf(surface.setting.geometry.field, cells, origin, step);
      cells.forEach((cell, index) => begin(cell, wave, now + delays[index]));
    },
    rehearse(samples) {
      const [first] = surface?.tiles ?? [];
      if (!surface || !first) return;
      const [cell, tile] = first;
      for (const look of samples) drawCell(surface.brush, tile, look, { lift: 0.5, plant: 0.5 });
      painted.delete(cell);
      refresh(cell, performance.now());
    },
    stop() {
      cancelAnimationFrame(frame);
      // Safari counts a canvas against its limit on memory until it is collected, or has no size.
      context.canvas.width = context.canvas.height = 0;
      surface = undefined;
    },
  };
}

function isPlanted(before: Look, { face }: Look): boolean {
  return face !== before.face && (face === 'flag' || face === 'question');
}
