import { test } from 'vitest';
import { hasReference, NO_REFERENCE } from '../support/reference';

/** A test that needs the reference data. Without it, the test skips and says why. */
export function referenceTest(name, body) {
  if (hasReference) return test(name, body);
  process.stderr.write(`${name}. ${NO_REFERENCE}\n`);
  test.skip(name, body);
}
