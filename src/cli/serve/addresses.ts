import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  /** For this machine. Each address ends with a slash. */
  readonly url: string;
  /** For other devices, when the server listens on every network. */
  readonly networkUrls: readonly string[];
}

/** The addresses that stand for every network, and that no browser on another device can open. */
const EVERYWHERE = ['0.0.0.0', '::'];

/** `host` is as it was asked for, and `address` what the socket made of it. */
export function addressesOf(
  host: string,
  { address, port }: { address: string; port: number },
  interfaces = networkInterfaces(),
): Addresses {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (!EVERYWHERE.includes(address)) return { url: urlOf(host), networkUrls: [] };
  const outer = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    // A link-local IPv6 address has a scope, which a browser cannot be given.
    .filter((each) => !each.internal && (each.family === 'IPv4' || (address === '::' && !each.scopeid)));
  return { url: urlOf('127.0.0.1'), networkUrls: outer.map((each) => urlOf(each.address)) };
}
