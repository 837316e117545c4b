import type { Course } from '../course/course.js';
import type { ClientMessage, Hello } from '../protocol/client-messages.js';
import { malformed } from '../protocol/errors.js';
import type { Phase, ServerMessage } from '../protocol/server-messages.js';
import type { State } from '../protocol/state.js';
import type { Seat } from '../seats/seat.js';
import { Countdown } from './countdown.js';
import { CourseBuild } from './intake/course-build.js';
import { checkSameCourse } from './intake/course-intake.js';
import type { CourseStore } from './intake/course-store.js';
import { GeometryUpload } from './intake/geometry-upload.js';
import { LiveRace } from './live-race.js';
import { Member } from './member.js';
import { notify } from './observer.js';
import type { RoomOptions } from './options.js';
import type { Room } from './room.js';
import { Snapshot } from './snapshot.js';
import { shouldStart } from './start-rule.js';

const RESULTS_SECONDS = 5;
const REPORT_PERIOD_SECONDS = 2;
const RACE_ID_BYTES = 8;
/** Stands for a round trip not measured yet. It is finite, as a recording needs. */
const SLOW_ROUND_TRIP_SECONDS = 10;

/** A room's life: lobby → countdown → racing → results → lobby. */
export class RaceRoom implements Room {
  readonly kind = 'race';
  readonly name: string;
  readonly capacity: number;
  readonly enforced: boolean;
  readonly members = new Map<number, Member>();
  phase: Phase = 'lobby';
  /** It gains its geometry before the first race. */
  course: Course;
  /** From the moment that the start is fixed until the lobby opens again. */
  live: LiveRace | null = null;
  private countdown: Countdown | null = null;
  private phaseSince: number;
  private isStartOrdered = false;
  /** The racers of a restarted race, who need not say ready again. */
  private recalled: Member[] = [];
  private readonly lobby = new Snapshot('lobby', 0.1, 0.01);
  /** In a race the list seldom changes, so it is described only after a change. */
  private isListStale = true;
  private readonly geometry = new GeometryUpload();
  private build: CourseBuild | null = null;

  constructor(
    name: string,
    course: Course,
    private readonly options: RoomOptions,
    private readonly store: CourseStore,
    now: number,
  ) {
    this.name = name;
    this.capacity = options.roomSize;
    this.course = course;
    this.enforced = options.mode !== 'watch' && this.course.tuning !== null;
    this.phaseSince = now;
  }

  get needsGeometry(): boolean {
    const { tuning, geometrySummary, geometry } = this.course;
    return !this.options.courses && tuning !== null && geometrySummary !== null && geometry === null;
  }

  check(hello: Hello, now: number): void {
    checkSameCourse(this.course, this.store.readOutline(hello.outline, now), this.options);
  }

  join(seat: Seat, now: number): void {
    const member = new Member(seat, this.name, now);
    this.members.set(seat.id, member);
    this.isListStale = true;
    if (this.phase === 'countdown' || this.phase === 'racing') this.countdown?.tell(member);
    notify(this.options, (observer) => observer.joined?.(member.ref));
  }

  resumed(seat: Seat): void {
    const member = this.memberAt(seat);
    member.snapshots.clear();
    this.live?.relay.forgetViewer(member);
    if (!this.live) seat.send({ type: 'cast', ids: [] });
  }

  receive(seat: Seat, message: ClientMessage, now: number): void {
    const member = this.memberAt(seat);
    this.isListStale ||= message.type === 'ready';
    if (message.type === 'states') this.receiveStates(member, message.states, now);
    else if (message.type === 'ready') member.readySince = message.ready ? (member.readySince ?? now) : null;
    else if (message.type === 'acknowledge') member.acknowledged = message.start;
    else if (message.type === 'geometry') this.receiveGeometry(seat, message.chunk, message.last, now);
    else if (message.type === 'report') this.receiveReport(member, message.json, now);
    else throw malformed(`"${message.type}" has no place in a race`);
  }

  measured(seat: Seat, seconds: number, now: number): void {
    if (this.memberAt(seat).entered) this.live?.feed({ kind: 'roundTrip', racerId: seat.id, seconds }, now);
  }

  leave(seat: Seat, reason: string, now: number): void {
    const member = this.memberAt(seat);
    this.members.delete(seat.id);
    this.isListStale = true;
    this.geometry.forget(seat);
    this.live?.relay.remove(member);
    this.live?.relay.forgetViewer(member);
    notify(this.options, (observer) => observer.left?.(member.ref, reason));
    if (!member.entered) return;
    this.live?.feed({ kind: 'retire', racerId: seat.id, reason }, now);
    if (member.ref.bot || this.people().some((person) => person.entered)) return;
    this.stop('Every player left the race.', now);
  }

  /** Counts down with whoever is ready, without waiting for the others. */
  orderStart(): void {
    this.isStartOrdered = true;
  }

  restart(reason: string, now: number): void {
    this.recalled = [...this.members.values()].filter((member) => member.entered);
    this.stop(reason, now);
    this.orderStart();
  }

  /** Returns false if there is no such racer. */
  setWorld(racerId: number, world: number): boolean {
    const member = this.members.get(racerId);
    if (!member) return false;
    member.world = world;
    this.live?.relay.recast();
    return true;
  }

  stop(reason: string, now: number): void {
    this.live?.feed({ kind: 'stop', reason }, now);
    if (this.live) this.concludeIfOver(this.live, now);
    else if (this.phase === 'countdown') this.cancelCountdown(now);
  }

