import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blocksSchema } from '../../../src/blocks/rules/records';
import { minesSchema } from '../../../src/mines/modes/schema';
import { tilesSchema } from '../../../src/tiles/rules/records';
import { newDevice, openTab } from './device';
import { refusalIn } from './refusals';

const SAMPLE = readFileSync('tests/samples/1.0.0/backup.json', 'utf8');

async function read(content) {
  newDevice();
  await openTab();
  const { readBackup } = await import('../../../src/storage/backup/readBackup');
  return readBackup(new Blob([content]), [minesSchema, tilesSchema, blocksSchema]);
}

function readChanged(change) {
  const backup = JSON.parse(SAMPLE);
  change(backup.games);
  return read(JSON.stringify(backup));
}

const withResult = (changes) =>
  readChanged(({ mines }) => Object.assign(mines.finished[0].result, changes));
const withAddress = (game, address) =>
  readChanged((games) => Object.assign(games[game].saves[0], { address }));

test.each([
  ['UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(SAMPLE, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(SAMPLE, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(SAMPLE, 'latin1')],
])('a backup of version 1.0.0 reads the same as %s', async (_, file) => {
  expect(await read(file)).toEqual(await read(SAMPLE));
});

test.each([
  ...['level/1', 'level/20', 'daily/2024-02-29', 'daily/0001-12-31', 'board', 'practice'],
  ...['free/5x5/1', 'free/100x100/9999', 'free/9x9/10/subset', 'classic/30x16/99'],
])('a game of kind %s is read', async (kind) => {
  expect((await withResult({ kind })).games[0].finished[0].result.kind).toBe(kind);
});

test.each([
  ...['', 'banana', 'constructor', 'board/1', 'level/', 'level/0', 'level/21', 'level/07']
    .concat('daily/soon', 'daily/2026-02-30', 'free/', 'free/nonsense', 'free/9x9', 'free/0x9/1')
    .concat('classic/101x9/10', 'classic/9x9/81', 'free/9x9/10/easy')
    .map((kind) => ({ kind })),
  { endedOn: '2026-13-45' },
  { startedOn: '2026-02-29' },
])('a game with %j is refused', async (changes) => {
  expect(await refusalIn(withResult(changes))).toEqual({
    code: 'damagedFinishedGame',
    values: { game: 'mines', place: 1 },
    text: 'This backup is damaged: finished game 1 of "mines" cannot be read.',
  });
});

test.each([
  ['mines', '/mines/level/seven'],
  ['mines', '/mines/daily/soon'],
  ['mines', '/mines/free/0x0/5'],
  ['mines', 'spare/1a//mines/level/99'],
  ['tiles', '/tiles/9'],
  ['blocks', 'classic'],
])('a game of %s in progress at %s is refused', async (game, address) => {
  expect(await refusalIn(withAddress(game, address))).toEqual({
    code: 'damagedAddress',
    values: { game, place: 1 },
    text: expect.stringContaining(`the address of game in progress 1 of "${game}"`),
  });
});

test.each(['/mines/free/9x9/10/subset', '/mines/practice/a1/3', '/mines/not-yet-invented'])(
  'a game in progress at %s is read',
  async (address) => {
    expect((await withAddress('mines', address)).games[0].saves[0].address).toBe(address);
  },
);
