import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { networkUrls } from '../../../src/cli/server/addresses';
import { phoneNotice } from '../../../src/cli/server/phoneNotice';

// These addresses are made up, and nothing listens on them or connects to them.

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const v6 = (address, internal = false) => ({ address, family: 'IPv6', internal });
const at = (address) => ({ address, port: 4173 });

const LOOPBACK = { lo: [v4('127.0.0.1', true), v6('::1', true)] };
const LAPTOP = {
  ...LOOPBACK,
  docker0: [v4('198.51.100.1')],
  eth0: [v4('169.254.7.7')],
  wlan0: [v6('fe80::7'), v6('2001:db8::7'), v4('192.0.2.7')],
};

const DARK = { ink: 220, paper: 20 };
const LIGHT = { ink: 20, paper: 250 };
const GREYS = { 16: 0, 231: 255 };
const INKED_HALVES = { '█': [1, 1], '▀': [1, 0], '▄': [0, 1], ' ': [0, 0] };
const SCALE = 4;

/** What a camera reads from a terminal that shows `text`, without trying the negative. */
function scan(text, theme) {
  const rows = text.split('\n').flatMap((line) => {
    const [, inkCode, paperCode] = /38;5;(\d+);48;5;(\d+)m/.exec(line) ?? [];
    const colours = [GREYS[paperCode] ?? theme.paper, GREYS[inkCode] ?? theme.ink];
    const cells = [...(/[█▀▄][█▀▄ ]*/.exec(line)?.[0] ?? '')];
    return [0, 1].map((half) => cells.map((cell) => colours[INKED_HALVES[cell][half]]));
  });
  const side = 80 * SCALE;
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, index) => {
    const [x, y] = [(index >> 2) % side, (index >> 2) / side];
    return rows[Math.floor(y / SCALE)]?.[Math.floor(x / SCALE)] ?? theme.paper;
  });
  return jsQR(pixels, side, side, { inversionAttempts: 'dontInvert' })?.data;
}

test.each([
  ['0.0.0.0', ['192.0.2.7', '198.51.100.1']],
  ['::', ['192.0.2.7', '[2001:db8::7]', '198.51.100.1']],
  ['198.51.100.1', ['198.51.100.1']],
  ['2001:db8::7', ['[2001:db8::7]']],
])('a server on %s is reached at %j, and its code holds the first', (address, hosts) => {
  const urls = hosts.map((host) => `http://${host}:4173/`);
  expect(networkUrls(at(address), LAPTOP)).toEqual(urls);
  const notice = phoneNotice(at(address), true, LAPTOP);
  expect(notice.match(/http:\S+/g)).toEqual(urls);
  expect(notice).toMatch(/installing .* HTTPS/);
  for (const theme of [DARK, LIGHT]) expect(scan(notice, theme)).toBe(urls[0]);
});

test('a log gets the words, and no code or colour', () => {
  const notice = phoneNotice(at('0.0.0.0'), false, LAPTOP);
  expect(notice).toMatch(/^[\n -~]+$/);
  expect(notice).toMatch(/192\.0\.2\.7.*HTTPS/s);
});

test.each(['127.0.0.1', '127.0.1.1', '::1', '::ffff:127.0.0.1'])('%s gets nothing', (address) => {
  expect(phoneNotice(at(address), true, LAPTOP)).toBeUndefined();
});

test('a machine with no network is told so', () => {
  expect(phoneNotice(at('0.0.0.0'), true, LOOPBACK)).toMatch(/^No network address/);
});
