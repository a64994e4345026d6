// Holds each beat to what a player can see at that beat, by the brute-force count alone.
import { expect } from 'vitest';
import { cellName } from '../../../../src/mines/rules/field';
import { BLANK, FLAG, HIDDEN } from '../../../../src/mines/rules/position';
import { cellsInPlay } from '../../../../src/mines/ui/board/marks';
import { countLayouts, touching } from '../solver/oracle';
import { grammarFaultsIn, shown, spoken, textOfBeats } from './english';

const COUNT = -1;

const less = (cells = [], others = []) => cells.filter((cell) => !others.includes(cell));
const sorted = (cells) => cells.toSorted((one, other) => one - other);
const total = (terms) =>
  terms.reduce(
    (sum, { of, mines }) => sum + (of === 'found' || of === 'ghosts' ? -mines : mines),
    0,
  );

function taking(position, mines = [], safe = []) {
  const cells = position.cells.slice();
  for (const cell of mines) cells[cell] = FLAG;
  for (const cell of safe) cells[cell] = BLANK;
  return { ...position, cells };
}

const withGhosts = (position, picture) => taking(position, picture.ghostMines, picture.ghostSafe);
const termsOf = ({ tally }) => [...(tally?.needs ?? []), ...(tally?.room ?? [])];
const showsCount = (picture) => termsOf(picture).some(({ of }) => of === 'board');
const idsOf = (picture) => (picture.clues ?? []).map(({ id }) => id);
const layoutsOf = (position, ids) =>
  countLayouts(position, less(ids, [COUNT]), ids.includes(COUNT));
const idsOnScreen = (picture) => [...idsOf(picture), ...(showsCount(picture) ? [COUNT] : [])];

function clueOf(position, id) {
  const { cells, totals, mineCount } = position;
  if (id === COUNT) return { cells: [...cells.keys()], mines: mineCount };
  return totals?.[id - cells.length] ?? { cells: touching(position, id), mines: cells[id] };
}

function follows(position, ids, mines, safe) {
  const settled = layoutsOf(position, ids);
  return less(mines, settled.mines).length + less(safe, settled.safe).length === 0;
}

/** A number shows its own value, less mines that are on screen. */
function checkReadings(position, picture) {
  const mines = taking(withGhosts(position, picture), picture.mines).cells;
  for (const { id, needs, off, cells, ink } of picture.clues ?? []) {
    const clue = clueOf(position, id);
    expect(needs).toBe(clue.mines - off.length);
    expect(less([...off, ...cells], clue.cells)).toEqual([]);
    expect(off.filter((cell) => mines[cell] !== FLAG)).toEqual([]);
    // Only the clue that is putting mines down has not yet counted them.
    const uncounted = clue.cells.filter((cell) => mines[cell] === FLAG && !off.includes(cell));
    expect(less(uncounted, [...(ink ? cells : []), ...(picture.mines ?? [])])).toEqual([]);
  }
}

/** A badge follows from one clue on screen, or from the number of its cells. */
function checkGroups(position, picture) {
  for (const { cells, mines, bound } of picture.groups ?? []) {
    expect(cells.filter((cell) => position.cells[cell] !== HIDDEN)).toEqual([]);
    const outside = (marked) => less(marked, cells);
    const facts = taking(
      position,
      outside([...(picture.ghostMines ?? []), ...(picture.mines ?? [])]),
      outside(picture.ghostSafe),
    );
    const ranges = idsOnScreen(picture).flatMap((id) => {
      const clue = clueOf(position, id);
      const hidden = clue.cells.filter((cell) => facts.cells[cell] === HIDDEN);
      const need = clue.mines - clue.cells.filter((cell) => facts.cells[cell] === FLAG).length;
      return less(cells, hidden).length > 0 ? [] : [[need - less(hidden, cells).length, need]];
    });
    const holds = ([least, most]) =>
      (bound === 'atMost' || least >= mines) && (bound === 'atLeast' || most <= mines);
    expect([[0, cells.length], ...ranges].some(holds)).toBe(true);
  }
}

/** The sum grows by one group at a time, and when it is complete it has left no cell out. */
function checkTally(position, picture, before) {
  if (!picture.tally) return;
  const { needs, room, isComplete } = picture.tally;
  const ofGroups = (terms) => terms.filter(({ of }) => of === 'group');
  const groups = picture.groups ?? [];
  const added = ofGroups(termsOf(picture));
  expect(added.length).toBeLessThanOrEqual(ofGroups(termsOf(before)).length + 1);
  if (showsCount(picture)) {
    const flags = withGhosts(position, picture).cells.filter((value) => value === FLAG).length;
    expect(total(less(termsOf(picture), added))).toBe(position.mineCount - flags);
  }
  if (!isComplete || groups.length === 0) return;
  expect(added).toEqual(groups.map(({ mines, ink }) => ({ of: 'group', mines, ink })));
  const hidden = [...position.cells.keys()].filter(
    (cell) => withGhosts(position, picture).cells[cell] === HIDDEN,
  );
  const cellsOn = (terms, own) => (terms[0].of === 'board' ? hidden : own.flatMap((g) => g.cells));
  const region = cellsOn(needs, groups.slice(0, ofGroups(needs).length));
  expect(new Set(region).size).toBe(region.length);
  expect(less(region, cellsOn(room, groups.slice(ofGroups(needs).length)))).toEqual([]);
  if (picture.safe) expect(total(needs)).toBe(total(room));
  else expect(total(needs)).toBeGreaterThan(total(room));
}

