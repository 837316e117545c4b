import type { Course } from '../course/course.js';
import { Host } from '../host/host.js';
import type { RaceReport } from '../race/race-report.js';
import type { Observer } from '../room/observer.js';
import type { RoomOptions } from '../room/options.js';
import { type BotPlan, isPaceBot, LinkedBot, slotsOfRuns, type Venue } from './linked-bot.js';
import { protocolOneTiming } from './protocol-one.js';
import { Random } from './random.js';
import { describeRace, type RaceLines, truthOf } from './report.js';
import { every, VirtualScheduler } from './scheduler.js';
import { Shaper } from './shaping.js';

const ROOM = 'race';
const ADVANCE_SECONDS = 0.05;
/** Beyond the course's time limit: the lobby, the countdown and the grace for a link that is down. */
const OVERTIME_SECONDS = 600;

export interface RacePlan extends Partial<Pick<RoomOptions, 'mode' | 'observers' | 'stallCreditSeconds'>> {
  course: Course;
  seed: number;
  /** With different names. A racer's seed comes from its name, so it races alike in any company. */
  racers: BotPlan[];
  protocol?: 1 | 2;
}

/** One race of bots through the real room, referee and codec, on a virtual clock. */
export class VirtualRace {
  readonly scheduler = new VirtualScheduler();
  readonly host: Host;
  private readonly racers = new Map<string, LinkedBot>();
  private readonly cues: { seconds: number; task: () => void }[] = [];
  private readonly random: Random;
  private readonly venue: Venue;
  private report: RaceReport | null = null;

  constructor(private readonly plan: RacePlan) {
    const { course, racers, protocol, seed } = plan;
    this.random = new Random(seed);
    const tokens = this.random.fork('tokens');
    // A pacer's seat needs a person in the room, so a field of pace bots alone is watched as a whole.
    const onlyPacers = racers.every((racer) => isPaceBot(racer, course));
    const observer: Observer = {
      raceStarted: () => this.scheduler.at(this.scheduler.now(), () => this.setCues()),
      raceEnded: (report) => {
        this.report = report;
      },
    };
    this.host = new Host({
      courses: [course],
      racers: racers.length,
      mode: onlyPacers ? 'watch' : plan.mode,
      stallCreditSeconds: plan.stallCreditSeconds,
      observers: [...(plan.observers ?? []), observer],
      randomBytes: (count) => tokens.bytes(count),
      slotOf: slotsOfRuns(racers),
      makeTiming: protocol === 1 ? protocolOneTiming : undefined,
    });
    const shaper = new Shaper(this.host, this.scheduler, this.random, null);
    this.venue = { scheduler: this.scheduler, shaper, room: ROOM, course, protocol };
    for (const racer of racers) if (onlyPacers || !isPaceBot(racer, course)) this.seat(racer, 'person');
    every(this.scheduler, ADVANCE_SECONDS, () => this.advance());
  }

  /** Has `task` act on a racer so many seconds after the start: stall its link, say. */
  cue(seconds: number, name: string, task: (racer: LinkedBot) => void): this {
    const onRacer = (): void => {
      const racer = this.racers.get(name);
      if (!racer) throw new Error(`The race has no racer "${name}".`);
      task(racer);
    };
    this.cues.push({ seconds, task: onRacer });
    return this;
  }

  run(): RaceLines {
    const { course, seed } = this.plan;
    this.scheduler.runUntil(course.timeLimitSeconds + OVERTIME_SECONDS, () => this.report !== null);
    // Long enough for the last verdicts to reach the bots.
    this.scheduler.runUntil(this.scheduler.now() + 1);
    const truths = this.plan.racers.map((racer) => truthOf(this.racers.get(racer.name) ?? this.seat(racer, 'pacer')));
    return describeRace(seed, course.name, truths, this.report);
  }

  private seat(plan: BotPlan, role: 'person' | 'pacer'): LinkedBot {
    // As friends do, they wait for the one on the worst link before they say ready.
    const isEveryoneIn = (): boolean =>
      this.racers.size === this.plan.racers.length &&
      [...this.racers.values()].every(({ bot }) => bot.isSynced || bot.failure);
    const racer = new LinkedBot(plan, this.venue, role, this.random.fork(plan.name), isEveryoneIn);
    this.racers.set(plan.name, racer);
    return racer;
  }

  private advance(): void {
    this.host.advance(this.scheduler.now());
    if (this.racers.size === this.plan.racers.length || !this.host.raceRoom(ROOM)) return;
    for (const racer of this.plan.racers) if (!this.racers.has(racer.name)) this.seat(racer, 'pacer');
  }

  private setCues(): void {
    const startsAt = this.host.raceRoom(ROOM)?.live?.startsAt ?? this.scheduler.now();
    for (const { seconds, task } of this.cues.splice(0)) this.scheduler.at(startsAt + seconds, task);
  }
}
