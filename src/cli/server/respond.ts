import { createHash } from 'node:crypto';
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { gzipSync } from 'node:zlib';
import { readAppFile } from './files';
import { acceptsGzip, headersFor } from './headers';

function decodePath(target = ''): string | undefined {
  if (!target.startsWith('/')) return;
  try {
    return decodeURIComponent(target.split('?')[0]);
  } catch {
    return;
  }
}

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { ...headersFor('error.txt'), Allow: 'GET, HEAD' });
  response.end(`${STATUS_CODES[status]}\n`);
}

/** Answers one request from the built app in `root`. */
export async function respond(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
  const path = decodePath(request.url);
  if (!path) return refuse(response, 400);
  const file = await readAppFile(root, path);
  if (!file) return refuse(response, 404);

  const headers = headersFor(file.name);
  headers.Vary = 'Accept-Encoding';
  headers.ETag = `W/"${createHash('sha1').update(file.body).digest('base64url')}"`;
  if (request.headers['if-none-match']?.includes(headers.ETag)) {
    response.writeHead(304, headers).end();
    return;
  }

  const isText = headers['Content-Type'].includes('charset');
  const compress = isText && acceptsGzip(request.headers['accept-encoding']);
  if (compress) headers['Content-Encoding'] = 'gzip';
  const body = compress ? gzipSync(file.body) : file.body;
  response.writeHead(200, { ...headers, 'Content-Length': body.length }).end(body);
}