function isBroken(picture) {
  const isFailedSum = picture.tally?.isComplete && !picture.safe;
  return Boolean(isFailedSum || picture.clues?.some((clue) => clue.isBroken));
}

/** What is new in a picture follows from what it shows. Gives the kind of thing that it was. */
function checkChange(position, picture, before) {
  const fresh = (mark) => less(picture[mark], before[mark]);
  const [mines, safe, ghostMines, ghostSafe] = ['mines', 'safe', 'ghostMines', 'ghostSafe'].map(
    fresh,
  );
  const ghosts = [...ghostMines, ...ghostSafe];
  if (isBroken(before)) {
    const cell = before.supposed.at(-1);
    const opposite = before.ghostMines.includes(cell) ? [safe, ghostSafe] : [mines, ghostMines];
    expect([[...mines, ...safe, ...ghosts], opposite.flat()]).toEqual([[cell], [cell]]);
    expect(picture.supposed).toEqual(before.supposed.slice(0, -1));
    expect(ghosts.length).toBe(Number(picture.supposed.length > 0));
    return ghosts.length > 0 ? 'case closed' : 'refuted';
  }
  if (isBroken(picture)) {
    const red = picture.clues.filter((clue) => clue.isBroken).map(({ id }) => id);
    const ids = red.length > 0 ? red : idsOnScreen(picture);
    expect(layoutsOf(withGhosts(position, picture), ids).total).toBe(0);
    return picture.tally?.isComplete ? 'failed sum' : 'broken clue';
  }
  if (fresh('supposed').length > 0) {
    expect([ghosts, [...mines, ...safe]]).toEqual([fresh('supposed'), []]);
    return 'supposition';
  }
  if (ghosts.length > 0) {
    const ids = [picture.clues.find(({ ink }) => ink)?.id ?? COUNT];
    expect(idsOnScreen(picture)).toContain(ids[0]);
    const settled = layoutsOf(withGhosts(position, before), ids);
    expect([settled.total, settled.mines, settled.safe]).toEqual([
      1,
      sorted(ghostMines),
      sorted(ghostSafe),
    ]);
    // "Then" must be a real cause: with no ghosts, the clue would not show this.
    expect(follows(position, ids, ghostMines, ghostSafe)).toBe(false);
    return 'ghosts';
  }
  if (mines.length + safe.length === 0) return 'reading';
  expect(picture.supposed ?? []).toEqual([]);
  expect(follows(position, idsOnScreen(picture), mines, safe)).toBe(true);
  return picture.tally?.isComplete ? 'exact sum' : 'conclusion';
}

export function checkWords(size, beat) {
  const { sentence, picture } = beat;
  const text = shown(sentence);
  expect(text.split(' ').length, text).toBeLessThanOrEqual(20);
  expect(text).not.toMatch(/\b[A-Z]\d|[.?!] /);
  for (const words of [text, spoken(size, sentence)]) {
    expect(grammarFaultsIn(words), words).toEqual([]);
  }
  expect(less(sentence.cells, cellsInPlay(picture)), text).toEqual([]);
}

/** Checks a hint's beats, and gives the kinds of change that they made. */
export function checkBeats(start, beats) {
  const [provedMines, provedSafe] = [[], []];
  return beats.map((beat, index) => {
    const { picture } = beat;
    const before = beats[index - 1]?.picture ?? {};
    expect(picture).not.toEqual(before);
    expect([less(picture.knownMines, provedMines), less(picture.knownSafe, provedSafe)]).toEqual([
      [],
      [],
    ]);
    const position = taking(start, picture.knownMines, picture.knownSafe);
    checkReadings(position, picture);
    checkGroups(position, picture);
    checkTally(position, picture, before);

    checkWords(start, beat);
    const names = textOfBeats(start, [beat]).match(/\b[A-Z]\d+/g) ?? [];
    const marked = ['mines', 'safe', 'ghostMines', 'ghostSafe'].flatMap((mark) =>
      less(picture[mark], before[mark]).map((cell) => cellName(start, cell)),
    );
    expect(less(marked, names)).toEqual([]);

    provedMines.push(...(picture.mines ?? []));
    provedSafe.push(...(picture.safe ?? []));
    return checkChange(position, picture, before);
  });
}
