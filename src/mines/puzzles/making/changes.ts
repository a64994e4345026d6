import { range } from '../../../lib/numbers';
import { pick, randomBelow, shuffled, type Random } from '../../../lib/random';
import { maskedField, type Draft, type MaskedField, type Total } from './draft';
import { countShared, hasBit, maskOf, sizeOf, toggled, type Mask } from './masks';
import type { Recipe } from './recipe';
import { possibleLines, possiblePlots } from './totals';

/** Draws a first draft for a recipe, and small changes that keep to the recipe's counts. */
export class Changes {
  private readonly on: MaskedField;
  private readonly recipe: Recipe;
  private readonly random: Random;
  private readonly lines: readonly Total[];
  private readonly plots: readonly Total[];
  /** By bit: the bits of the cell's neighbours. */
  private readonly nextTo: readonly (readonly number[])[];

  constructor(recipe: Recipe, random: Random) {
    const on = maskedField(recipe.field);
    this.on = on;
    this.recipe = recipe;
    this.random = random;
    this.lines = possibleLines(on);
    this.plots = recipe.plots > 0 ? possiblePlots(on, recipe.plots, random) : [];
    this.nextTo = on.around.map((mask) =>
      range(on.cells.length).filter((bit) => hasBit(mask, bit)),
    );
  }

  first(): Draft {
    const { on, recipe, random } = this;
    const bits = shuffled(range(on.cells.length), random);
    const totals = shuffled(this.lines, random).slice(0, recipe.lines);
    const most = totals.length + recipe.plots;
    for (const plot of shuffled(this.plots, random)) {
      if (totals.length < most && fitsAmong(totals, plot)) totals.push(plot);
    }
    return {
      on,
      mines: maskOf(bits.splice(0, recipe.mines)),
      open: maskOf(bits.splice(0, recipe.open)),
      blanks: maskOf(bits.splice(0, recipe.blanks)),
      totals,
    };
  }

  next(draft: Draft): Draft {
    for (;;) {
      const changed = this.tryChange(draft);
      if (changed) return changed;
    }
  }

  private tryChange(draft: Draft): Draft | undefined {
    const { random, on } = this;
    const kind = randomBelow(random, 20);
    const bit = randomBelow(random, on.cells.length);
    if (kind < 8) return swapped(draft, bit, pick(this.nextTo[bit], random));
    if (kind < 12) return swapped(draft, bit, randomBelow(random, on.cells.length));
    if (kind < 17) return this.withMineToggled(draft, bit);
    if (kind < 19) return this.withOpenToggled(draft, bit);
    return draft.totals.length > 0 ? this.withTotalReplaced(draft) : undefined;
  }

  private withMineToggled(draft: Draft, bit: number): Draft | undefined {
    if (hasBit(draft.open, bit) || hasBit(draft.blanks, bit)) return undefined;
    const mines = toggled(draft.mines, bit);
    return Math.abs(sizeOf(mines) - this.recipe.mines) <= 1 ? { ...draft, mines } : undefined;
  }

  private withOpenToggled(draft: Draft, bit: number): Draft | undefined {
    if (hasBit(draft.mines, bit) || hasBit(draft.blanks, bit)) return undefined;
    const open = toggled(draft.open, bit);
    return sizeOf(open) > 0 && sizeOf(open) <= this.recipe.open ? { ...draft, open } : undefined;
  }

  private withTotalReplaced(draft: Draft): Draft | undefined {
    const old = pick(draft.totals, this.random);
    const others = draft.totals.filter((total) => total !== old);
    const total = pick(old.kind === 'plot' ? this.plots : this.lines, this.random);
    return fitsAmong(others, total) ? { ...draft, totals: [...others, total] } : undefined;
  }
}

/** Lines may cross anything, but plots share no cell. */
function fitsAmong(totals: readonly Total[], total: Total): boolean {
  if (total.kind !== 'plot') return !totals.includes(total);
  return totals.every(({ kind, mask }) => kind !== 'plot' || countShared(mask, total.mask) === 0);
}

/** Two cells trade what they are. Nothing, if they are alike. */
function swapped(draft: Draft, one: number, other: number): Draft | undefined {
  const swap = (mask: Mask): Mask =>
    hasBit(mask, one) === hasBit(mask, other) ? mask : toggled(toggled(mask, one), other);
  const mines = swap(draft.mines);
  const open = swap(draft.open);
  const blanks = swap(draft.blanks);
  if (mines === draft.mines && open === draft.open && blanks === draft.blanks) return undefined;
  return { on: draft.on, mines, open, blanks, totals: draft.totals };
}
