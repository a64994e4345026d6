import { isFilled, withText, type Line } from './lines';

const MINE_EMOJI = '💣💥🧨🚩❌✖';
const MINE_SIGNS = `*x#@mb${MINE_EMOJI}`;
const SAFE_SIGNS = '.0o_·□▫◻◽⬜▪◼◾⬛🟦🟩🟨🟫-';

const MINE_SIGN = new RegExp(`[${MINE_SIGNS}]`, 'iu');
const SAFE_SIGN = new RegExp(`[${SAFE_SIGNS}]`, 'iu');
export const FOREIGN = new RegExp(`[^\\d${MINE_SIGNS}${SAFE_SIGNS}]`, 'iu');

const DIGIT_NAMES = 'zero one two three four five six seven eight nine'.split(' ');

/** What a chat app's `:name:` stands for. */
const SHORTCODES = new Map([
  ...DIGIT_NAMES.map((name, digit): [string, string] => [name, String(digit)]),
  ...Object.entries({
    bomb: '💣',
    boom: '💥',
    collision: '💥',
    firecracker: '🧨',
    triangular_flag_on_post: '🚩',
    x: '❌',
    white_large_square: '⬜',
    black_large_square: '⬛',
    blue_square: '🟦',
    green_square: '🟩',
  }),
]);

const SPOILER = /\|\| ?([^|\s]{1,2}) ?\|\|/g;

export function hasMineSign(symbols: string): boolean {
  return MINE_SIGN.test(symbols);
}

export function hasSafeSign(symbols: string): boolean {
  return SAFE_SIGN.test(symbols);
}

export function isAllCells({ symbols }: Line): boolean {
  return symbols !== '' && !FOREIGN.test(symbols);
}

/** Whether there are only the commonest signs, which always mean the same, and so may be mixed. */
export function isPlain(symbols: string): boolean {
  return !/[^*x.0o]/i.test(symbols);
}

/** Whether two different signs mean the same beyond doubt. */
export function areAlike(first: string, second: string): boolean {
  return isPlain(first + second) || [first, second].every((sign) => MINE_EMOJI.includes(sign));
}

/** Whether the symbols are all of one kind of mine, with none for a safe cell. */
export function isOnlyMines(symbols: string): boolean {
  return !hasSafeSign(symbols) && (!/\d/.test(symbols) || /^(1+|9+)$/.test(symbols));
}

/** Rewrites the cells that take several characters, such as `||:bomb:||` and `-1`, as one each. */
export function withShortCells(lines: readonly Line[]): readonly Line[] {
  const named = lines.map((line) => {
    const text = line.text
      .replace(/:(\w{1,30}):/g, (code, name: string) => SHORTCODES.get(name.toLowerCase()) ?? code)
      .replace(/(?<=^|[\s,;|])-1(?=$|[\s,;|])/g, (cell) =>
        line.text.trim() === cell ? cell : '*',
      );
    return text === line.text ? line : withText(line, text);
  });
  // Double bars hide a cell in a chat, but in a sheet that has bars they are an empty cell.
  const barred = named.filter(({ text }) => text.includes('|'));
  const rows = barred.filter((line) => isAllCells(line) || !isFilled(line));
  const areSpoilers =
    rows.every(({ text }) => !text.replace(SPOILER, '').includes('|')) &&
    !isOnlyMines(rows.map(({ symbols }) => symbols).join(''));
  if (!areSpoilers) return named;
  return named.map((line) => withText(line, line.text.replace(SPOILER, '$1')));
}
