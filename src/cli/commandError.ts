import { Refusal } from '../lib/refusal';
import { refusalText } from '../mines/wording/refusals';

/** A bad flag, port or file. The command is in English alone, so the message is its own words. */
export class CommandError extends Error {
  override name = 'CommandError';
}

/** The sentence for an error that is no bug. Gives nothing for a bug. */
export function expectedErrorText(error: unknown): string | undefined {
  if (error instanceof CommandError) return error.message;
  return error instanceof Refusal ? refusalText(error) : undefined;
}
