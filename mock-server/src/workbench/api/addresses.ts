import { networkInterfaces } from 'node:os';

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\./.test(address) || address === '::1';
}

/** `host:port` for each address at which another device may reach a server that is bound to `bound`. */
export function phoneAddresses(bound: string, port: number, interfaces = networkInterfaces()): string[] {
  if (isLoopback(bound)) return [];
  if (bound !== '0.0.0.0' && bound !== '::') return [`${bound.includes(':') ? `[${bound}]` : bound}:${port}`];
  const isHomeNetwork = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `${address}:${port}`)
    .sort((a, b) => isHomeNetwork(b) - isHomeNetwork(a));
}
