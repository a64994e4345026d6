import type { Action } from '../rules/step';

export type Command = Action | 'pause';

/** In the order in which they are shown. */
export const COMMANDS: readonly Command[] = [
  'left',
  'right',
  'down',
  'drop',
  'turnRight',
  'turnLeft',
  'hold',
  'pause',
];

/** What each key does, by the name that `keyNameOf` gives it. Escape always pauses. */
export type Bindings = Readonly<Record<string, Command>>;

export const DEFAULT_BINDINGS: Bindings = {
  Left: 'left',
  Right: 'right',
  Down: 'down',
  Space: 'drop',
  Up: 'turnRight',
  X: 'turnRight',
  Z: 'turnLeft',
  C: 'hold',
  P: 'pause',
};

/**
 * A Latin letter goes by what is printed on the key, so Z is Z on a German or French keyboard too.
 * Any other key goes by its place, which serves other alphabets and does not change with Shift.
 */
export function keyNameOf({ key, code }: { key: string; code: string }): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit|Arrow)/, '');
}

export function keysOf(bindings: Bindings, command: Command): string[] {
  return Object.keys(bindings).filter((key) => bindings[key] === command);
}

/**
 * Makes `key` the key for `command`. If that takes another command's only key, the two swap, so
 * that nothing is left without one.
 */
export function rebind(bindings: Bindings, command: Command, key: string): Bindings {
  const loser: Command | undefined = bindings[key];
  const swaps = loser && loser !== command && keysOf(bindings, loser).length === 1;
  const entries = Object.entries(bindings).flatMap(([name, bound]): [string, Command][] => {
    if (bound !== command) return [[name, bound]];
    return swaps ? [[name, loser]] : [];
  });
  return { ...Object.fromEntries(entries), [key]: command };
}
