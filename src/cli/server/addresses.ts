import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<readonly NetworkInterfaceInfo[]>;

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;
/** The usual names of the adapters of containers, virtual machines and tunnels. */
const VIRTUAL =
  /^(docker|podman|lx[cd]br|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

export function isLoopback({ address }: AddressInfo): boolean {
  return LOOPBACK.test(address);
}

/** Where other devices can reach a server that listens at `bound`, the likeliest address first. */
export function networkUrls(bound: AddressInfo, interfaces: Interfaces): string[] {
  if (isLoopback(bound)) return [];
  // A server on `::` answers IPv4 as well.
  const hasIPv6 = bound.address === '::';
  if (!hasIPv6 && bound.address !== '0.0.0.0') return [urlOf(bound.address, bound.port)];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address))
    .filter(({ family }) => hasIPv6 || family === 'IPv4')
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(({ address }) => urlOf(address, bound.port));
}

function rankOf({ name, family }: { name: string; family: string }): number {
  return (VIRTUAL.test(name) ? 2 : 0) + (family === 'IPv4' ? 0 : 1);
}
