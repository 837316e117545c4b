import type { Course } from '../course/course.js';
import type { ClientMessage, Hello } from '../protocol/client-messages.js';
import type { Phase } from '../protocol/server-messages.js';
import type { Registration } from '../race/race-report.js';
import type { Rules } from '../referee/referee.js';
import type { Seat } from '../seats/seat.js';
import { Countdown } from './countdown.js';
import { GameEvents } from './game-events.js';
import { assignSlots } from './grid.js';
import { dispatch } from './handlers.js';
import type { CourseStore } from './intake/course-store.js';
import { NextCourse } from './intake/next-course.js';
import { LiveRace } from './live-race.js';
import { Member } from './member.js';
import { notify } from './observer.js';
import type { RoomOptions } from './options.js';
import { Profiles } from './profiles.js';
import type { Room } from './room.js';
import { Roster } from './roster.js';
import { Starter } from './starter.js';

const RESULTS_SECONDS = 5;
const RACE_ID_BYTES = 8;

/** A room's life: lobby → countdown → racing → results → lobby. */
export class RaceRoom implements Room {
  readonly kind = 'race';
  readonly capacity: number;
  readonly roster = new Roster();
  readonly profiles = new Profiles(this.roster.members);
  readonly events: GameEvents;
  phase: Phase = 'lobby';
  nextCourse: NextCourse;
  /** From the end of one lobby until the next opens. */
  countdown: Countdown | null = null;
  /** From the moment that the start is fixed until the lobby opens again. */
  live: LiveRace | null = null;
  private readonly starter: Starter;
  private phaseSince: number;
  private lastStartNumber = 0;
  private racesBegun = 0;

  constructor(
    readonly name: string,
    course: Course,
    readonly options: RoomOptions,
    private readonly store: CourseStore,
    now: number,
  ) {
    this.capacity = options.roomSize;
    this.nextCourse = new NextCourse(course, this, store, options);
    this.starter = new Starter(this.roster, options.racers);
    this.events = new GameEvents(this.members, options);
    this.phaseSince = now;
  }

  get members(): ReadonlyMap<number, Member> {
    return this.roster.members;
  }

  /** Of the race under way, or in the lobby of the next. */
  get course(): Course {
    return this.rules.course;
  }

  get enforced(): boolean {
    return this.rules.enforced;
  }

  get isBusy(): boolean {
    return this.phase !== 'lobby';
  }

  get needsGeometry(): boolean {
    return this.nextCourse.needsGeometry;
  }

  private get rules(): Rules {
    return (this.countdown ?? this.nextCourse).rules;
  }

  /** A race that is counted down or running keeps its own course. */
  setNextCourse(course: Course): void {
    this.store.release(this);
    this.nextCourse = new NextCourse(course, this, this.store, this.options);
  }

  check(hello: Hello, now: number): void {
    this.nextCourse.check(hello.outline, now);
  }

  join(seat: Seat, now: number, hello: Hello): void {
    const member = new Member(seat, this.name, now);
    this.profiles.add(member, hello);
    this.roster.add(member);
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
    dispatch(message, this.memberAt(seat), this, now);
  }

  measured(seat: Seat, seconds: number, now: number): void {
    if (this.memberAt(seat).entered) this.live?.feed({ kind: 'roundTrip', racerId: seat.id, seconds }, now);
  }

  leave(seat: Seat, reason: string, now: number): void {
    const member = this.memberAt(seat);
    this.roster.remove(member);
    this.profiles.forget(member);
    this.nextCourse.forget(seat);
    this.countdown?.latecomers.forget(member);
    this.live?.relay.remove(member);
    this.live?.relay.forgetViewer(member);
    notify(this.options, (observer) => observer.left?.(member.ref, reason));
    if (!member.entered) return;
    this.live?.feed({ kind: 'retire', racerId: seat.id, reason }, now);
    if (member.ref.bot || this.roster.people.some((person) => person.entered)) return;
    this.stop('Every player left the race.', now);
  }

  /** Counts down with whoever is ready, without waiting for the others. */
  orderStart(): void {
    this.starter.order();
  }

  restart(reason: string, now: number): void {
    this.starter.orderAgain();
    this.stop(reason, now);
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
    // The seats may be about to go.
    this.live?.news.flush();
  }

  advance(now: number): void {
    this.roster.noteWhoIsAway(now);
    if (this.countdown && this.phase !== 'results') this.enterLatecomers(this.countdown, now);
    if (this.phase === 'lobby') this.advanceLobby(now);
    else if (this.phase === 'results' && now - this.phaseSince >= RESULTS_SECONDS) this.openLobby(now);
    else if (this.phase === 'countdown' && !this.live && this.countdown?.advance(now))
      this.fixStart(this.countdown, now);
    if (this.live) {
      if (this.phase === 'countdown' && now >= this.live.startsAt) this.enter('racing', now);
      this.live.advance(now);
      this.concludeIfOver(this.live, now);
    }
    this.events.advance(now);
    this.profiles.publish(this.course, this.phase === 'results' ? null : (this.live?.race ?? null), now);
    this.roster.publish(this.phase, now);
  }

  private advanceLobby(now: number): void {
    this.starter.readyRecalled(now);
    if (this.needsGeometry) {
      const seats = this.roster.people.map(({ seat }) => seat);
      this.nextCourse.fetchGeometry(seats, now);
    } else if (this.starter.enterRacers(this.phaseSince, now)) {
      this.enter('countdown', now);
      const { rules } = this.nextCourse;
      const slots = assignSlots(rules.course, this.roster.entered, this.racesBegun);
      this.countdown = new Countdown(rules, this.roster, this.lastStartNumber, this.options.pauses, slots, now);
    }
  }

  private enterLatecomers(countdown: Countdown, now: number): void {
    for (const member of countdown.latecomers.takeReady((each) => countdown.isKnownTo(each), now)) {
      this.roster.enter(member);
      countdown.tell(member);
      this.measured(member.seat, member.registration.roundTripSeconds, now);
      this.live?.relay.enter(member);
    }
  }

  private fixStart({ rules, startsAt, latecomers, slots }: Countdown, now: number): void {
    this.racesBegun++;
    const id = Buffer.from(this.options.randomBytes(RACE_ID_BYTES)).toString('hex');
    const entrants = this.roster.entered.map(
      (member): Registration => ({ ...member.registration, slot: slots.get(member.seat.id) }),
    );
    for (const member of latecomers.members) entrants.push({ ...member.registration, awaited: true });
    this.live = new LiveRace({ id, room: this.name, ...rules, entrants }, startsAt, this.members, this.options, now);
  }

  private concludeIfOver(live: LiveRace, now: number): void {
    if (!live.race.report || this.phase === 'results') return;
    this.enterResults(now);
    live.conclude(live.race.report, now);
  }

  private cancelCountdown(now: number): void {
    this.enterResults(now);
    this.roster.tellAll({ type: 'results', results: [] });
  }

  private enterResults(now: number): void {
    this.enter('results', now);
    for (const member of this.roster.all) this.roster.setReady(member, false, now);
  }

  private openLobby(now: number): void {
    this.live?.news.flush();
    this.enter('lobby', now);
    this.lastStartNumber = this.countdown?.number ?? 0;
    this.countdown = null;
    this.live = null;
    for (const member of this.roster.all) member.entered = false;
    this.roster.tellAll({ type: 'cast', ids: [] });
  }

  private enter(phase: Phase, now: number): void {
    this.phase = phase;
    this.phaseSince = now;
  }

  private memberAt(seat: Seat): Member {
    return this.members.get(seat.id) as Member;
  }
}
