import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { type Interfaces, isLoopback, networkUrls } from './addresses';

/** From the 256 colours, since a terminal's theme may redefine the first sixteen. */
const WHITE_ON_BLACK = '\x1b[38;5;231;48;5;16m';
const PLAIN = '\x1b[0m';
/** The light margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

const NEEDS_HTTPS =
  'The game plays over HTTP, but installing it and playing offline need HTTPS:\n' +
  'put it on a static host such as GitHub Pages (see docs/hosting.md).';

/** How to open the server on a phone, or nothing if it listens on loopback alone. */
export function phoneNotice(
  bound: AddressInfo,
  isTerminal: boolean,
  interfaces = interfacesOfMachine(),
): string | undefined {
  if (isLoopback(bound)) return;
  const [url, ...others] = networkUrls(bound, interfaces);
  if (!url) return `No network address of this machine was found.\n${NEEDS_HTTPS}`;
  return [
    ...(isTerminal ? qrCodeLines(url) : []),
    `On a phone on the same network, open ${url}`,
    ...others.map((other) => `  or ${other}`),
    NEEDS_HTTPS,
  ].join('\n');
}

/** Sets both colours, so that the code is dark on light in a terminal of any theme. */
function qrCodeLines(text: string): string[] {
  const lines = renderUnicodeCompact(text, { border: QUIET_ZONE }).split('\n');
  return lines.map((line) => WHITE_ON_BLACK + line + PLAIN);
}

function interfacesOfMachine(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes refuse to list them, which is no reason to stop serving.
    return {};
  }
}
