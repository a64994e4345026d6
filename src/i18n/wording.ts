import type { Refusal } from '../lib/refusal';

/** The words for each of some codes or ids, so that tsc finds one that has none. */
export type Wording<Codes> = { readonly [Code in keyof Codes]: (values: Codes[Code]) => string };

/** A refusal in words. One that is not in the table, which would be a bug, shows its code. */
export function wordRefusal<Codes>({ code, values }: Refusal, wording: Wording<Codes>): string {
  return code in wording ? wording[code as keyof Codes](values as never) : code;
}
