import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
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
  url = await serve({ root, port: 0, host });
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
