import type { Course } from '../course/course.js';
import type { ClientMessage, Hello } from '../protocol/client-messages.js';
import { MAX_SPECTATORS } from '../protocol/limits.js';
import type { Phase } from '../protocol/server-messages.js';
import type { Registration } from '../race/race-report.js';
import type { Rules } from '../referee/referee.js';
import type { Role } from '../seats/connection.js';
import type { Seat } from '../seats/seat.js';
import { Countdown } from './countdown.js';
import type { Level } from './course/level.js';
import { RoomCourses } from './course/room-courses.js';
import { Door } from './door.js';
import { GameEvents } from './game-events.js';
import { assignSlots } from './grid.js';
import { dispatch } from './handlers.js';
import { checkBody } from './intake/course-intake.js';
import type { CourseStore } from './intake/course-store.js';
import { withOwnGeometry } from './intake/own-geometry.js';
import { LiveRace } from './live-race.js';
import { Member } from './member.js';
import { notify } from './observer.js';
import type { RoomOptions } from './options.js';
import { Profiles } from './profiles.js';
import { RecordRequests } from './record-requests.js';
import type { Room } from './room.js';
import { RoomNews } from './room-news.js';
import { Roster } from './roster.js';
import { Starter } from './starter.js';
import { NO_TERMS, prefixOf, type Terms } from './terms.js';

const RACE_ID_BYTES = 8;

/** A room's life: lobby → countdown → racing → results → lobby. */
export class RaceRoom implements Room {
  readonly kind = 'race';
  readonly capacity: number;
  readonly roster = new Roster();
  readonly profiles = new Profiles(this.roster.members);
  readonly events: GameEvents;
  phase: Phase = 'lobby';
  /** Empty for a room that is not public. */
  readonly queue: string;
  readonly door: Door;
  readonly courses: RoomCourses;
  readonly starter: Starter;
  /** Of the race under way, or else of the next. */
  seed: number;
  /** From the end of one lobby until the next opens. */
  countdown: Countdown | null = null;
  /** From the moment that the start is fixed until the lobby opens again. */
  live: LiveRace | null = null;
  readonly news = new RoomNews(this);
  readonly requests = new RecordRequests(this);
  /** Of the last countdown. */
  private racedLevel: Level | null = null;
  private phaseSince: number;
  private lastStartNumber = 0;
  private racesBegun = 0;

  constructor(
    readonly name: string,
    course: Course,
    readonly options: RoomOptions,
    readonly store: CourseStore,
    now: number,
    terms: Terms = NO_TERMS,
  ) {
    this.capacity = options.roomSize;
    this.queue = terms.queue;
    this.door = new Door(name.slice(prefixOf(terms.queue).length), terms.password);
    this.courses = new RoomCourses({ course, layout: terms.layout }, this, this.roster, store, options);
    this.starter = new Starter(this.roster, terms, options);
    this.seed = this.drawSeed();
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
    return !this.courses.isComplete;
  }

  get isUnderWay(): boolean {
    return this.phase === 'countdown' || this.phase === 'racing';
  }

  get hasSpectatorSeat(): boolean {
    return this.roster.spectators.length < MAX_SPECTATORS;
  }

  private get rules(): Rules {
    return (this.countdown ?? this.courses.next).rules;
  }

  rulesOf({ isLoading, level }: Member): Rules | null {
    const isWithRace = this.isUnderWay || (isLoading && this.phase === 'results');
    if (isWithRace) return level === this.racedLevel ? this.rules : null;
    return this.courses.isComplete && !isLoading ? this.courses.next.rules : null;
  }

  check(hello: Hello, role: Role, now: number): void {
    if (role === 'person') this.door.check(hello);
    const outline = this.store.readOutline(hello.outline, now);
    const { choice } = this.courses;
    if (hello.followsCourse || this.door.isChangingLevel(hello, now)) choice.levelOf(outline, hello.layout);
    else choice.check(outline, hello.layout);
    if (role === 'person') checkBody(choice.levelOf(outline, hello.layout).course, outline, this.options);
  }

  join(seat: Seat, now: number, hello: Hello): void {
    const outline = this.store.readOutline(hello.outline, now);
    const { choice, next } = this.courses;
    const member = new Member(seat, this.name, now, choice.levelOf(outline, hello.layout), next);
    member.load(member.level, outline, this.options);
    choice.welcome(member, hello.followsCourse);
    this.profiles.add(member, hello);
    this.roster.add(member);
    this.roster.passHostOn(this.options.pauses, now);
    if (!this.isUnderWay) this.courses.review(now);
    this.news.publish(now);
    if (this.isUnderWay) this.countdown?.tell(member);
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
    this.requests.forget(member);
    this.courses.forget(seat);
    this.door.noteDeparture(member.ref, now);
    this.news.hurry();
    this.countdown?.latecomers.forget(member);
    this.live?.relay.remove(member);
    this.live?.relay.forgetViewer(member);
    notify(this.options, (observer) => observer.left?.(member.ref, reason));
    if (!member.entered) return;
    this.live?.feed({ kind: 'retire', racerId: seat.id, reason }, now);
    if (!member.ref.bot) this.stopIfDeserted(now);
  }

