import { classOf } from '../course/classes.js';
import type { ClientMessage } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_OPEN_REQUESTS, MAX_PAGE_ENTRIES } from '../protocol/limits.js';
import type { ServerMessage } from '../protocol/server-messages.js';
import type { Rules } from '../referee/referee.js';
import { Allowance } from '../seats/allowance.js';
import type { Member } from './member.js';
import type { RoomOptions } from './options.js';
import type { Records } from './records.js';

const REQUESTS_PER_SECOND = 5;
const REQUEST_BURST = 10;
const PATIENCE_SECONDS = 20;

/** In a race a piece is about as large as one beat of a full room's ghosts, and comes as often. */
const PACE_IN_RACE = { bytes: 256, periodSeconds: 0.125, mostBufferedBytes: 1024 };
const PACE_AT_REST = { bytes: 1000, periodSeconds: 0.03, mostBufferedBytes: 4096 };
/** Well within the outbox's window, so that a race's own news never waits for room in it. */
const MOST_UNACKNOWLEDGED = 24;
/** A little over one of the room's ticks. */
const BEHIND_BEAT_SECONDS = 0.04;

const STORES_NOTHING = 'This server keeps no best times. Give it a data folder or a database.';
const IN_TROUBLE = 'The server cannot read its best times now. Try again later.';
const NO_COURSE = "The room's course is not the one that this game has loaded, or has not reached the server.";
const NOT_KEPT = 'The server no longer has this run. Ask for the leaderboard again.';

export type RecordRequest = Extract<ClientMessage, { type: 'leaderboardWanted' | 'runWanted' }>;

/** A whole message, a run to send in pieces, or why there is neither. */
type Answer = ServerMessage | Uint8Array | string;

interface Asker {
  /** The first is the one being answered. */
  open: RecordRequest[];
  allowance: Allowance;
  /** When the first began to wait for the storage, or for the room's course. */
  since: number;
  lookUp: { answer?: Answer } | null;
  nextPieceAt: number;
}

/** What the requests need to know of their room. */
export interface RoomView {
  readonly phase: string;
  readonly options: RoomOptions;
  /** Of the course that this member has loaded, or null while the room cannot tell its revision. */
  rulesOf(member: Member): Rules | null;
}

/** Answers each member's requests for leaderboards and runs: once each, in order, and at a pace that delays no state. */
export class RecordRequests {
  private readonly askers = new WeakMap<Member, Asker>();
  private readonly waiting = new Map<Member, Asker>();

  constructor(private readonly room: RoomView) {}

  receive(member: Member, request: RecordRequest, now: number): void {
    const asker = this.askers.get(member) ?? {
      open: [],
      allowance: new Allowance(REQUESTS_PER_SECOND, REQUEST_BURST),
      since: now,
      lookUp: null,
      nextPieceAt: now,
    };
    if (asker.open.length === 0) asker.since = now;
    if (asker.open.push(request) > MAX_OPEN_REQUESTS) {
      const limit = `more than ${MAX_OPEN_REQUESTS} leaderboards or runs at once`;
      throw new Refusal('limit_exceeded', `The game asks for ${limit}. Wait for the answers.`);
    }
    this.askers.set(member, asker);
    this.waiting.set(member, asker);
    this.serve(member, asker, now);
  }

  forget(member: Member): void {
    this.waiting.delete(member);
  }

  advance(now: number): void {
    for (const [member, asker] of this.waiting) this.serve(member, asker, now);
  }

  private serve(member: Member, asker: Asker, now: number): void {
    const [request] = asker.open as [RecordRequest];
    asker.lookUp ??= this.lookUp(member, asker, request, now);
    const isOverdue = this.room.options.pauses.countedSeconds(asker.since, now) > PATIENCE_SECONDS;
    if (isOverdue && !asker.lookUp?.answer) asker.lookUp = { answer: asker.lookUp ? IN_TROUBLE : NO_COURSE };
    if (!asker.lookUp?.answer || !this.send(member, asker, asker.lookUp, now)) return;
    asker.open.shift();
    Object.assign(asker, { lookUp: null, since: now });
    if (asker.open.length === 0) this.waiting.delete(member);
  }

  /** Null if it must wait. */
  private lookUp(member: Member, asker: Asker, request: RecordRequest, now: number): Asker['lookUp'] {
    const { records } = this.room.options;
    if (!records) return { answer: STORES_NOTHING };
    const rules = this.room.rulesOf(member);
    if ((!rules && request.type === 'leaderboardWanted') || !asker.allowance.take(1, now)) return null;
    const lookUp: Asker['lookUp'] = {};
    const asked =
      request.type === 'runWanted'
        ? records.runFile(request.runId).then((file) => file ?? NOT_KEPT)
        : pageFor(records, rules as Rules, member, request);
    // The store has warned of its trouble.
    void asked.catch(() => IN_TROUBLE).then((answer) => Object.assign(lookUp, { answer }));
    return lookUp;
  }

  /** Returns whether all of the answer is sent. */
  private send({ seat }: Member, asker: Asker, lookUp: { answer?: Answer }, now: number): boolean {
    const answer = lookUp.answer as Answer;
    const pace = this.room.phase === 'racing' ? PACE_IN_RACE : PACE_AT_REST;
    const sinceBeat = pace === PACE_IN_RACE ? seat.secondsSinceBeat(now) : null;
    // Just behind a beat's ghosts, a piece has the link to itself until the next.
    const isDue =
      sinceBeat === null
        ? now >= asker.nextPieceAt
        : sinceBeat <= BEHIND_BEAT_SECONDS && now >= asker.nextPieceAt - BEHIND_BEAT_SECONDS;
    const isClear =
      seat.outbox.length < MOST_UNACKNOWLEDGED && (seat.connection?.bufferedBytes ?? 0) <= pace.mostBufferedBytes;
    if (!isDue || !isClear || !seat.isListening(now)) return false;
    asker.nextPieceAt = now + pace.periodSeconds;
    if (!(answer instanceof Uint8Array)) {
      seat.send(typeof answer === 'string' ? { type: 'requestFailed', reason: answer } : answer);
      return true;
    }
    const last = answer.length <= pace.bytes;
    seat.send({ type: 'runPiece', last, chunk: answer.subarray(0, pace.bytes) });
    lookUp.answer = answer.subarray(pace.bytes);
    return last;
  }
}

async function pageFor(
  records: Records,
  { course, enforced }: Rules,
  { ref: { playerId } }: Member,
  { firstPlace, count, racerClass }: Extract<RecordRequest, { type: 'leaderboardWanted' }>,
): Promise<ServerMessage> {
  const className = classOf(course, racerClass)?.name ?? '';
  const request = { playerId, firstPlace, count: Math.min(count, MAX_PAGE_ENTRIES) };
  const { own, ...page } = await records.page({ course, className, enforced }, request);
  return { type: 'leaderboard', course: course.name, racerClass: className, enforced, ...page, own: own ? [own] : [] };
}
