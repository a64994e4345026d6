import { execFileSync } from 'node:child_process';
import { COMMAND } from '../support/serve';

export const SUREFOOT = [process.execPath, COMMAND];

/**
 * Runs a program to its end. Gives its lines of output, and the user and system CPU time of the
 * whole process in ms, start-up and every thread included, as the shell's `times` reports it.
 */
export function timed(...words) {
  return timedScript('"$@" && times', words);
}

/** As `timed`, for a run that must fail. Its lines are those of its error. */
export function timedRefusal(...words) {
  return timedScript('! "$@" 2>&1 && times', words);
}

function timedScript(script, words) {
  const output = execFileSync('sh', ['-c', script, 'sh', ...words.map(String)], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const lines = output.trimEnd().split('\n');
  const times = Array.from(
    lines.at(-1).matchAll(/(\d+)m([\d.]+)s/g),
    ([, minutes, seconds]) => minutes * 60_000 + seconds * 1000,
  );
  return { lines: lines.slice(0, -2), ms: times[0] + times[1] };
}