  /** Counts down with whoever is ready, without waiting for the others. */
  orderStart(): void {
    this.starter.orderBy('server');
  }

  restart(reason: string, now: number): void {
    this.starter.recall();
    this.orderStart();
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
    if (this.roster.passHostOn(this.options.pauses, now)) this.news.hurry();
    if (!this.isUnderWay) this.courses.review(now);
    if (this.countdown && this.phase !== 'results') this.enterLatecomers(this.countdown, now);
    if (this.phase === 'lobby') this.advanceLobby(now);
    else if (this.phase === 'results' && now - this.phaseSince >= this.options.waits.resultsSeconds)
      this.openLobby(now);
    else if (this.phase === 'countdown' && !this.live && this.countdown?.advance(now))
      this.fixStart(this.countdown, now);
    if (this.live) {
      if (this.phase === 'countdown' && now >= this.live.startsAt) this.enter('racing', now);
      this.live.advance(now);
      this.concludeIfOver(this.live, now);
    }
    this.news.advance(now);
    this.events.advance(now);
    this.requests.advance(now);
    this.profiles.publish(this.course, this.phase === 'results' ? null : (this.live?.race ?? null), now);
    this.roster.publish(this.phase, now);
  }

  private advanceLobby(now: number): void {
    this.starter.readyRecalled(now);
    this.courses.prepare(now);
    if (this.courses.isComplete && this.courses.holdsStart(now)) return;
    const since = Math.max(this.phaseSince, this.courses.choice.changedAt);
    if (this.courses.isComplete && this.starter.enterRacers(since, now)) this.countDown(now);
    else this.courses.giveUpOn(this.starter.overdueLoaders(since, now));
  }

  private countDown(now: number): void {
    const { courses, roster, options } = this;
    courses.dismissThoseWithout(this.starter.overdueLoaders(this.phaseSince, now));
    this.racedLevel = courses.choice.level;
    this.enter('countdown', now);
    this.news.publish(now);
    const slots = assignSlots(courses.next.rules.course, roster.entered, this.racesBegun, options.slotOf);
    this.countdown = new Countdown(
      courses.next.rulesFor(roster.entered.map(({ seat }) => seat)),
      roster,
      this.lastStartNumber,
      options.waits.countdownSeconds,
      options.pauses,
      slots,
      now,
    );
  }

  stopIfDeserted(now: number): void {
    if (this.roster.people.some((person) => person.entered && !person.isLoading)) return;
    this.stop('Every player left the race.', now);
  }

  /** Godot's `seed` takes any int, and a game may well keep it in 31 bits. */
  private drawSeed(): number {
    return Buffer.from(this.options.randomBytes(4)).readUInt32LE() >>> 1;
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
    this.door.noteRacers(this.roster.entered.map(({ ref }) => ref));
    const id = Buffer.from(this.options.randomBytes(RACE_ID_BYTES)).toString('hex');
    const entrants = this.roster.entered.map(
      (member): Registration => ({ ...member.registration, slot: slots.get(member.seat.id) }),
    );
    for (const member of latecomers.members) entrants.push({ ...member.registration, awaited: true });
    const geometryOf = (racerId: number) => this.courses.next.geometryOf((this.members.get(racerId) as Member).seat);
    this.live = new LiveRace(
      {
        id,
        room: this.name,
        ...rules,
        cutOff: this.options.cutOff,
        seed: this.seed,
        ...withOwnGeometry(entrants, rules.course, geometryOf),
      },
      startsAt,
      this.members,
      this.options,
      now,
    );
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
    if (this.phase === 'racing') {
      this.courses.endRace(this.phaseSince);
      this.seed = this.drawSeed();
    }
    this.enter('results', now);
    for (const member of this.roster.all) this.roster.setReady(member, false, now);
    this.courses.review(now);
    // Ahead of the results, so that a game can build the next level as soon as it has them.
    this.news.publish(now);
  }

  openLobby(now: number): void {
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
    this.news.hurry();
  }

  private memberAt(seat: Seat): Member {
    return this.members.get(seat.id) as Member;
  }
}
