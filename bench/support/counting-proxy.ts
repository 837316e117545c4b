import { execFileSync } from 'node:child_process';
import { connect, createServer, type Socket } from 'node:net';
import type { Writable } from 'node:stream';
import * as ws from 'ws';
import { LOOPBACK, listen } from '../../mock-server/src/server/listen.js';
import { startMeter } from './proc.js';

/** The frame parser of ws, which its typings leave out. */
const { Receiver } = ws as unknown as { Receiver: new (options: { isServer: boolean }) => Writable };
const END_OF_HANDSHAKE = '\r\n\r\n';
/** IPv4 and TCP, with the timestamps that phones send. */
const HEADER_BYTES = 20 + 32;

export interface Flow {
  /** All that TCP carries. */
  bytes: number;
  /** As a hotspot counts: with the headers of every segment, bare acknowledgements included. */
  billedBytes: number;
  /** WebSocket messages, and its own ping and pong frames. */
  messages: number;
}

/** One client's traffic. `up` is towards the server. */
export type Traffic = Record<'up' | 'down', Flow>;

export interface CountingProxy {
  url: string;
  /** Gives a function that tells each open connection's traffic since now, per second. */
  startMeters(): () => Traffic[];
  close(): void;
}

type Count = Omit<Flow, 'billedBytes'>;

function countFrom(socket: Socket, isServer: boolean): Count {
  const flow = { bytes: 0, messages: 0 };
  const frames = new Receiver({ isServer });
  for (const kind of ['message', 'ping', 'pong']) frames.on(kind, () => flow.messages++);
  let handshake: Buffer | null = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    flow.bytes += chunk.length;
    // A copy, because the parser unmasks in place.
    const bytes = Buffer.concat(handshake ? [handshake, chunk] : [chunk]);
    if (!handshake) return void frames.write(bytes);
    const end = bytes.indexOf(END_OF_HANDSHAKE);
    handshake = end === -1 ? bytes : null;
    if (!handshake) frames.write(bytes.subarray(end + END_OF_HANDSHAKE.length));
  });
  return flow;
}

/** The kernel's count of the segments that the socket at `from` has sent to `to`. */
function segmentsSent(from: number, to: number): number {
  const info = execFileSync('ss', ['-tinH', 'sport', '=', `:${from}`, 'dport', '=', `:${to}`], { encoding: 'utf8' });
  const count = /\bsegs_out:(\d+)/.exec(info)?.[1];
  if (!count) throw new Error('A connection closed while measured.');
  return Number(count);
}

function meterOf(flow: Count, from: number, to: number): () => Flow {
  const segments = startMeter(() => segmentsSent(from, to));
  const [bytes, messages] = [startMeter(() => flow.bytes), startMeter(() => flow.messages)];
  return () => ({ bytes: bytes(), billedBytes: bytes() + HEADER_BYTES * segments(), messages: messages() });
}

/** Stands before any WebSocket server on loopback, and counts what passes without reading it. */
export async function startCountingProxy(port: number): Promise<CountingProxy> {
  const open = new Set<Record<'up' | 'down', Count> & Record<'client' | 'upstream', Socket>>();
  const proxy = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: LOOPBACK, port, noDelay: true });
    const traffic = { up: countFrom(client, true), down: countFrom(upstream, false), client, upstream };
    open.add(traffic);
    for (const socket of [client, upstream]) socket.on('error', () => {});
    client.pipe(upstream).pipe(client);
    client.on('close', () => {
      open.delete(traffic);
      upstream.destroy();
    });
  });
  return {
    url: `ws://${LOOPBACK}:${await listen(proxy, 0, LOOPBACK)}`,
    startMeters() {
      const meters = [...open].map((traffic) => ({
        traffic,
        up: meterOf(traffic.up, traffic.client.remotePort ?? 0, traffic.client.localPort ?? 0),
        down: meterOf(traffic.down, port, traffic.upstream.localPort ?? 0),
      }));
      return () => {
        if (meters.some(({ traffic }) => !open.has(traffic))) throw new Error('A connection closed while measured.');
        return meters.map(({ up, down }) => ({ up: up(), down: down() }));
      };
    },
    close: () => proxy.close(),
  };
}
