import { tokenKey } from '../host/seating.js';
import { clientCodec, type Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { HANDSHAKE_SECONDS } from '../protocol/limits.js';
import { serverCodec } from '../protocol/server-messages.js';
import type { Acceptor, Connection, ConnectionListener, Role } from '../seats/connection.js';
import type { Network } from './network/network.js';
import { ShapedConnection } from './network/shaped-connection.js';
import { SimulatedLink } from './network/simulated-link.js';
import type { Random } from './random.js';
import { every, type Scheduler } from './scheduler.js';

interface Seat {
  room: string;
  racerId: number;
  link: SimulatedLink;
  usedAt: number;
}

const SWEEP_SECONDS = 30;
/** Longer than the server keeps a silent seat. */
const FORGET_SECONDS = 180;
const MAX_SILENT_CONNECTIONS = 500;
/** Past this many, a seat whose link is not in use is forgotten at once. */
const MAX_SEATS = 10_000;

function helloIn(bytes: Uint8Array): Hello | null {
  try {
    const message = clientCodec.decode(bytes);
    return message?.type === 'hello' ? message : null;
  } catch (error) {
    // Refusing it is the server's job.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Puts each racer behind a link of its own, and knows a racer that comes back by its token. */
export class Shaper implements Acceptor {
  private readonly seats = new Map<string, Seat>();
  /** When each connection that has sent nothing was opened, oldest first. */
  private readonly silent = new Map<() => void, number>();
  private linkCount = 0;

  /** With no `network`, links add no delay until they are told to. */
  constructor(
    private readonly server: Acceptor,
    private readonly scheduler: Scheduler,
    private readonly random: Random,
    private readonly network: Network | null,
  ) {
    every(scheduler, SWEEP_SECONDS, () => this.forgetUnused(FORGET_SECONDS));
    every(scheduler, 1, () => this.handOverSilent());
  }

  accept(connection: Connection, now: number, role?: Role): ConnectionListener {
    return this.acceptOn(null, connection, now, role);
  }

  /** For a client that brings its own link. */
  through(link: SimulatedLink): Acceptor {
    return { accept: (connection, now, role) => this.acceptOn(link, connection, now, role) };
  }

  /** The link of a seated racer: to change its network, stall it or cut it. */
  linkOf(room: string, racerId: number): SimulatedLink | null {
    // A room that was closed and opened again may reuse ids, so the newest seat counts.
    return [...this.seats.values()].findLast((seat) => seat.room === room && seat.racerId === racerId)?.link ?? null;
  }

  /** For a server that is stopping: its last words must not wait in a link. */
  stop(): void {
    for (const { link } of this.seats.values()) link.down.open();
  }

  private acceptOn(link: SimulatedLink | null, client: Connection, now: number, role?: Role): ConnectionListener {
    // The first message picks the link. A connection that sends none is the server's to count and to refuse.
    const unshaped = (): ConnectionListener => this.server.accept(client, now, role);
    if (this.silent.size >= MAX_SILENT_CONNECTIONS) return unshaped();
    let listener: ConnectionListener | null = null;
    const handOver = (): void => {
      listener = unshaped();
    };
    this.silent.set(handOver, now);
    return {
      receive: (bytes, at) => {
        if (!listener) {
          this.silent.delete(handOver);
          listener = this.shape(link, client, now, helloIn(bytes), role);
        }
        listener.receive(bytes, at);
      },
      closed: (at) => {
        this.silent.delete(handOver);
        listener?.closed(at);
      },
    };
  }

  private handOverSilent(): void {
    for (const [handOver, openedAt] of this.silent) {
      if (this.scheduler.now() - openedAt < HANDSHAKE_SECONDS) return;
      this.silent.delete(handOver);
      handOver();
    }
  }

  private shape(
    own: SimulatedLink | null,
    client: Connection,
    openedAt: number,
    hello: Hello | null,
    role?: Role,
  ): ShapedConnection {
    const link =
      own ??
      (hello && this.seats.get(tokenKey(hello.token))?.link) ??
      new SimulatedLink(this.scheduler, this.random.fork(`link ${this.linkCount++}`), this.network);
    const shaped = new ShapedConnection(client, openedAt, link, this.scheduler, (connection, now) =>
      this.server.accept(connection, now, role),
    );
    if (!hello) return shaped;
    shaped.onSend = (bytes) => {
      shaped.onSend = null;
      const answer = serverCodec.decode(bytes);
      if (answer?.type !== 'welcome') return;
      const seat = { room: hello.room, racerId: answer.racerId, link, usedAt: this.scheduler.now() };
      if (this.seats.size >= MAX_SEATS) this.forgetUnused(0);
      this.seats.set(tokenKey(answer.token), seat);
    };
    return shaped;
  }

  private forgetUnused(afterSeconds: number): void {
    const now = this.scheduler.now();
    for (const [key, seat] of this.seats) {
      if (seat.link.isInUse) seat.usedAt = now;
      else if (now - seat.usedAt >= afterSeconds) this.seats.delete(key);
    }
  }
}
