import type { Host } from '../host/host.js';
import { RaceRoom } from '../room/race-room.js';
import { InputError } from '../text/input-error.js';
import { asShown } from './bodies/survey.js';
import type { Bot } from './bot/bot.js';
import type { Cheat } from './cheats/cheats.js';
import { type BotPlan, LinkedBot, roleOf, type Venue } from './linked-bot.js';
import type { Network } from './network/network.js';
import { LAN } from './network/profiles.js';
import type { Random } from './random.js';
import type { Part } from './runs/casting.js';
import { type FindParts, RoomCast } from './runs/room-cast.js';
import { every, type Scheduler } from './scheduler.js';
import type { Shaper } from './shaping.js';

const TEND_SECONDS = 0.1;

export type SeatedBot = Pick<Bot, 'name' | 'racerId' | 'failure' | 'leave'>;

export interface PlannedBot {
  plan: BotPlan;
  bot: SeatedBot;
  cast(part: Part | null): void;
}

function seatOnThisThread(plan: BotPlan, venue: Venue, random: Random): PlannedBot {
  const course = asShown(venue.course);
  return new LinkedBot(plan, { ...venue, course }, roleOf(course, plan.cheat), random);
}

export interface RoomBotsOptions {
  host: Host;
  scheduler: Scheduler;
  shaper: Shaper;
  random: Random;
  /** How many honest bots each room has, while it has seats to spare. */
  count: number;
  network: Network | null;
  /** On a real clock, another thread must run them. */
  seatBot?: typeof seatOnThisThread;
  /** Left out by a server that keeps no runs. */
  findParts?: FindParts;
}

interface Company {
  kept: PlannedBot[];
  /** Added on demand, and not replaced when they go. */
  added: PlannedBot[];
  named: number;
  cast: RoomCast | undefined;
  /** The bots whose course the room has left. They come back for the next under their names, and so keep their ids. */
  displaced: { plan: BotPlan; list: 'kept' | 'added' }[];
}

const isPresent = ({ bot }: PlannedBot): boolean => bot.failure === null;

const honestOf = ({ kept, added }: Company): PlannedBot[] => [...kept, ...added].filter(({ plan }) => !plan.cheat);

/** The server's own bots. They join each room that has people, race its course, and go when it closes. */
export class RoomBots {
  private readonly companies = new WeakMap<RaceRoom, Company>();
  private readonly parts = new WeakMap<PlannedBot, Part | null>();
  private seated = 0;

  constructor(private readonly options: RoomBotsOptions) {
    every(options.scheduler, TEND_SECONDS, () => this.tend());
  }

  /** One more bot, which races from the room's next start. */
  add(roomName: string, cheat: Cheat | null = null, network?: Network): PlannedBot {
    const room = this.options.host.raceRoom(roomName);
    const name = JSON.stringify(roomName);
    if (cheat?.kind === 'best') {
      throw new InputError('The search of "best" would hold up every room. Run ghostline race --cheat best instead.');
    }
    if (!room) throw new InputError(`There is no race room ${name}. A room opens when its first player joins.`);
    if (room.needsGeometry) throw new InputError(`Room ${name} is still receiving its course. Try again in a moment.`);
    const company = this.companyOf(room);
    if (this.freeSeats(room, company) < 1) {
      const spare = company.kept.pop();
      if (!spare) throw new InputError(`Room ${name} is full. Start the server with a larger --room-size.`);
      // At once, since the newcomer's link may be faster than the one that a `leave` would take.
      const seated = this.options.host.seatsIn(roomName).find(({ seat }) => seat.id === spare.bot.racerId);
      if (seated) this.options.host.kick(seated, 'It made way for another bot.', this.options.scheduler.now());
      spare.bot.leave();
    }
    const bot = this.seat(room, company, cheat, network);
    company.added.push(bot);
    this.handOutParts(room, company);
    return bot;
  }

  private tend(): void {
    for (const room of this.options.host.rooms) {
      if (!(room instanceof RaceRoom) || room.needsGeometry) continue;
      if (this.options.count === 0 && !this.companies.has(room)) continue;
      const company = this.companyOf(room);
      const { count, scheduler } = this.options;
      company.cast?.advance(count + company.added.length, scheduler.now());
      if (company.cast?.isAwaited(scheduler.now())) continue;
      for (const { plan, list } of company.displaced.splice(0).slice(0, this.freeSeats(room, company))) {
        company[list].push(this.seatAs(plan, room));
      }
      const wanted = Math.min(count - company.kept.length, this.freeSeats(room, company));
      for (let index = 0; index < wanted; index++) company.kept.push(this.seat(room, company, null));
      this.handOutParts(room, company);
    }
  }

  /** A bot keeps its part through a race, and its ghost keeps its looks until the results are over. */
  private handOutParts(room: RaceRoom, company: Company): void {
    const parts = company.cast?.parts ?? [];
    for (const [index, planned] of honestOf(company).entries()) {
      const member = room.members.get(planned.bot.racerId ?? -1);
      const part = parts[index % parts.length] ?? null;
      const isFree = !this.parts.has(planned) || room.phase === 'lobby' || room.phase === 'results';
      if (isFree && this.parts.get(planned) !== part) {
        this.parts.set(planned, part);
        planned.cast(part);
      }
      if (member && room.phase !== 'results') room.roster.setPlaysRun(member, Boolean(this.parts.get(planned)));
    }
  }

  private companyOf(room: RaceRoom): Company {
    const { findParts } = this.options;
    const company = this.companies.get(room) ?? {
      kept: [],
      added: [],
      named: 0,
      displaced: [],
      cast: findParts && new RoomCast(room, findParts),
    };
    for (const list of ['kept', 'added'] as const) {
      const displaced = company[list].filter(({ bot }) => bot.failure?.code === 'course_mismatch');
      company.displaced.push(...displaced.map(({ plan }) => ({ plan, list })));
      company[list] = company[list].filter(isPresent);
    }
    this.companies.set(room, company);
    return company;
  }

  private freeSeats(room: RaceRoom, { kept, added }: Company): number {
    const onTheirWay = [...kept, ...added].filter(({ bot }) => bot.racerId === null);
    return room.capacity - (room.members.size - room.roster.spectators.length) - onTheirWay.length;
  }

  private seat(room: RaceRoom, company: Company, cheat: Cheat | null, network?: Network): PlannedBot {
    const name = `bot-${++company.named}${cheat ? ` (${cheat.label})` : ''}`;
    return this.seatAs({ name, cheat, network: network ?? this.options.network ?? LAN }, room);
  }

  private seatAs(plan: BotPlan, room: RaceRoom): PlannedBot {
    const { scheduler, shaper, random, seatBot = seatOnThisThread } = this.options;
    const { course } = room.courses.next.rules;
    return seatBot(plan, { scheduler, shaper, room: room.name, course }, random.fork(`bot ${this.seated++}`));
  }
}
