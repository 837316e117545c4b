import type { Random } from '../random.js';
import type { Scheduler } from '../scheduler.js';
import type { Channel, Network } from './network.js';

export type Direction = 'up' | 'down';

interface Parcel {
  arrival: number;
  deliver(): void;
  next: Parcel | null;
}

/** One direction of a link. Nothing overtakes, also when the network changes or the racer reconnects. */
export class Pipe {
  /** With none, what is sent arrives within the call, unless the pipe is held. */
  channel: Channel | null = null;
  heldUntil = -Infinity;
  private first: Parcel | null = null;
  private last: Parcel | null = null;

  constructor(private readonly scheduler: Scheduler) {}

  /** Whether what is sent now would arrive within the call. */
  get isClear(): boolean {
    return !this.channel && !this.last && (this.heldUntil === -Infinity || this.scheduler.now() >= this.heldUntil);
  }

  send(bytes: number, deliver: () => void): void {
    if (this.isClear) {
      deliver();
      return;
    }
    const now = this.scheduler.now();
    const parcel = { arrival: this.channel?.(now, bytes) ?? now, deliver, next: null };
    if (this.last) this.last.next = parcel;
    else {
      this.first = parcel;
      this.scheduler.at(parcel.arrival, this.deliverFirst);
    }
    this.last = parcel;
  }

  /** Delivers all that waits, now, and delays nothing from then on. */
  open(): void {
    this.channel = null;
    this.heldUntil = -Infinity;
    while (this.first) this.deliverFirst();
  }

  private readonly deliverFirst = (): void => {
    const parcel = this.first;
    if (!parcel) return;
    if (this.scheduler.now() < this.heldUntil) {
      this.scheduler.at(this.heldUntil, this.deliverFirst);
      return;
    }
    this.first = parcel.next;
    if (this.first) this.scheduler.at(this.first.arrival, this.deliverFirst);
    else this.last = null;
    parcel.deliver();
  };
}

/** A connection on a link, as an outage sees it. */
export interface Crossing {
  /** From now on it swallows everything, and neither end is told. */
  sever(): void;
  /** Both ends learn that it is dead. */
  drop(): void;
}

/** One racer's way to the server. It outlives connections, so a stall or a cut also holds for reconnects. */
export class SimulatedLink {
  readonly up: Pipe;
  readonly down: Pipe;
  private current: Network | null = null;
  private readonly crossings = new Set<Crossing>();
  private cutUntil = -Infinity;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly random: Random,
    network: Network | null,
  ) {
    this.up = new Pipe(scheduler);
    this.down = new Pipe(scheduler);
    this.setNetwork(network);
  }

  /** Null where the link is not shaped. */
  get network(): Network | null {
    return this.current;
  }

  get isInUse(): boolean {
    return this.crossings.size > 0;
  }

  /** What is already on its way arrives as the old network decided. */
  setNetwork(network: Network | null): void {
    const path = network?.createPath(this.random, this.scheduler.now());
    this.current = network;
    this.up.channel = path?.up ?? null;
    this.down.channel = path?.down ?? null;
  }

  /** Holds everything back, then delivers it in one burst. */
  stall(seconds: number, direction: Direction | 'both' = 'both'): void {
    for (const pipe of direction === 'both' ? [this.up, this.down] : [this[direction]]) {
      pipe.heldUntil = Math.max(pipe.heldUntil, this.scheduler.now() + seconds);
    }
  }

  /** Loses everything, without a word to either end. Connections from before its end never work again. */
  cut(seconds: number): void {
    const until = this.scheduler.now() + seconds;
    if (until <= this.cutUntil) return;
    this.cutUntil = until;
    for (const crossing of this.crossings) crossing.sever();
    this.scheduler.at(until, () => {
      if (this.cutUntil !== until) return;
      this.cutUntil = -Infinity;
      for (const crossing of [...this.crossings]) crossing.drop();
    });
  }

  attach(crossing: Crossing): void {
    this.crossings.add(crossing);
    if (this.cutUntil !== -Infinity) crossing.sever();
  }

  detach(crossing: Crossing): void {
    this.crossings.delete(crossing);
  }
}
