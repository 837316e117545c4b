import type { ErrorCode } from '../../protocol/errors.js';
import type { Connection, ConnectionListener } from '../../seats/connection.js';
import type { Scheduler } from '../scheduler.js';
import type { Crossing, SimulatedLink } from './simulated-link.js';

/** Above a course's geometry and a 120 s backlog together. A client that sends more into a stall is dropped. */
const MAX_QUEUED_UP_BYTES = 8 * 1024 * 1024;
/** Keeps a flood of tiny messages within that limit too. */
const BOOKKEEPING_BYTES = 200;

/** A connection behind a link: the server holds it as a `Connection`, and the transport as its listener. */
export class ShapedConnection implements Connection, ConnectionListener, Crossing {
  /** Sees what the server sends, before the link does. */
  onSend: ((bytes: Uint8Array) => void) | null = null;
  private server: ConnectionListener | null = null;
  private serverOpen = true;
  private clientOpen = true;
  private severed = false;
  private queuedUpBytes = 0;
  private queuedDownBytes = 0;

  /** The server is asked to `accept` when the first message gets through, as a handshake takes the same link. */
  constructor(
    private readonly client: Connection,
    readonly openedAt: number,
    private readonly link: SimulatedLink,
    private readonly scheduler: Scheduler,
    private readonly accept: (connection: Connection, now: number) => ConnectionListener,
  ) {
    link.attach(this);
  }

  get bufferedBytes(): number {
    return this.client.bufferedBytes + this.queuedDownBytes;
  }

  get isDatagram(): boolean | undefined {
    return this.client.isDatagram;
  }

  send(bytes: Uint8Array): void {
    this.onSend?.(bytes);
    // Most of what a server sends, on a link that is mostly not shaped.
    if (this.link.down.isClear && this.isWhole) this.client.send(bytes);
    else this.toClient(bytes.length, () => this.client.send(bytes));
  }

  sendUnreliable(bytes: Uint8Array): void {
    this.toClient(bytes.length, () => this.client.sendUnreliable(bytes));
  }

  close(code: ErrorCode | null, reason: string): void {
    this.toClient(reason.length, () => {
      this.clientOpen = false;
      this.link.detach(this);
      this.client.close(code, reason);
    });
    this.serverOpen = false;
  }

  receive(bytes: Uint8Array, at: number): void {
    if (this.server && this.link.up.isClear && this.isWhole) this.server.receive(bytes, at);
    else if (!this.severed) this.queueUp(bytes);
  }

  closed(): void {
    this.clientOpen = false;
    this.link.up.send(0, () => {
      if (!this.severed) this.tellServerClosed();
    });
  }

  sever(): void {
    this.severed = true;
  }

  drop(): void {
    this.severed = true;
    this.link.detach(this);
    if (this.clientOpen) this.client.drop();
    this.clientOpen = false;
    // Later, since the server may be the caller.
    this.scheduler.at(this.scheduler.now(), () => this.tellServerClosed());
  }

  private get isWhole(): boolean {
    return this.serverOpen && this.clientOpen && !this.severed;
  }

  private queueUp(bytes: Uint8Array): void {
    const cost = bytes.length + BOOKKEEPING_BYTES;
    this.queuedUpBytes += cost;
    if (this.queuedUpBytes > MAX_QUEUED_UP_BYTES) {
      this.drop();
      return;
    }
    this.link.up.send(bytes.length, () => {
      this.queuedUpBytes -= cost;
      if (this.severed || !this.serverOpen) return;
      const now = this.scheduler.now();
      this.server ??= this.accept(this, now);
      if (this.serverOpen) this.server.receive(bytes, now);
    });
  }

  private tellServerClosed(): void {
    this.link.detach(this);
    if (!this.serverOpen) return;
    this.serverOpen = false;
    this.server?.closed(this.scheduler.now());
  }

  private toClient(bytes: number, deliver: () => void): void {
    if (this.severed || !this.serverOpen) return;
    this.queuedDownBytes += bytes;
    this.link.down.send(bytes, () => {
      this.queuedDownBytes -= bytes;
      if (this.clientOpen && !this.severed) deliver();
    });
  }
}
