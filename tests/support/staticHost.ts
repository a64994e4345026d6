import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lookup } from 'mrmime';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** The built app's files, by their paths inside it. */
export function builtFiles(dist = DIST) {
  const paths = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(dist, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/**
 * The plainest of hosts: files and their types, and no other header. A test may change `files`
 * while it runs, and give a path its own status, headers and body in `replies`. `requests` lists
 * every path that was asked for.
 */
export async function staticHost(base = '/') {
  const files = builtFiles();
  const replies = new Map();
  const requests = [];
  const server = createServer(({ url }, response) => {
    const path = url.split('?')[0];
    const name = path.slice(base.length) || 'index.html';
    const body = path.startsWith(base) && files.get(name);
    requests.push(path);
    if (replies.has(path)) {
      const [status, headers, content] = replies.get(path);
      return response.writeHead(status, headers).end(content);
    }
    if (body) response.writeHead(200, { 'Content-Type': lookup(name) });
    else response.writeHead(404);
    response.end(body || undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    files,
    replies,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
