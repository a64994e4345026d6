import { CommandError, expectedErrorText } from './commandError';

/** Writes a line, and waits until it has gone, so that a slow or closed pipe holds up the work. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(`${line}\n`, (error) => {
      if (!error) resolve();
    });
  });
}

/** Reports an error in one sentence, and makes the command's exit status say so. */
export function fail(error: unknown): void {
  console.error(expectedErrorText(error) ?? `Surefoot has a bug: ${String(error)}`);
  process.exitCode = 1;
}

/** A reader that has seen enough, as `head` does, ends the command quietly. */
export function watchOutput(): void {
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') fail(new CommandError(`The output could not be written (${code}).`));
    process.exit();
  });
}
