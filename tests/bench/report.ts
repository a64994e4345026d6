import { expect } from '@playwright/test';

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

/** Prints a figure. One that misses its target fails the run, after the others are measured. */
export function report(name, value, { unit = '', atMost = undefined, atLeast = undefined } = {}) {
  const short = (figure) => `${Number(figure.toPrecision(3))} ${unit}`.trim();
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  let target = '';
  if (atMost !== undefined) target = `at most ${short(atMost)}`;
  if (atLeast !== undefined) target = `at least ${short(atLeast)}`;
  const verdict = target && `  (${target}: ${met ? 'met' : 'MISSED'})`;
  console.log(`    ${name.padEnd(62)} ${short(value)}${verdict}`);
  expect.soft(met, `${name} should be ${target}`).toBe(true);
}
