/** An error that is no bug. Its code names the cause, and a screen or the command words it. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly code: string;
  /** Plain data, so that it can come back from a worker. */
  readonly values: unknown;

  constructor(code: string, values?: unknown) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/** Makes a refusal. `Codes` gives each code the type of its values, or `void` if it has none. */
export type Refuse<Codes> = <Code extends keyof Codes & string>(
  code: Code,
  ...values: Codes[Code] extends void ? [] : [Codes[Code]]
) => Refusal;

/** `const refusal = refusalsOf<{ tooLarge: { limit: number } }>()`, then `refusal('tooLarge', …)`. */
export function refusalsOf<Codes>(): Refuse<Codes> {
  return (code, ...values) => new Refusal(code, ...values);
}

/** What `read` gives, or else its refusal. */
export function attempt<Value>(read: () => Value): Value | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
