import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { headersFor } from '../../src/cli/server/headers';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** The built app's files, by their paths inside it. */
export function builtFiles() {
  const paths = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(DIST, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/**
 * The plainest of hosts: files and their types, and no other header. A test may change `files`
 * while it runs. `requests` lists every path that was asked for.
 */
export async function staticHost(base = '/') {
  const files = builtFiles();
  const requests = [];
  const server = createServer(({ url }, response) => {
    const path = url.split('?')[0];
    const name = path.slice(base.length) || 'index.html';
    const body = path.startsWith(base) && files.get(name);
    requests.push(path);
    if (body) response.writeHead(200, { 'Content-Type': headersFor(name)['Content-Type'] });
    else response.writeHead(404);
    response.end(body || undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    files,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
