import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { serve } from '../../../src/cli/server/serve';

const folder = mkdtempSync(join(tmpdir(), 'surefoot-server-'));
const root = join(folder, 'dist');
const host = '127.0.0.1';
let url;

beforeAll(async () => {
  mkdirSync(join(root, 'assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js', 'manifest.webmanifest', 'assets/a-1.css', 'i.png']) {
    writeFileSync(join(root, name), `the ${name}`);
  }
  for (const name of ['outside.txt', 'dist-cli', 'dist/.hidden']) {
    writeFileSync(join(folder, name), 'private');
  }
  symlinkSync(join(folder, 'outside.txt'), join(root, 'link.txt'));
  ({ url } = await serve({ root, port: 0, host }));
});

afterAll(() => rmSync(folder, { recursive: true }));

/** Sends text as it is, where `fetch` would tidy it first. */
async function send(request) {
  const socket = connect(Number(new URL(url).port), host);
  let reply = '';
  socket.on('data', (data) => (reply += data)).write(request);
  await once(socket, 'close').catch(() => {});
  return reply;
}

const get = (target) => send(`GET ${target} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`);

test.each([
  ['?from=link', 'index.html', 'text/html', 'no-cache'],
  ['sw.js', 'sw.js', 'text/javascript', 'no-cache'],
  ['manifest.webmanifest', 'manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['i.png', 'i.png', 'image/png', 'no-cache'],
  ['assets/a-1.css', 'assets/a-1.css', 'text/css', 'immutable'],
])('/%s is %s, as %s, %s', async (path, name, type, caching) => {
  const response = await fetch(url + path);
  expect(await response.text()).toBe(`the ${name}`);
  expect(response.headers.get('Content-Type')).toContain(type);
  expect(response.headers.get('Cache-Control')).toContain(caching);
});

test.each([
  ['gzip, br', 'gzip'],
  ['gzip;q=0, br', null],
  ['identity', null],
])('a browser that accepts %s gets %s', async (accepted, encoding) => {
  const { headers } = await fetch(url, { headers: { 'Accept-Encoding': accepted } });
  expect(headers.get('Content-Encoding')).toBe(encoding);
});

test.each([
  ['sw.js', 'gzip'],
  ['manifest.webmanifest', 'gzip'],
  ['assets/a-1.css', 'gzip'],
  ['i.png', null],
])('%s has the encoding %s', async (name, encoding) => {
  const { headers } = await fetch(url + name);
  expect(headers.get('Content-Encoding')).toBe(encoding);
  expect(headers.get('Vary')).toBe('Accept-Encoding');
});

test('a script has its policy and its caching, whether sent, unchanged or only asked about', async () => {
  const sent = await fetch(`${url}sw.js`);
  const headers = { 'If-None-Match': sent.headers.get('ETag') };
  const unchanged = await fetch(`${url}sw.js`, { headers });
  const asked = await fetch(`${url}sw.js`, { method: 'HEAD' });
  expect([sent.status, unchanged.status, asked.status]).toEqual([200, 304, 200]);
  expect(unchanged.headers.get('Content-Encoding')).toBeNull();
  for (const response of [sent, unchanged, asked]) {
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'no-cache',
      'content-security-policy': "default-src 'self'",
      'x-content-type-options': 'nosniff',
    });
  }
});

test('a file of many pieces arrives whole', async () => {
  const text = Array.from({ length: 200_000 }, (_, index) => index ** 2).join();
  writeFileSync(join(root, 'assets/large.js'), text);
  expect((await (await fetch(`${url}assets/large.js`)).text()) === text).toBe(true);
});

test.each(['bytes=1-3', 'bytes=5-2', 'bytes=-4'])('the range %s gets the whole', async (range) => {
  const response = await fetch(`${url}sw.js`, { headers: { Range: range } });
  expect([response.status, await response.text()]).toEqual([200, 'the sw.js']);
});

test('a file that a new build removes just before it is read fails that request alone', async () => {
  const { createReadStream } = fs;
  const open = vi.spyOn(fs, 'createReadStream');
  open.mockImplementationOnce(() => createReadStream(join(root, 'removed.js')));
  syncBuiltinESMExports();
  try {
    await expect(fetch(`${url}sw.js`)).rejects.toThrow();
    expect((await fetch(`${url}sw.js`)).status).toBe(200);
  } finally {
    open.mockRestore();
    syncBuiltinESMExports();
  }
});

test('a file is sent again only once it has changed', async () => {
  writeFileSync(join(root, 'news.txt'), 'old');
  const headers = { 'If-None-Match': (await fetch(`${url}news.txt`)).headers.get('ETag') };
  expect((await fetch(`${url}news.txt`, { headers })).status).toBe(304);
  writeFileSync(join(root, 'news.txt'), 'new');
  expect(await (await fetch(`${url}news.txt`, { headers })).text()).toBe('new');
});

test.each([
  '/../outside.txt',
  '/assets/../../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/..%5coutside.txt',
  '/../dist-cli',
  `/${join(folder, 'outside.txt')}`,
  '/link.txt',
  '/link.txt#',
  '/.hidden',
  '/assets',
  '/index.html%00',
  '/assets/missing.js',
])('%s is not found', async (target) => {
  expect(await get(target)).toMatch(/^HTTP\/1.1 404 /);
});

test('malformed requests are refused, and the server carries on', async () => {
  expect(await get('/%E0%A4%A')).toMatch(/^HTTP\/1.1 400 /);
  expect(await get('*')).toMatch(/^HTTP\/1.1 400 /);
  expect(await get(`/${'a'.repeat(5000)}`)).toMatch(/^HTTP\/1.1 404 /);
  expect(await send('\0\xff not HTTP\r\n\r\n')).toMatch(/^HTTP\/1.1 400 /);
  expect((await fetch(url, { method: 'POST', body: 'x' })).status).toBe(405);
  expect((await fetch(url)).status).toBe(200);
});

test('a port in use, and an app that is not built, each get a sentence', async () => {
  const port = Number(new URL(url).port);
  await expect(serve({ root, port, host })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(serve({ root: folder, port: 0, host })).rejects.toThrow(/run "npm run build"/);
});
