import { parseArgs } from 'node:util';
import { CommandError } from './commandError';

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
