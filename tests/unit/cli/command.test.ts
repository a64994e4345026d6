import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { encodeBoard } from '../../../src/mines/formats/shareCode';
import { dailyPuzzle } from '../../../src/mines/puzzles/daily';
import { trailPuzzle } from '../../../src/mines/puzzles/trail';
import { boardFromRows, rowsOf } from '../../../src/mines/rules/board';
import { COMMAND, serveApp } from '../../support/serve';
import { TANGLED } from '../../support/tiledBoards';
import { measuredByDefinition } from '../mines/puzzles/support';

// These run the built command, so `npm run build` comes first.

const folder = mkdtempSync(join(tmpdir(), 'surefoot-command-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(line, input = '') {
  const options = { cwd: folder, input, encoding: 'utf8', timeout: 50_000 };
  return spawnSync(process.execPath, [COMMAND, ...line.split(' ')], options);
}

function answers(line, input = '') {
  const { stdout, stderr, status } = run(line, input);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout.trimEnd().split('\n').map(JSON.parse);
}

function expectRefusal(line, words) {
  const { stdout, stderr, status } = run(line);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  expect(stderr).toContain(words);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
}

const files = {
  'grid.txt': '..*\n...\n...\n',
  'tatham.txt': '3x3:0,2,u200',
  'even.mine': '2x2x1\n1H\nHH\n',
  'sure.mine': '3x2x1\n11H\nHHH\n',
  'one.mine': '1x1x1\nH\n',
  'wrong.mine': '2x2x1\n4H\nHH\n',
  'tangled.txt': `https://example.org/#/mines/board/${encodeBoard(TANGLED)}`,
  'huge.txt': '.'.repeat(2 ** 21),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

test('--version and --help', () => {
  expect(run('--version')).toMatchObject({ stdout: `${version}\n`, status: 0 });
  const help = run('generate --help');
  expect(help.status).toBe(0);
  expect(help.stdout).toMatch(/--port.*generate.*--grade.*puzzle.*--strength.*analyze/s);
});

describe('generate', () => {
  test('prints boards of the size and grade asked for, the same ones for the same seed', () => {
    const line = 'generate 12x7/15 --count 3 --seed 9 --grade overlap';
    const boards = answers(line);
    expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(3);
    for (const { rows, start, ...rest } of boards) {
      expect(rows).toEqual(Array(7).fill(expect.stringMatching(/^[.*]{12}$/)));
      expect(rows.join('').replaceAll('.', '')).toHaveLength(15);
      expect(rows[start[1]][start[0]]).toBe('.');
      expect(rest).toEqual({ bbbv: expect.any(Number), grade: 'overlap' });
    }
    expect(answers(line)).toEqual(boards);
    const [{ rows, bbbv }] = boards;
    expect(answers('analyze -', rows.join('\n'))).toMatchObject([{ rows, bbbv }]);
  });

  test('makes one board unless told, and a new one each time', () => {
    const boards = answers('generate 30x16/99');
    expect(boards).toHaveLength(1);
    expect(answers('generate 30x16/99')).not.toEqual(boards);
  });

  test('ends quietly when its reader has seen enough', async () => {
    const child = spawn(process.execPath, [COMMAND, 'generate', '9x9/10', '--count', '1000000000']);
    const ending = Promise.all([once(child, 'exit'), text(child.stderr)]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ending).toEqual([[0, null], '']);
  });
});

describe('puzzle', () => {
  /** The board that a line describes, read as another program would. */
  function boardIn({ grid, rows, open, blank, totals }) {
    const cellsAt = (places) => places.map(([x, y]) => y * rows[0].length + x);
    return {
      ...boardFromRows(rows),
      ...(grid === 'hex' && { grid }),
      open: cellsAt(open),
      ...(blank.length > 0 && { blanks: cellsAt(blank) }),
      ...(totals.length > 0 && { totals: totals.map(({ cells }) => cellsAt(cells)) }),
    };
  }

  test('prints all there is to know of each puzzle, in the order asked for', () => {
    const numbers = [160, 1, 37, 64, 95, 125];
    const lines = answers(`puzzle ${numbers.map((number) => `trail/${number}`).join(' ')}`);
    expect(lines.map(({ id }) => id)).toEqual(numbers.map((number) => `trail/${number}`));
    expect(lines.map(boardIn)).toEqual(numbers.map(trailPuzzle));
    expect(lines.map(({ grid }) => grid).join()).toBe('hex,square,square,square,hex,square');
    for (const line of lines) {
      expect(Object.keys(line).join()).toBe('id,grade,stickingPoints,grid,rows,open,blank,totals');
      expect(line).toMatchObject(measuredByDefinition(boardIn(line)));
      for (const { cells, mines } of line.totals) {
        expect(cells.filter(([x, y]) => line.rows[y][x] === '*')).toHaveLength(mines);
      }
    }
  });

  test('applies its options to regions alone', () => {
    const line = 'puzzle daily/2027-01-04 Moor trail/2 --count 3 --seed 9 --strength gentle';
    const lines = answers(line);
    expect(lines.map(({ id }) => id).join()).toBe('daily/2027-01-04,moor,moor,moor,trail/2');
    expect(lines[0].rows).toEqual(rowsOf(dailyPuzzle('2027-01-04')));
    expect(new Set(lines.map(({ rows }) => rows.join())).size).toBe(5);
    expect(answers('puzzle moor --count 3 --seed 9 --strength gentle')).toEqual(lines.slice(1, 4));
  });

  test('makes one steady puzzle unless told, and a new one each time', () => {
    const steady = answers('puzzle orchard --seed 4 --strength steady');
    expect(answers('puzzle orchard --seed 4')).toEqual([steady[0]]);
    expect(answers('puzzle orchard')).not.toEqual(answers('puzzle orchard'));
  });
});

describe('analyze', () => {
  test('answers each board and position on a line of its own, in order', () => {
    const board = { rows: ['..*', '...', '...'], bbbv: 1, openings: 1 };
    const third = expect.closeTo(1 / 3, 12);
    expect(answers('analyze grid.txt even.mine tatham.txt one.mine')).toEqual([
      { ...board, start: null, grade: null },
      {
        probabilities: [
          [null, third],
          [third, third],
        ],
        hint: [],
      },
      { ...board, start: [0, 2], grade: 'single' },
      { probabilities: [[1]], hint: [] },
    ]);
  });

  test('gives a hint as steps, with cells as [x, y]', () => {
    const [{ hint }] = answers('analyze sure.mine');
    expect(hint).toMatchObject([{ rule: 'subset', mines: [], text: expect.stringMatching(/C1/) }]);
    expect(hint[0].clues.toSorted().join(' ')).toBe('0,0 1,0');
    expect(hint[0].safe.toSorted().join(' ')).toBe('2,0 2,1');
  });

  test('stops at a bad file, having answered those before it', () => {
    const { stdout, stderr, status } = run('analyze one.mine wrong.mine grid.txt');
    expect(stdout).toBe('{"probabilities":[[1]],"hint":[]}\n');
    expect(stderr).toMatch(/^wrong\.mine: .*A1/);
    expect(status).toBe(1);
  });
});

test('serves the app at the address that it prints, and says when the port is taken', async () => {
  const { url, stop } = await serveApp();
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>Surefoot');
    expectRefusal(`--port ${new URL(url).port}`, 'already in use');
  } finally {
    await stop();
  }
});

test.each([
  ['--prot 80', 'no option --prot'],
  ['--port', '--port needs a value'],
  ['--port 70000', 'from 0 to 65535, not "70000"'],
  ['play', 'no command "play"'],
  ['generate', 'as in 30x16/99'],
  ['generate 4x9/5', 'width must be a whole number from 5 to 100'],
  ['generate 9x9/80', 'try 24 mines or fewer'],
  ['generate 9x9/1 --grade subset', 'That grade could not be met'],
  ['generate 9x9/10 --count 1.5', '--count must be a whole number'],
  ['generate 9x9/10 --grade hard', 'single, subset, overlap, chain or count'],
  ['puzzle', 'at least one ID'],
  ['puzzle trail/1 marsh', 'no puzzle "marsh"'],
  ['puzzle trail/0', 'from trail/1 to trail/180'],
  ['puzzle trail/181', 'from trail/1 to trail/180'],
  ['puzzle trail/1.5', 'from trail/1 to trail/180'],
  ['puzzle daily/2027-02-29', 'needs a real date'],
  ['puzzle moor --count 0', '--count must be a whole number'],
  ['puzzle moor --seed 4294967296', '--seed must be a whole number'],
  ['puzzle moor --strength hard', 'gentle, steady or steep'],
  ['analyze', 'at least one file'],
  ['analyze missing.txt', 'missing.txt: There is no such file'],
  ['analyze .', 'a folder'],
  ['analyze huge.txt', '1 MB'],
  ['analyze tangled.txt', 'tangled.txt: This board is too tangled to grade'],
])('"%s" gets one sentence', expectRefusal);
