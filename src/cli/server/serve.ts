import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { Refusal } from '../../lib/refusal';
import { readAppFile } from './files';
import { respond } from './respond';

export interface ServeOptions {
  /** The folder of the built app. */
  readonly root: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
}

function explain({ code }: NodeJS.ErrnoException, { port, host }: ServeOptions): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use; choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}; choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `The host "${host}" is not an address of this machine.`;
    default:
      return `The server could not listen on ${host}, port ${port} (${code}).`;
  }
}

/** Serves the built app until the process ends, and returns its address. */
export async function serve(options: ServeOptions): Promise<string> {
  const { root, port, host } = options;
  if (!(await readAppFile(root, '/'))) {
    throw new Refusal('The built app is missing; run "npm run build" first.');
  }
  const server = createServer((request, response) => {
    respond(root, request, response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Refusal(explain(error as NodeJS.ErrnoException, options));
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
