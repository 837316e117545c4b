import type { Vector } from '../course/vector.js';
import { encodeGhost } from '../protocol/relayed-ghosts.js';
import type { State } from '../protocol/state.js';
import { Allowance } from '../seats/allowance.js';
import type { Viewer } from './viewer.js';
import { canSee, type Whereabouts } from './visibility.js';

/** Older than this, a state of a backlog counts for the race and is of no use to a ghost. */
const STALE_SECONDS = 3;
const NEGLIGIBLE_LAG_SECONDS = 0.025;
const STATES_PER_SECOND = 40;
const STATE_BURST = 150;
/** Racers send on a common beat, each in a frame of its own. A state waits this long at most for the others'. */
const GATHER_SECONDS = 0.05;
/** A state this old was held up on its way, and its ghost may be running out of path. It waits only for its backlog. */
const LATE_SECONDS = 0.25;
const LATE_GATHER_SECONDS = 0.017;
/** Nobody waits for a racer who has missed a beat. */
const BEATING_SECONDS = 0.25;
const RECAST_SECONDS = 0.25;
/** About a ghost's delay, so that a client that comes back can draw at once. */
const RECENT_STATES = 8;

export interface RelayOptions {
  /** Racers see no ghost farther away; null shows all. */
  streamDistanceMeters: number | null;
  /** Runs `task` at that time on the server clock. Without it, ghosts wait for the host's next `advance`. */
  alarm?: (time: number, task: () => void) => void;
}

interface Track {
  position: Vector;
  cuts: number;
  /** Until then its next beat is worth waiting for. Before its first, it always is. */
  awaitedUntil: number;
  /** The last few that were relayed since the last cut, oldest first. */
  recent: Uint8Array[];
  allowance: Allowance;
}

/** A state that waits for the others of its beat. */
interface Waiting {
  sender: Viewer;
  entry: Uint8Array;
  /** No later state would make up for its loss. */
  reliable: boolean;
}

/** Passes one race's accepted states to those who may see them. */
export class Relay {
  private readonly tracks = new Map<Viewer, Track>();
  /** What each listening member was last told to show. */
  private readonly casts = new Map<Viewer, Set<Viewer>>();
  private waiting: Waiting[] = [];
  /** Whose states wait. Those that wait together are a round. */
  private readonly senders = new Set<Viewer>();
  private sendAt = Number.POSITIVE_INFINITY;
  private recastAt = 0;
  private isRecastOrdered = false;

  constructor(
    private readonly members: ReadonlyMap<unknown, Viewer>,
    private readonly start: Vector,
    private readonly options: RelayOptions,
  ) {
    for (const member of members.values()) if (member.entered) this.enter(member);
  }

  /** Puts the racer's ghost on every screen, and tells the racer everything anew. */
  enter(racer: Viewer): void {
    const allowance = new Allowance(STATES_PER_SECOND, STATE_BURST);
    this.tracks.set(racer, {
      position: this.start,
      cuts: 0,
      awaitedUntil: Number.POSITIVE_INFINITY,
      recent: [],
      allowance,
    });
    this.forgetViewer(racer);
  }

  /** `arrival` counts from the start. A vetoed state moves its racer's view, and goes no further. */
  add(sender: Viewer, state: State, arrival: number, vetoed: boolean, now: number): void {
    const track = this.tracks.get(sender);
    if (!track) return;
    track.position = state.position;
    const transit = arrival - state.sim;
    if (vetoed || transit - state.lag > STALE_SECONDS || !track.allowance.take(1, arrival)) return;
    const lag = Math.min(state.lag, transit);
    const relayed = { ...state, correction: 0, lag: lag < NEGLIGIBLE_LAG_SECONDS ? 0 : lag };
    const entry = encodeGhost({ id: sender.seat.id, state: relayed });
    const isCut = state.cuts !== track.cuts;
    if (isCut) track.recent = [];
    if (track.recent.push(entry) > RECENT_STATES) track.recent.shift();
    track.cuts = state.cuts;
    this.waiting.push({ sender, entry, reliable: state.resting || isCut });
    if (isCut) this.recast();
    this.senders.add(sender);
    track.awaitedUntil = state.resting ? 0 : now + BEATING_SECONDS;
    const sendAt = now + (transit - lag > LATE_SECONDS ? LATE_GATHER_SECONDS : GATHER_SECONDS);
    if (sendAt >= this.sendAt) return;
    this.sendAt = sendAt;
    this.options.alarm?.(sendAt, () => this.advance(sendAt));
  }

