import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { messages as first } from '../../../src/i18n/en.po';
import { messages as later } from '../../../src/i18n/later.en.po';

// A screen that is opened after any other would find such a message, so browser tests can miss it.
test('the page’s first script asks for no message that only loads later', () => {
  const name = readdirSync('dist/assets').find((file) => /^index-.*\.js$/.test(file));
  const script = readFileSync(`dist/assets/${name}`, 'utf8');
  const asked = Array.from(script.matchAll(/\bid:[`"']([^`"']+)/g), ([, id]) => id);
  expect(asked.filter((id) => id in first).length).toBeGreaterThan(300);
  expect(asked.filter((id) => id in later && !(id in first)).map((id) => later[id])).toEqual([]);
});
