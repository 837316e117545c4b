import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

type Direction = 'up' | 'down';

interface Pair {
  sockets: Socket[];
  /** It passes on neither bytes nor a close, ever again. */
  isDead: boolean;
  wasBornDead: boolean;
}

/** Stands between a client and a server on loopback, and breaks the link in the ways that networks do. */
export class TcpProxy {
  /** Each way. */
  delayMs = 0;
  /** The request line of each connection so far. */
  readonly requests: string[] = [];
  private readonly pairs = new Set<Pair>();
  private readonly held: Record<Direction, (() => void)[] | null> = { up: null, down: null };
  private swallowsNew = false;
  private readonly server = createServer({ noDelay: true }, (client) => this.relay(client));

  private constructor(private readonly targetPort: number) {}

  static async start(targetPort: number): Promise<TcpProxy> {
    const proxy = new TcpProxy(targetPort);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    return `ws://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** How many connections a black hole has swallowed that the client has not given up. */
  get swallowedAndOpen(): number {
    return [...this.pairs].filter(({ wasBornDead, sockets }) => wasBornDead && !sockets[0]?.destroyed).length;
  }

  /** Holds back everything in one direction until `restore`. */
  stall(direction: Direction): void {
    this.held[direction] ??= [];
  }

  /** Swallows everything without closing: for good on the open connections, and on new ones until `restore`. */
  blackHole(): void {
    this.swallowsNew = true;
    for (const pair of this.pairs) pair.isDead = true;
  }

  restore(): void {
    this.swallowsNew = false;
    for (const direction of ['up', 'down'] as const) {
      const deliveries = this.held[direction] ?? [];
      this.held[direction] = null;
      for (const deliver of deliveries) deliver();
    }
  }

  /** Closes the open connections, and loses what a stall was holding. */
  cut(): void {
    for (const pair of this.pairs) this.end(pair);
  }

  /** Lets the server see the close of the connections that a black hole left half open. */
  closeDead(): void {
    for (const pair of this.pairs) if (pair.isDead) this.end(pair);
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private end(pair: Pair): void {
    this.pairs.delete(pair);
    for (const socket of pair.sockets) socket.destroy();
  }

  private relay(client: Socket): void {
    const server = connect({ port: this.targetPort, host: '127.0.0.1', noDelay: true });
    const pair = { sockets: [client, server], isDead: this.swallowsNew, wasBornDead: this.swallowsNew };
    this.pairs.add(pair);
    client.once('data', (bytes) => this.requests.push(bytes.toString('latin1').split('\r\n')[0] ?? ''));
    this.forward(pair, 'up', client, server);
    this.forward(pair, 'down', server, client);
  }

  private forward(pair: Pair, direction: Direction, from: Socket, to: Socket): void {
    const pass = (action: () => void): void => {
      const deliver = (): void => {
        if (!pair.isDead && !to.destroyed) action();
      };
      const arrive = (): unknown => this.held[direction]?.push(deliver) ?? deliver();
      if (this.delayMs > 0) setTimeout(arrive, this.delayMs);
      else arrive();
    };
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('close', () => pass(() => to.end()));
    from.on('error', () => {});
  }
}