  /** Ends the wait if there is nobody left to wait for. */
  sendIfComplete(now: number): void {
    for (const [racer, { awaitedUntil }] of this.tracks) if (now < awaitedUntil && !this.senders.has(racer)) return;
    this.send(now);
  }

  /** Sends the round as it stands. */
  send(now: number): void {
    this.sendAt = now;
    this.advance(now);
  }

  /** Takes the racer's ghost off every screen. */
  remove(racer: Viewer): void {
    if (this.tracks.delete(racer)) this.recast();
  }

  /** The member left, or must be told everything anew. */
  forgetViewer(viewer: Viewer): void {
    this.casts.delete(viewer);
    this.recast();
  }

  /** Decides who sees whom again before the next state goes out. */
  recast(): void {
    this.recastAt = 0;
    this.isRecastOrdered = true;
  }

  advance(now: number): void {
    if (now >= this.recastAt) {
      this.recastAt = now + RECAST_SECONDS;
      // Unless distance counts, a cast changes only by what calls `recast`.
      const isDueForAll = this.isRecastOrdered || this.options.streamDistanceMeters !== null;
      this.isRecastOrdered = false;
      for (const viewer of this.members.values()) {
        if (isDueForAll || !this.casts.has(viewer)) this.updateCast(viewer, now);
      }
    }
    if (now < this.sendAt) return;
    this.sendAt = Number.POSITIVE_INFINITY;
    for (const [viewer, cast] of this.casts) {
      if (!viewer.seat.isListening(now)) this.casts.delete(viewer);
      else this.sendRound(viewer, cast, now);
    }
    this.waiting = [];
    this.senders.clear();
  }

  private sendRound({ seat }: Viewer, cast: Set<Viewer>, now: number): void {
    const seen = this.waiting.filter(({ sender }) => cast.has(sender));
    if (seen.length === 0) return;
    const entries = seen.map(({ entry }) => entry);
    const reliable = seen.some((each) => each.reliable);
    seat.sendGhosts(entries, reliable, now);
  }

  private whereIs(member: Viewer): Whereabouts {
    return { world: member.world, position: this.tracks.get(member)?.position ?? this.start };
  }

  private updateCast(viewer: Viewer, now: number): void {
    if (!viewer.seat.isListening(now)) {
      this.casts.delete(viewer);
      return;
    }
    const before = this.casts.get(viewer);
    const eye = this.whereIs(viewer);
    // A spectator's camera may be with any racer.
    const rangeMeters = viewer.isSpectator ? null : this.options.streamDistanceMeters;
    const cast = new Set<Viewer>();
    const arrivals: Uint8Array[] = [];
    let isChanged = !before;
    for (const [racer, { recent }] of this.tracks) {
      const seesNow = before?.has(racer) ?? false;
      if (racer === viewer || !canSee(eye, this.whereIs(racer), seesNow, rangeMeters)) continue;
      cast.add(racer);
      if (seesNow) continue;
      isChanged = true;
      // A racer that has just come into view was out of it for its earlier states.
      const known = before ? recent.slice(-1) : recent;
      const waitingCount = this.waiting.filter(({ sender }) => sender === racer).length;
      arrivals.push(...known.slice(0, Math.max(0, known.length - waitingCount)));
    }
    if (!isChanged && cast.size === before?.size) return;
    this.casts.set(viewer, cast);
    viewer.seat.send({ type: 'cast', ids: [...cast].map(({ seat }) => seat.id) });
    if (arrivals.length > 0) viewer.seat.sendGhosts(arrivals, true, now);
  }
}
