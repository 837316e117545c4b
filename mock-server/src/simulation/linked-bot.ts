import type { Course } from '../course/course.js';
import type { Vector } from '../course/vector.js';
import { NO_CHOICE } from '../room/choice.js';
import type { RoomOptions } from '../room/options.js';
import type { Run } from '../run/run.js';
import { decodeRun } from '../run/run-format.js';
import type { Role } from '../seats/connection.js';
import { Bot, type BotOptions } from './bot/bot.js';
import { dialAcceptor } from './bot/dial.js';
import { Drive } from './bot/drive.js';
import type { Driver } from './bot/driver.js';
import { needsPaceBots } from './bot/honest.js';
import { searchBestRun } from './cheats/best/search.js';
import { TapedRun } from './cheats/best/taped-run.js';
import { type Cheat, createDriver, createRunDriver } from './cheats/cheats.js';
import type { Network } from './network/network.js';
import { SimulatedLink } from './network/simulated-link.js';
import { protocolOneSampling } from './protocol-one.js';
import type { Random } from './random.js';
import { type Part, stretchFor } from './runs/casting.js';
import { paced } from './runs/retime.js';
import { RunBody } from './runs/run-body.js';
import { choiceOf, courseFor, startOf, trackFrom, withBodyOf } from './runs/start.js';
import type { Scheduler } from './scheduler.js';
import type { Shaper } from './shaping.js';

export interface BotPlan extends Pick<BotOptions, 'onMessage'> {
  name: string;
  cheat: Cheat | null;
  network: Network;
  /** It sends this as it was driven, or with the cheat applied. `checkRun` has passed it. */
  run?: Run;
  /** Called for each race, in place of the usual driver. */
  createDriver?(): Driver;
}

export interface Venue {
  scheduler: Scheduler;
  shaper: Shaper;
  room: string;
  course: Course;
  protocol?: 1 | 2;
}

/** Whether it glides, and so is only watched. Finding out may take a search of the whole course. */
export const isPaceBot = ({ cheat, run, createDriver }: Partial<BotPlan>, course: Course): boolean =>
  !cheat && !run && !createDriver && needsPaceBots(course);

/** The role of a bot that a server seats. */
export const roleOf = (course: Course, cheat: Cheat | null): Role => (isPaceBot({ cheat }, course) ? 'pacer' : 'bot');

/** For a room's `slotOf`: a run is judged from the slot that it was driven from. */
export function slotsOfRuns(plans: BotPlan[]): NonNullable<RoomOptions['slotOf']> {
  return ({ name }, course) => {
    const run = plans.find((plan) => plan.name === name)?.run;
    return run && startOf(course, run).slot;
  };
}

/** A bot in the server's own process, behind a link of its own. */
export class LinkedBot {
  readonly bot: Bot<Drive | TapedRun>;
  readonly link: SimulatedLink;
  /** The gates that it was told it missed. */
  readonly missed: number[] = [];
  private part: { run: Run; seconds: number } | null = null;

  constructor(
    readonly plan: BotPlan,
    { scheduler, shaper, room, course, protocol }: Omit<Venue, 'shaper'> & { shaper: Pick<Shaper, 'through'> },
    role: Role,
    random: Random,
    mayReady?: () => boolean,
  ) {
    const driving = random.fork('driver');
    const sampling = protocol === 1 ? protocolOneSampling : undefined;
    const drive = (): Drive | TapedRun => {
      const { cheat, run } = plan;
      if (run) return new Drive(courseFor(course, run), createRunDriver(course, run, cheat, driving), sampling);
      if (cheat?.kind === 'best') return new TapedRun(course, searchBestRun(course, cheat.factor, driving));
      return new Drive(course, plan.createDriver?.() ?? createDriver(course, cheat, driving), sampling);
    };
    const driveFrom = (start: Vector): Drive =>
      this.playPart(course, start) ?? new Drive({ ...course, start }, createDriver(course, null, driving));
    this.link = new SimulatedLink(scheduler, random.fork('link'), plan.network);
    this.bot = new Bot<Drive | TapedRun>({
      scheduler,
      room,
      course: plan.run ? withBodyOf(course, plan.run) : course,
      mayReady,
      name: plan.name,
      dial: dialAcceptor(shaper.through(this.link), scheduler, role),
      clockSkewSeconds: plan.network.clockSkewSeconds,
      choice: plan.run && choiceOf(plan.run),
      createRun: () => this.playPart(course, course.start) ?? drive(),
      // The harness's racers all start alike, so that their times compare.
      createRunFrom: role === 'person' || plan.cheat ? undefined : driveFrom,
      onMessage: (message) => {
        if (message.type === 'countdown') this.missed.length = 0;
        if (message.type === 'missed') this.missed.push(message.gate);
        plan.onMessage?.(message);
      },
    });
  }

  /** What a server's bot races from the next start on. With null it finds its own way. */
  cast(part: Part | null): void {
    if (!part && !this.part) return;
    this.part = part && { run: decodeRun(part.bytes), seconds: part.seconds };
    this.bot.changeTo(this.part ? choiceOf(this.part.run) : NO_CHOICE);
  }

  private playPart(whole: Course, start: Vector): Drive | null {
    if (!this.part) return null;
    const { run, seconds } = this.part;
    const course = courseFor(whole, run, start);
    // A run's own time also holds the frames that its game dropped.
    const stretch = stretchFor(run.states.at(-1)?.sim ?? seconds, seconds);
    const track = paced(course, trackFrom(whole, run, start), stretch);
    return new Drive(course, { opening: track[0], body: new RunBody(course, track) });
  }
}