  advance(now: number): void {
    for (const member of this.members.values()) {
      if (member.away === member.seat.isAway(now)) continue;
      member.away = !member.away;
      this.isListStale = true;
    }
    if (this.phase === 'lobby') this.advanceLobby(now);
    else if (this.phase === 'results' && now - this.phaseSince >= RESULTS_SECONDS) this.openLobby(now);
    else if (this.phase === 'countdown' && !this.live && this.countdown?.advance(now)) {
      this.fixStart(this.countdown.startsAt);
    }
    if (this.live) {
      if (this.phase === 'countdown' && now >= this.live.startsAt) this.enter('racing', now);
      this.live.advance(now);
      this.concludeIfOver(this.live, now);
    }
    this.lobby.publish(this.members, now, () => this.describeLobby());
  }

  private advanceLobby(now: number): void {
    for (const member of this.recalled.splice(0)) member.readySince ??= now;
    const people = this.people();
    const seats = people.map(({ seat }) => seat);
    if (this.build) this.buildOn(this.build);
    else if (this.needsGeometry) this.geometry.ask(seats, now);
    else if (this.isDue(people, now)) {
      for (const member of this.members.values()) member.entered = member.isReady || member.ref.bot;
      this.isStartOrdered = false;
      this.enter('countdown', now);
      this.countdown = new Countdown(this.members, this.countdown?.number ?? 0, now);
    }
  }

  private isDue(people: Member[], now: number): boolean {
    const racers = this.isStartOrdered ? 1 : this.options.racers;
    if (people.length > 0) return shouldStart(people, racers, this.phaseSince, now);
    return this.isStartOrdered && [...this.members.values()].some((bot) => bot.isReady);
  }

  private fixStart(startsAt: number): void {
    const entrants = [...this.members.values()]
      .filter((member) => member.entered)
      .map(({ ref: { id, name, playerId, bot }, seat }) => {
        const roundTripSeconds = Math.min(seat.probes.bestRoundTripSeconds, SLOW_ROUND_TRIP_SECONDS);
        return { id, name, playerId, bot, pacer: seat.identity.role === 'pacer', roundTripSeconds };
      });
    const id = Buffer.from(this.options.randomBytes(RACE_ID_BYTES)).toString('hex');
    const { name: room, course, enforced } = this;
    const setup = { id, room, course, enforced, stallCreditSeconds: this.options.stallCreditSeconds, entrants };
    this.live = new LiveRace(setup, startsAt, this.members, this.options);
  }

  private concludeIfOver(live: LiveRace, now: number): void {
    if (!live.race.report || this.phase === 'results') return;
    this.enterResults(now);
    live.conclude(live.race.report, now);
  }

  private cancelCountdown(now: number): void {
    this.enterResults(now);
    for (const { seat } of this.members.values()) seat.send({ type: 'results', results: [] });
  }

  private enterResults(now: number): void {
    this.enter('results', now);
    for (const member of this.members.values()) member.readySince = null;
  }

  private openLobby(now: number): void {
    this.enter('lobby', now);
    this.live = null;
    for (const member of this.members.values()) {
      member.entered = false;
      member.seat.send({ type: 'cast', ids: [] });
    }
  }

  private enter(phase: Phase, now: number): void {
    this.phase = phase;
    this.phaseSince = now;
    this.isListStale = true;
    this.lobby.hurry();
  }

  /** States of an earlier start may still be on their way, and are no fault. */
  private receiveStates(member: Member, states: State[], now: number): void {
    if (!member.entered || member.acknowledged !== this.countdown?.number) return;
    for (const state of states) this.live?.feed({ kind: 'state', racerId: member.seat.id, state }, now);
    this.live?.relay.sendIfComplete(now);
  }

  private receiveGeometry(seat: Seat, chunk: Uint8Array, last: boolean, now: number): void {
    const deflated = this.geometry.receive(seat, chunk, last, now);
    if (!deflated || !this.needsGeometry || this.build) return;
    this.buildOn(new CourseBuild(this.store.complete(this.course, deflated, this, now), seat, this.options.stopwatch));
    if (seat.refusal) throw seat.refusal;
  }

  private buildOn(build: CourseBuild): void {
    const outcome = build.takeTurn();
    this.build = outcome === 'unfinished' ? build : null;
    if (typeof outcome === 'object') this.course = outcome;
  }

  private receiveReport(member: Member, json: string, now: number): void {
    if (now - member.reportedAt < REPORT_PERIOD_SECONDS) return;
    member.reportedAt = now;
    notify(this.options, (observer) => observer.reportSent?.(member.ref, json));
  }

  private describeLobby(): ServerMessage | null {
    if (!this.isListStale && this.phase === 'racing') return null;
    this.isListStale = false;
    const isUnderWay = this.phase === 'countdown' || this.phase === 'racing';
    const racers = [...this.members.values()].map(({ ref, readySince, away, entered }) => ({
      ...ref,
      ready: readySince !== null,
      away,
      watching: isUnderWay && !entered,
    }));
    return { type: 'lobby', phase: this.phase, racers };
  }

  private people(): Member[] {
    return [...this.members.values()].filter(({ ref }) => !ref.bot);
  }

  private memberAt(seat: Seat): Member {
    return this.members.get(seat.id) as Member;
  }
}
