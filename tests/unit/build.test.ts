import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import configure from '../../vite.config';

test('the security policy is the same from a checkout with Windows line endings', () => {
  const { plugins } = configure({ command: 'build', mode: 'production' });
  const { handler } = plugins.find(
    ({ name }) => name === 'content-security-policy',
  ).transformIndexHtml;
  const hashIn = (html) => handler(html).match(/'sha256-.+?'/)[0];
  const html = readFileSync('index.html', 'utf8').replaceAll('\r', '');
  expect(hashIn(html.replaceAll('\n', '\r\n'))).toBe(hashIn(html));
});
