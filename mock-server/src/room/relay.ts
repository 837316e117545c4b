import type { Vector } from '../course/vector.js';
import { serverCodec } from '../protocol/server-messages.js';
import type { State } from '../protocol/state.js';
import { Allowance } from './allowance.js';
import type { Member } from './member.js';
import type { Seat } from './seat.js';
import { canSee, type Whereabouts } from './visibility.js';

/** Older than this, a state of a backlog counts for the race and is of no use to a ghost. */
const STALE_SECONDS = 3;
const NEGLIGIBLE_LAG_SECONDS = 0.025;
const STATES_PER_SECOND = 40;
const STATE_BURST = 150;
/** One datagram. */
const MAX_BATCH_BYTES = 1200;
const RECAST_SECONDS = 0.25;
/** About a ghost's delay, so that a client that comes back can draw at once. */
const RECENT_STATES = 8;

/** A whole `ghosts` message of one state. Several join by leaving out the type of all but the first. */
interface Entry {
  sender: Member;
  message: Uint8Array;
  reliable: boolean;
}

interface Track {
  position: Vector;
  cuts: number;
  /** Since the last cut, oldest first. */
  recent: Entry[];
  allowance: Allowance;
}

/** Passes one race's accepted states to those who may see them. */
export class Relay {
  private readonly tracks = new Map<Member, Track>();
  /** What each listening member was last told to show. */
  private readonly casts = new Map<Member, Set<Member>>();
  private waiting: Entry[] = [];
  private recastAt = 0;

  constructor(
    private readonly members: ReadonlyMap<unknown, Member>,
    private readonly start: Vector,
    private readonly streamMeters: number | null,
  ) {
    for (const member of members.values()) {
      if (!member.entered) continue;
      const allowance = new Allowance(STATES_PER_SECOND, STATE_BURST);
      this.tracks.set(member, { position: start, cuts: 0, recent: [], allowance });
    }
  }

  /** `arrival` counts from the start. A vetoed state moves its racer's view, and goes no further. */
  add(sender: Member, state: State, arrival: number, vetoed: boolean): void {
    const track = this.tracks.get(sender);
    if (!track) return;
    track.position = state.position;
    const transit = arrival - state.sim;
    if (vetoed || transit - state.lag > STALE_SECONDS || !track.allowance.take(1, arrival)) return;
    const lag = Math.min(state.lag, transit);
    const relayed = { ...state, correction: 0, lag: lag < NEGLIGIBLE_LAG_SECONDS ? 0 : lag };
    const message = serverCodec.encode({ type: 'ghosts', ghosts: [{ id: sender.seat.id, state: relayed }] });
    const isCut = state.cuts !== track.cuts;
    const entry = { sender, message, reliable: state.resting || isCut };
    if (isCut) track.recent.length = 0;
    if (track.recent.push(entry) > RECENT_STATES) track.recent.shift();
    track.cuts = state.cuts;
    this.waiting.push(entry);
    if (isCut) this.recast();
  }

  /** Takes the racer's ghost off every screen. */
  remove(racer: Member): void {
    if (this.tracks.delete(racer)) this.recast();
  }

  /** The member left, or must be told everything anew. */
  forgetViewer(viewer: Member): void {
    this.casts.delete(viewer);
    this.recast();
  }

  /** Decides who sees whom again before the next state goes out. */
  recast(): void {
    this.recastAt = 0;
  }

  flush(now: number): void {
    if (now >= this.recastAt) {
      this.recastAt = now + RECAST_SECONDS;
      for (const viewer of this.members.values()) this.updateCast(viewer, now);
    }
    if (this.waiting.length === 0) return;
    for (const [viewer, cast] of this.casts) {
      if (!viewer.seat.isListening(now)) this.casts.delete(viewer);
      else sendBatches(viewer, this.waiting, cast);
    }
    this.waiting = [];
  }

  private whereIs(member: Member): Whereabouts {
    return { world: member.world, position: this.tracks.get(member)?.position ?? this.start };
  }

  private updateCast(viewer: Member, now: number): void {
    if (!viewer.seat.isListening(now)) return;
    const before = this.casts.get(viewer);
    const eye = this.whereIs(viewer);
    const cast = new Set<Member>();
    const arrivals: Entry[] = [];
    let isChanged = !before;
    for (const [racer, { recent }] of this.tracks) {
      const seesNow = before?.has(racer) ?? false;
      if (racer === viewer || !canSee(eye, this.whereIs(racer), seesNow, this.streamMeters)) continue;
      cast.add(racer);
      if (seesNow) continue;
      isChanged = true;
      // A racer that has just come into view was out of it for its earlier states.
      for (const entry of before ? recent.slice(-1) : recent) {
        if (!this.waiting.includes(entry)) arrivals.push({ ...entry, reliable: true });
      }
    }
    if (!isChanged && cast.size === before?.size) return;
    this.casts.set(viewer, cast);
    viewer.seat.send({ type: 'cast', ids: [...cast].map(({ seat }) => seat.id) });
    sendBatches(viewer, arrivals, cast);
  }
}

function sendBatches({ seat }: Member, entries: Entry[], cast: Set<Member>): void {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    if (!cast.has(entry.sender)) continue;
    if (bytes + entry.message.length > MAX_BATCH_BYTES) {
      sendBatch(seat, batch, bytes);
      batch = [];
      bytes = 0;
    }
    batch.push(entry);
    bytes += entry.message.length;
  }
  if (batch.length > 0) sendBatch(seat, batch, bytes);
}

/** `bytes` is the length of all the entries' messages. */
function sendBatch(seat: Seat, batch: Entry[], bytes: number): void {
  // Entries are so short that a loop beats the calls that copy.
  const joined = Buffer.allocUnsafe(bytes - batch.length + 1);
  let length = 0;
  let reliable = false;
  for (const entry of batch) {
    const { message } = entry;
    for (let index = length === 0 ? 0 : 1; index < message.length; index++) joined[length++] = message[index] as number;
    reliable ||= entry.reliable;
  }
  if (reliable) seat.sendEncoded(joined);
  else seat.sendUnreliable(joined);
}
