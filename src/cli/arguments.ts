import { parseArgs } from 'node:util';
import { listText } from '../i18n/intl';
import { randomBelow } from '../lib/random';
import { CommandError } from './commandError';

export const SEEDS = 2 ** 32;
const LARGEST_COUNT = 1_000_000_000;

export type Options<Name extends string> = Partial<Record<Name, string>>;

export interface Arguments<Name extends string> {
  readonly options: Options<Name>;
  readonly operands: string[];
}

/** Sorts a command's arguments into operands and the options in `names`, which all take a value. */
export function readArguments<Name extends string>(
  args: string[],
  names: readonly Name[],
): Arguments<Name> {
  // Node's own checks are left off, as their messages run to several sentences.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
    strict: false,
    tokens: true,
  });
  const options: Options<Name> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = names.find((known) => known === token.name);
    if (!name)
      throw new CommandError(`This command has no option ${token.rawName}; see surefoot --help.`);
    if (!token.value || token.value.startsWith('--'))
      throw new CommandError(`--${name} needs a value.`);
    options[name] = token.value;
  }
  return { options, operands: positionals };
}

/** An option's value as a number, if it was given. */
export function wholeNumber<Name extends string>(
  options: Options<Name>,
  name: Name,
  lowest: number,
  highest: number,
): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= lowest && value <= highest) return value;
  throw new CommandError(
    `--${name} must be a whole number from ${lowest} to ${highest}, not "${text}".`,
  );
}

/** An option's value as one of `choices`, if it was given. */
export function oneOf<Name extends string, Choice extends string>(
  options: Options<Name>,
  name: Name,
  choices: readonly Choice[],
): Choice | undefined {
  const text = options[name];
  const choice = choices.find((known) => known === text?.toLowerCase());
  if (choice || text === undefined) return choice;
  throw new CommandError(`--${name} must be ${listText(choices, 'or')}, not "${text}".`);
}

/** How many to make, and from what seed: one, from any, unless the options say. */
export function countAndSeed(options: Options<'count' | 'seed'>): { count: number; seed: number } {
  return {
    count: wholeNumber(options, 'count', 1, LARGEST_COUNT) ?? 1,
    seed: wholeNumber(options, 'seed', 0, SEEDS - 1) ?? randomBelow(Math.random, SEEDS),
  };
}
