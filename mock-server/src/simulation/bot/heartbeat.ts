import type { ClientMessage } from '../../protocol/client-messages.js';
import { BEAT_PATIENCE_SECONDS } from '../../protocol/limits.js';
import type { ServerMessage } from '../../protocol/server-messages.js';
import { heldSince } from '../../protocol/timing.js';
import type { ClockEstimate } from './clock-estimate.js';

/** A bot's pings and echoes. Like the SDK's, they wait for the beat while there is one. */
export class Heartbeat {
  private readonly pingTimes = new Map<number, number>();
  private pings = 0;
  private isPingOwed = false;
  private probes: { id: number; heardAt: number }[] = [];
  private beatingUntil = Number.NEGATIVE_INFINITY;

  constructor(private readonly clock: ClockEstimate) {}

  owePing(): void {
    this.isPingOwed = true;
  }

  takeProbe({ id, time }: Extract<ServerMessage, { type: 'probe' }>, now: number): void {
    this.clock.addProbe(time, now);
    this.probes.push({ id, heardAt: now });
  }

  takePong({ id, time, held }: Extract<ServerMessage, { type: 'pong' }>, now: number): void {
    const sentAt = this.pingTimes.get(id);
    if (sentAt !== undefined) this.clock.addRoundTrip(sentAt + held, time, now);
    // The server answers only the newest of those that it held.
    for (const earlier of this.pingTimes.keys()) if (earlier <= id) this.pingTimes.delete(earlier);
  }

  takeForBeat(received: number, now: number): ClientMessage[] {
    this.beatingUntil = now + BEAT_PATIENCE_SECONDS;
    return this.takeOwed(received, now);
  }

  takeWithoutBeat(received: number, now: number): ClientMessage[] {
    return now < this.beatingUntil ? [] : this.takeOwed(received, now);
  }

  /** A new connection answers none of the old one's pings. */
  restart(): void {
    this.pingTimes.clear();
    this.probes = [];
  }

  private takeOwed(received: number, now: number): ClientMessage[] {
    const owed = this.probes
      .splice(0)
      .map(({ id, heardAt }): ClientMessage => ({ type: 'echo', id, held: heldSince(heardAt, now) }));
    if (this.isPingOwed) {
      this.pingTimes.set(++this.pings, now);
      owed.push({ type: 'ping', id: this.pings, received });
    }
    this.isPingOwed = false;
    return owed;
  }
}
