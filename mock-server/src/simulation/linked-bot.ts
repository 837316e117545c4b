import type { Course } from '../course/course.js';
import type { Role } from '../seats/connection.js';
import { Bot, type BotOptions } from './bot/bot.js';
import { dialAcceptor } from './bot/dial.js';
import type { Driver } from './bot/driver.js';
import { needsPaceBots } from './bot/honest.js';
import { Run } from './bot/run.js';
import { searchBestRun } from './cheats/best/search.js';
import { TapedRun } from './cheats/best/taped-run.js';
import { type Cheat, createDriver } from './cheats/cheats.js';
import type { Network } from './network/network.js';
import { SimulatedLink } from './network/simulated-link.js';
import { protocolOneSampling } from './protocol-one.js';
import type { Random } from './random.js';
import type { Scheduler } from './scheduler.js';
import type { Shaper } from './shaping.js';

export interface BotPlan extends Pick<BotOptions, 'onMessage'> {
  name: string;
  cheat: Cheat | null;
  network: Network;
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

export const HOW_TO_RECORD = 'To record one, finish a race on "ghostline serve".';

/** Whether it glides, and so is only watched. Finding out may take a search of the whole course. */
export const isPaceBot = ({ cheat, createDriver }: Partial<BotPlan>, course: Course): boolean =>
  !cheat && !createDriver && needsPaceBots(course);

/** The role of a bot that a server seats. */
export const roleOf = (course: Course, cheat: Cheat | null): Role => (isPaceBot({ cheat }, course) ? 'pacer' : 'bot');

/** A bot in the server's own process, behind a link of its own. */
export class LinkedBot {
  readonly bot: Bot<Run | TapedRun>;
  readonly link: SimulatedLink;
  /** The gates that it was told it missed. */
  readonly missed: number[] = [];

  constructor(
    readonly plan: BotPlan,
    { scheduler, shaper, room, course, protocol }: Omit<Venue, 'shaper'> & { shaper: Pick<Shaper, 'through'> },
    role: Role,
    random: Random,
    mayReady?: () => boolean,
  ) {
    const driving = random.fork('driver');
    const sampling = protocol === 1 ? protocolOneSampling : undefined;
    this.link = new SimulatedLink(scheduler, random.fork('link'), plan.network);
    this.bot = new Bot<Run | TapedRun>({
      scheduler,
      room,
      course,
      mayReady,
      name: plan.name,
      dial: dialAcceptor(shaper.through(this.link), scheduler, role),
      clockSkewSeconds: plan.network.clockSkewSeconds,
      createRun: () =>
        plan.cheat?.kind === 'best'
          ? new TapedRun(course, searchBestRun(course, plan.cheat.factor, driving))
          : new Run(course, plan.createDriver?.() ?? createDriver(course, plan.cheat, driving), sampling),
      // The harness's racers all start alike, so that their times compare.
      createRunFrom:
        role === 'person' || plan.cheat
          ? undefined
          : (start) => new Run({ ...course, start }, createDriver(course, null, driving)),
      onMessage: (message) => {
        if (message.type === 'countdown') this.missed.length = 0;
        if (message.type === 'missed') this.missed.push(message.gate);
        plan.onMessage?.(message);
      },
    });
  }
}
