import { describe, expect, test, vi } from 'vitest';
import { phraseText } from '../../../../src/i18n/phrase';
import { range } from '../../../../src/lib/numbers';
import { encodePuzzle } from '../../../../src/mines/formats/puzzleCode';
import { importAnything } from '../../../../src/mines/modes/importAnything';
import { addressOf, isKind, logSpecOf, modeAt, specOf } from '../../../../src/mines/modes/mode';
import { NO_PROGRESS, withResults } from '../../../../src/mines/modes/progress';
import { PUZZLE_MAKERS } from '../../../../src/mines/modes/puzzleMakers';
import { regionOfBoard } from '../../../../src/mines/modes/regions';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { bytesOf, refusalOf } from '../formats/support';
import { dailyPuzzle, puzzle, result } from './results';
import { SMALL_PUZZLE } from './smallPuzzle';

const TODAY = '2026-12-29';
const CODE = encodePuzzle(SMALL_PUZZLE);

/** A mode's spec, with the mode already handed to it. */
function at(path) {
  const mode = modeAt(`/mines/${path}`, TODAY);
  const spec = specOf(mode);
  return {
    mode,
    spec,
    check: () => spec.check?.(mode, TODAY),
    after: (...log) =>
      spec.afterword(
        mode,
        log.at(-1),
        withResults(NO_PROGRESS, log),
        TODAY,
        withResults(NO_PROGRESS, log.slice(0, -1)),
      ),
  };
}

test.each([
  ['trail/1', 'trail/1', 'Puzzle 1', 'orchard', ['trail', 1]],
  ['trail/31', 'trail/31', 'Puzzle 31', 'moor', ['trail', 31]],
  ['trail/180', 'trail/180', 'Puzzle 180', 'summit', ['trail', 180]],
  ['puzzle/2026-12-29', 'puzzle/2026-12-29', 'Puzzle, 29 Dec', 'terraces', ['daily', TODAY]],
  [
    'trail/moor',
    'endless/moor/steady',
    'Endless Moor',
    'moor',
    ['endless', { region: 'moor', strength: 'steady', seed: 7 }],
  ],
  [
    'trail/fields/steep',
    'endless/fields/steep',
    'Endless Fields',
    'fields',
    ['endless', { region: 'fields', strength: 'steep', seed: 7 }],
  ],
  [`shared-puzzle/${CODE}`, 'sharedPuzzle', 'Shared puzzle', 'summit', ['checked', SMALL_PUZZLE]],
])('%s is filed under %s, and deals a puzzle', async (path, kind, title, region, job) => {
  const { mode, spec, check } = at(path);
  expect(check).not.toThrow();
  expect(addressOf(mode)).toBe(`/mines/${path}`);
  expect([spec.kindOf(mode), isKind(kind)]).toEqual([kind, true]);
  expect([phraseText(spec.title(mode, TODAY)), spec.region(mode)]).toEqual([title, region]);
  expect([spec.hints, logSpecOf(kind).records]).toEqual([Infinity, 'none']);

  const askPuzzle = vi.fn(async () => SMALL_PUZZLE);
  const record = await spec.deal(mode, { askPuzzle, newSeed: () => 7 });
  expect(askPuzzle.mock.calls).toEqual([job]);
  expect(record).toMatchObject({ board: SMALL_PUZZLE, rules: { provenOnly: true }, moves: [] });
});

test('a game has one address, however it is asked for', () => {
  const paths = ['puzzle', 'trail/007', 'trail/moor/steady'];
  expect(paths.map((path) => addressOf(at(path).mode))).toEqual([
    '/mines/puzzle/2026-12-29',
    '/mines/trail/7',
    '/mines/trail/moor',
  ]);
  expect(modeAt('/mines/trail', TODAY)).toBeUndefined();
});

test.each([
  ['trail/0', 'noSuchPuzzle'],
  ['trail/181', 'noSuchPuzzle'],
  ['trail/1.5', 'noSuchPuzzle'],
  ['trail/nowhere', 'noSuchPuzzle'],
  ['trail/moor/sheer', 'noSuchPuzzle'],
  ['puzzle/2027-13-40', 'noSuchDate'],
  ['puzzle/2026-12-30', 'futureDate'],
  ['shared-puzzle', 'codeIncomplete'],
  [`shared-puzzle/${CODE.slice(0, -1)}`, 'codeIncomplete'],
])('%s is refused as %s, and can be drawn until then', (path, code) => {
  const { mode, spec, check } = at(path);
  expect(refusalOf(check).code).toBe(code);
  expect(phraseText(spec.title(mode, TODAY))).not.toMatch(/NaN|Invalid/);
  expect(spec.terrain(mode)).toBe(spec.region(mode));
});

test.each([
  'trail',
  'trail/0',
  'trail/07',
  'trail/181',
  'puzzle/2026-02-30',
  'endless/moor',
  'endless/moor/steady/1',
  'endless/nowhere/steep',
  'sharedPuzzle/1',
])('no puzzle is filed under "%s"', (kind) => expect(isKind(kind)).toBe(false));

