import { clientCodec, type Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { serverCodec } from '../protocol/server-messages.js';
import type { Acceptor, Connection, ConnectionListener, Role } from '../room/connection.js';
import { Link } from './network/link.js';
import type { Network } from './network/network.js';
import { ShapedConnection } from './network/shaped-connection.js';
import type { Random } from './random.js';
import { every, type Scheduler } from './scheduler.js';

interface Seat {
  room: string;
  racerId: number;
  link: Link;
  usedAt: number;
}

const SWEEP_SECONDS = 30;
/** Longer than the server keeps a silent seat. */
const FORGET_SECONDS = 180;
const HELLO_SECONDS = 20;

const keyOf = (token: Uint8Array): string => Buffer.from(token).toString('hex');

function helloIn(bytes: Uint8Array): Hello | null {
  try {
    const message = clientCodec.decode(bytes);
    return message.type === 'hello' ? message : null;
  } catch (error) {
    // Refusing it is the server's job.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Puts each racer behind a link of its own, and knows a racer that comes back by its token. */
export class Shaper implements Acceptor {
  private readonly seats = new Map<string, Seat>();
  private linkCount = 0;

  /** With no `network`, links add no delay until they are told to. */
  constructor(
    private readonly server: Acceptor,
    private readonly scheduler: Scheduler,
    private readonly random: Random,
    private readonly network: Network | null,
  ) {
    every(scheduler, SWEEP_SECONDS, () => this.forgetUnused());
  }

  accept(connection: Connection, now: number, role?: Role): ConnectionListener {
    return this.acceptOn(null, connection, now, role);
  }

  /** For a client that brings its own link. */
  through(link: Link): Acceptor {
    return { accept: (connection, now, role) => this.acceptOn(link, connection, now, role) };
  }

  /** The link of a seated racer: to change its network, stall it or cut it. */
  linkOf(room: string, racerId: number): Link | null {
    // A room that was closed and opened again may reuse ids, so the newest seat counts.
    return [...this.seats.values()].findLast((seat) => seat.room === room && seat.racerId === racerId)?.link ?? null;
  }

  /** For a server that is stopping: its last words must not wait in a link. */
  stop(): void {
    for (const { link } of this.seats.values()) link.down.open();
  }

  private acceptOn(link: Link | null, client: Connection, now: number, role?: Role): ConnectionListener {
    let listener: ConnectionListener | null = null;
    let open = true;
    // The first message picks the link. A connection that sends none is the server's to refuse.
    this.scheduler.at(now + HELLO_SECONDS, () => {
      if (open) listener ??= this.server.accept(client, now, role);
    });
    return {
      receive: (bytes, at) => {
        listener ??= this.shape(link, client, helloIn(bytes), role);
        listener.receive(bytes, at);
      },
      closed: (at) => {
        open = false;
        listener?.closed(at);
      },
    };
  }

  private shape(own: Link | null, client: Connection, hello: Hello | null, role?: Role): ShapedConnection {
    const link =
      own ??
      (hello && this.seats.get(keyOf(hello.token))?.link) ??
      new Link(this.scheduler, this.random.fork(`link ${this.linkCount++}`), this.network);
    const shaped = new ShapedConnection(client, link, this.scheduler, (connection, now) =>
      this.server.accept(connection, now, role),
    );
    if (!hello) return shaped;
    shaped.onSend = (bytes) => {
      shaped.onSend = null;
      const answer = serverCodec.decode(bytes);
      if (answer.type !== 'welcome') return;
      const seat = { room: hello.room, racerId: answer.racerId, link, usedAt: this.scheduler.now() };
      this.seats.set(keyOf(answer.token), seat);
    };
    return shaped;
  }

  private forgetUnused(): void {
    const now = this.scheduler.now();
    for (const [key, seat] of this.seats) {
      if (seat.link.isInUse) seat.usedAt = now;
      else if (now - seat.usedAt > FORGET_SECONDS) this.seats.delete(key);
    }
  }
}
