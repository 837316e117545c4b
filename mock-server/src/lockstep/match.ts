import { malformed, Refusal } from '../protocol/errors.js';
import type { ServerMessage } from '../protocol/server-messages.js';
import type { Pauses } from '../seats/pauses.js';
import type { Seat } from '../seats/seat.js';
import { disagreement, type Turn } from './agreement.js';
import type { Terms } from './terms.js';

const START_SECONDS = 1;
const MAX_INPUT_BYTES = 64;
const MAX_SCORES = 64;
const NO_INPUT = new Uint8Array();

interface Peer {
  seat: Seat;
  /** Not yet settled, oldest first. There are never more than the input delay. */
  turns: Turn[];
  /** Why no more turns will come, or null. */
  goneBecause: string | null;
  hasFinished: boolean;
}

/**
 * One run of a game. A peer's turn for frame n holds its checksum of n and its input for n + delay. Once all turns
 * for n are in and agree, n is settled and n + delay is released.
 */
export class Match {
  isOver = false;
  private peers: Peer[];
  /** The first frame that is not settled. */
  private frame = 0;
  private waitingSince: number | null = null;

  constructor(
    seats: Seat[],
    private readonly terms: Terms,
    private readonly pauses: Pauses,
    private readonly log: (text: string) => void,
  ) {
    this.peers = seats.map((seat) => ({ seat, turns: [], goneBecause: null, hasFinished: false }));
  }

  start(seed: number, now: number): void {
    const peers = this.peers.map(({ seat }) => ({ id: seat.id, name: seat.identity.name }));
    this.log(`A lockstep match starts with seed ${seed}; peers: ${peers.length}.`);
    this.tellAll({ type: 'match', seed, time: now + START_SECONDS, peers });
    const inputs = peers.map(({ id }) => ({ id, input: NO_INPUT }));
    for (let frame = 0; frame < this.terms.input_delay; frame++) this.tellAll({ type: 'frame', frame, inputs });
  }

  /** A turn that crossed the peer's drop on the wire is ignored. */
  take(seat: Seat, turn: Turn, now: number): void {
    const peer = this.peers.find((each) => each.seat === seat);
    if (!peer) return;
    if (peer.hasFinished) throw malformed(`"${turn.type}" came after the final scores`);
    if (peer.turns.length >= this.terms.input_delay) throw malformed(`"${turn.type}" came before its frame`);
    if (turn.type === 'step' ? turn.input.length > MAX_INPUT_BYTES : turn.scores.length > MAX_SCORES) {
      const limits = `An input takes at most ${MAX_INPUT_BYTES} bytes, and a result at most ${MAX_SCORES} scores.`;
      throw new Refusal('limit_exceeded', `${limits} Send less.`);
    }
    peer.hasFinished = turn.type === 'score';
    // A copy, since the transport may use its buffer again.
    peer.turns.push(turn.type === 'step' ? { ...turn, input: Uint8Array.from(turn.input) } : turn);
    this.advance(now);
  }

  /** The turns that it has sent still count. */
  leave(seat: Seat, now: number): void {
    const peer = this.peers.find((each) => each.seat === seat);
    if (peer) peer.goneBecause = `${seat.identity.name} left the match.`;
    this.advance(now);
  }

  advance(now: number): void {
    while (!this.isOver) {
      this.dropMissing(now);
      if (this.peers.length === 0) this.end(null, `The match ends at frame ${this.frame}, with no peer left.`);
      else if (this.peers.every(({ turns }) => turns.length > 0)) this.settle();
      else return;
    }
  }

  /** The clock runs only while somebody waits, so a pause or an outage that all share drops nobody. */
  private dropMissing(now: number): void {
    const isAwaited = this.peers.some(({ turns, goneBecause }) => turns.length > 0 && goneBecause === null);
    this.waitingSince = isAwaited ? (this.waitingSince ?? now) : null;
    const { timeout_seconds: timeout, input_delay: delay } = this.terms;
    const isLate = this.waitingSince !== null && this.pauses.countedSeconds(this.waitingSince, now) > timeout;
    for (const peer of this.peers) {
      if (peer.turns.length > 0 || (peer.goneBecause === null && !isLate)) continue;
      const reason = peer.goneBecause ?? `${peer.seat.identity.name} sent no input for ${timeout} s.`;
      const frame = this.frame + delay;
      this.log(`Dropped at frame ${frame}: ${reason}`);
      this.tellAll({ type: 'dropped', id: peer.seat.id, frame, reason });
      this.peers = this.peers.filter((other) => other !== peer);
    }
  }

  private settle(): void {
    const frame = this.frame++;
    this.waitingSince = null;
    const turns = this.peers.flatMap(({ seat, turns: pending }) =>
      pending.splice(0, 1).map((turn) => ({ id: seat.id, name: seat.identity.name, turn })),
    );
    const reason = disagreement(frame, turns);
    const first = turns[0]?.turn;
    if (reason !== null) this.end({ type: 'desync', frame, reason }, reason);
    else if (first?.type === 'score') {
      const summary = `Agreed at frame ${frame} by ${turns.map(({ name }) => name).join(', ')}: ${first.scores.join(', ')}`;
      this.end({ type: 'agreed', frame, scores: first.scores.map((score) => ({ score })) }, summary);
    } else {
      const inputs = turns.map(({ id, turn }) => ({ id, input: turn.type === 'step' ? turn.input : NO_INPUT }));
      this.tellAll({ type: 'frame', frame: frame + this.terms.input_delay, inputs });
    }
  }

  private end(verdict: ServerMessage | null, summary: string): void {
    this.isOver = true;
    this.log(summary);
    if (verdict) this.tellAll(verdict);
    this.peers = [];
  }

  private tellAll(message: ServerMessage): void {
    for (const { seat, goneBecause } of this.peers) if (goneBecause === null) seat.send(message);
  }
}
