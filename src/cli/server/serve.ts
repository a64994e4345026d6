import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CommandError } from '../commandError';
import { urlOf } from './addresses';
import { isAppFile } from './files';
import { HOME_PAGE, responder } from './respond';

export interface ServeOptions {
  /** The folder of the built app. */
  readonly root: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
}

export interface Listening {
  /** With the host as it was given. */
  readonly url: string;
  /** With the host resolved. */
  readonly bound: AddressInfo;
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

/** Serves the built app until the process ends. */
export async function serve(options: ServeOptions): Promise<Listening> {
  const { root, port, host } = options;
  if (!(await isAppFile(root, HOME_PAGE))) {
    throw new CommandError('The built app is missing; run "npm run build" first.');
  }
  const server = createServer(responder(root));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new CommandError(explain(error as NodeJS.ErrnoException, options));
  }
  const bound = server.address() as AddressInfo;
  return { url: urlOf(host, bound.port), bound };
}
