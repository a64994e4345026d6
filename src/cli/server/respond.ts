import {
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import type { Readable } from 'node:stream';
import compression from '@polka/compression';
import sirv from 'sirv';
import { isAppFile } from './files';
import { acceptsGzip, headersFor } from './headers';

export const HOME_PAGE = 'index.html';

/** sirv sends only files that are already compressed. The threshold spares a 304, which is empty. */
const compress = compression({ threshold: 1, mimes: /text|json|xml/ });

/** Answers requests from the built app in `root`. */
export function responder(root: string): RequestListener {
  // With `dev`, sirv looks at the disk each time, so a new build needs no restart.
  const send = sirv(root, { dev: true, etag: true, extensions: [] });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
    const name = fileNameIn(request.url);
    if (!name) return refuse(response, 400);
    if (!(await isAppFile(root, name))) return refuse(response, 404);

    // sirv must read the very name that was checked, and all of it: a range cannot be gzipped.
    request.url = `/${encodeURI(name)}`;
    delete request.headers.range;
    response.setHeaders(new Headers(headersFor(name)));
    tieToFile(response);
    if (acceptsGzip(request.headers['accept-encoding'])) compress(request, response);
    send(request, response);
  }

  return (request, response) => void respond(request, response).catch(() => response.destroy());
}

/** sirv lets a failed read end the process, and leaves the file open if the visitor goes away. */
function tieToFile(response: ServerResponse): void {
  let file: Readable | undefined;
  response.on('pipe', (source) => (file = source.on('error', () => response.destroy())));
  response.on('close', () => file?.destroy());
}

function fileNameIn(target = ''): string | undefined {
  if (!target.startsWith('/')) return;
  try {
    return decodeURIComponent(target.slice(1).split('?')[0]) || HOME_PAGE;
  } catch {
    return;
  }
}

function refuse(response: ServerResponse, status: number): void {
  const headers = { ...headersFor('error.txt'), 'Content-Type': 'text/plain', Allow: 'GET, HEAD' };
  response.writeHead(status, headers).end(`${STATUS_CODES[status]}\n`);
}