describe('what comes next', () => {
  const done = (numbers) => numbers.map((number) => puzzle(`trail/${number}`));
  const upTo = (last) => done(range(last).map((index) => index + 1));

  test('after level 20 is the Trail', () => {
    expect(at('level/20').after(result({ kind: 'level/20' })).next).toBe('/mines/trail');
    expect(at('level/20').after(result({ kind: 'level/20', outcome: 'lost' }))).toEqual({});
  });

  test('is the first puzzle that is not done, round past the end', () => {
    expect(at('trail/5').after(...done([6, 7, 5]))).toEqual({ next: '/mines/trail/8' });
    expect(at('trail/180').after(...done([1, 180])).next).toBe('/mines/trail/2');
  });

  test('is told at a region’s end, with what was passed over', () => {
    const { remark, moment } = at('trail/30').after(...upTo(30).slice(2));
    expect(phraseText(remark)).toMatch(/^Orchard: .* with 2 still to do/);
    expect(moment).toBeUndefined();
  });

  test('is a moment for the first win of a tier’s last level, and for no replay', () => {
    const moments = (times) =>
      range(20).flatMap((index) => {
        const kind = `level/${index + 1}`;
        const { moment } = at(kind).after(...range(times).map(() => result({ kind })));
        return moment ? [`${index + 1} ${moment}`] : [];
      });
    expect(moments(1)).toEqual(['5 meadow', '10 marsh', '15 dunes', '20 ridge']);
    expect(moments(2)).toEqual([]);
  });

  test('is a moment for whichever puzzle finishes a region or the Trail, and for no replay', () => {
    const momentOf = (...log) => at(log.at(-1).kind).after(...log).moment;
    expect(momentOf(...upTo(30).reverse())).toBe('orchard');
    expect(momentOf(...upTo(180).reverse())).toBe('summit');
    expect(momentOf(...upTo(30), ...done([30]))).toBeUndefined();
    expect(momentOf(...upTo(180), ...done([180]))).toBeUndefined();
  });

  test('is endless puzzles, once all are done', () => {
    expect(at('trail/180').after(...upTo(180)).next).toBe('/mines/trail/summit');
  });
});

test('a shared Daily puzzle owns up to hints, stopped digs and a retry', () => {
  const shared = (changes) =>
    phraseText(at('puzzle').after(dailyPuzzle(TODAY, changes)).share.text);
  expect(shared({})).toBe('Surefoot Daily puzzle, 29 December 2026: perfect.');
  expect(shared({ retried: true })).toMatch(/: perfect on a retry\.$/);
  expect(shared({ hints: 2, stops: 1 })).toMatch(/: cleared with 2 hints and 1 unproven dig\.$/);
});

test('a puzzle from elsewhere is refused if it needs a guess, or has nothing to dig', () => {
  const refused = (rows, open) =>
    refusalOf(() => PUZZLE_MAKERS.checked({ ...boardFromRows(rows), open })).code;
  expect(PUZZLE_MAKERS.checked(SMALL_PUZZLE)).toBe(SMALL_PUZZLE);
  expect(refused(['*..'], [1])).toBe('puzzleNeedsGuess');
  expect(refused(['*.'], [1])).toBe('puzzleAllOpen');
});

test.each([
  ['orchard', { holes: [4] }],
  ['moor', { blanks: [4] }],
  ['terraces', { totals: [[0, 1, 2]] }],
  ['causeway', { grid: 'hex' }],
  ['fields', { totals: [[0, 1, 3]] }],
  ['summit', { grid: 'hex', blanks: [4] }],
])('a shared puzzle is placed in the %s by its idea', (region, parts) => {
  expect(regionOfBoard({ ...boardFromRows(['*..', '...']), ...parts })).toBe(region);
});

describe('Import', () => {
  const read = (text) => importAnything(bytesOf(text), TODAY);
  const link = (path) => `https://example.org/play/#/mines/${path}`;

  test.each([
    'trail/37',
    'trail/moor/steep',
    'puzzle',
    'puzzle/2026-01-02',
    `shared-puzzle/${CODE}`,
  ])('finds %s alone, or in a message', (path) => {
    for (const text of [
      link(path),
      `Try this (${link(path)}).`,
      `Hi,\r\n${link(path)}\r\nSam\r\n`,
    ]) {
      expect(read(text)).toEqual({ game: at(path).mode });
    }
  });

  test('joins a code that a mail has wrapped', () => {
    const wrapped = `${link('shared-puzzle')}/${CODE.slice(0, 6)}\r\n${CODE.slice(6)}\r\n`;
    expect(read(wrapped).game.code).toBe(CODE);
  });

  test.each([
    ['trail', 'screenLink'],
    ['trail/181', 'noSuchPuzzle'],
    ['puzzle/2030-01-01', 'futureDate'],
    [`shared-puzzle/${CODE.slice(0, 8)}`, 'codeIncomplete'],
  ])('refuses %s as %s', (path, code) => {
    expect(refusalOf(() => read(link(path))).code).toBe(code);
  });

  test('still reads a board, whatever link its title has', () => {
    expect(read(`${link('trail/3')}\n*..\n...\n`).board.mines).toEqual([0]);
  });
});
