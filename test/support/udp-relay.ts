import type { Socket } from 'node:dgram';
import { Random } from '../../mock-server/src/simulation/random.js';
import { bindUdp } from '../../mock-server/src/transport/udp.js';

const LOOPBACK = '127.0.0.1';

export interface Faults {
  /** The share of datagrams, in each direction, that are lost, that come twice, and that are held back. */
  loss?: number;
  duplication?: number;
  reordering?: number;
  /** Each way. */
  delayMs?: number;
  seed?: number;
}

export const ROUGH: Faults = { loss: 0.1, duplication: 0.1, reordering: 0.1, delayMs: 10 };

/** Long enough for later states to overtake. */
const LONGEST_HOLD_MS = 150;

/** Forwards UDP between any number of clients and one server, on loopback, and does it badly. */
export class UdpRelay {
  /** While set, everything is swallowed. */
  isBlackHole = false;
  readonly counts = { forwarded: 0, lost: 0, doubled: 0, held: 0 };
  /** A socket for each client, as a NAT would have. */
  private readonly upstreams = new Map<number, Promise<Socket>>();
  private readonly random: Random;
  private readonly forgotten = new Set<number>();
  private isClosed = false;

  static async start(serverPort: number, faults: Faults = {}): Promise<UdpRelay> {
    return new UdpRelay(await bindUdp(0, LOOPBACK), serverPort, faults);
  }

  private constructor(
    private readonly front: Socket,
    serverPort: number,
    private readonly faults: Faults,
  ) {
    this.random = new Random(faults.seed ?? 1);
    front.on('message', async (bytes, { port }) => {
      if (!this.forgotten.has(port)) this.forward(bytes, await this.upstreamOf(port), serverPort);
    });
  }

  get port(): number {
    return this.front.address().port;
  }

  get url(): string {
    return `enet://${LOOPBACK}:${this.port}`;
  }

  /** Nothing more passes for the connections seen so far. New ones work. */
  forgetClients(): void {
    for (const port of this.upstreams.keys()) this.forgotten.add(port);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.front.close();
    for (const upstream of await Promise.all(this.upstreams.values())) upstream.close();
  }

  private upstreamOf(clientPort: number): Promise<Socket> {
    const upstream =
      this.upstreams.get(clientPort) ??
      bindUdp(0, LOOPBACK).then((socket) =>
        socket.on('message', (bytes) => {
          if (!this.forgotten.has(clientPort)) this.forward(bytes, this.front, clientPort);
        }),
      );
    this.upstreams.set(clientPort, upstream);
    return upstream;
  }

  private happens(fault: 'lost' | 'doubled' | 'held', share = 0): boolean {
    const happens = this.random.next() < share;
    if (happens) this.counts[fault]++;
    return happens;
  }

  private forward(bytes: Buffer, socket: Socket, port: number): void {
    const { loss, duplication, reordering, delayMs = 0 } = this.faults;
    if (this.isBlackHole || this.happens('lost', loss)) return;
    this.counts.forwarded++;
    const send = (): void => void (this.isClosed || socket.send(bytes, port, LOOPBACK));
    for (let copies = this.happens('doubled', duplication) ? 2 : 1; copies > 0; copies--) {
      const waitMs = delayMs + (this.happens('held', reordering) ? this.random.next() * LONGEST_HOLD_MS : 0);
      if (waitMs > 0) setTimeout(send, waitMs);
      else send();
    }
  }
}
