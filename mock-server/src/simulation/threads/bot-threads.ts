import { packCourse } from '../../course/packed-course.js';
import type { BotPlan, Venue } from '../linked-bot.js';
import { SimulatedLink } from '../network/simulated-link.js';
import type { Random } from '../random.js';
import type { PlannedBot } from '../room-bots.js';
import { BotThread } from './bot-thread.js';

const MAX_THREADS = 3;
const COURSES_REMEMBERED = 100;

/**
 * Runs a server's bots off the rooms' thread, since finding a way round a course takes seconds. The bots of one course
 * share a thread, and so one search. Another course gets another thread, where its search stops no racing bot.
 */
export class BotThreads {
  private threads: BotThread[] = [];
  private readonly byCourse = new Map<string, BotThread>();

  constructor(
    private readonly now: () => number,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** So that the first room's bots need not wait for a thread to start. */
  warmUp(): void {
    this.leastBusy();
  }

  readonly seat = (plan: BotPlan, venue: Venue, random: Random): PlannedBot => {
    const { name, cheat, network } = plan;
    const course = packCourse(venue.course);
    const link = new SimulatedLink(venue.scheduler, random.fork('link'), network);
    const seed = Math.floor(random.next() * 2 ** 32);
    const order = { name, cheat, room: venue.room, course, clockSkewSeconds: network.clockSkewSeconds, seed };
    return { plan, ...this.threadFor(course.key).seat(order, venue.shaper.through(link)) };
  };

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private threadFor(key: string): BotThread {
    const known = this.byCourse.get(key);
    if (known && !known.hasEnded) return known;
    if (this.byCourse.size >= COURSES_REMEMBERED) this.byCourse.clear();
    const thread = this.leastBusy();
    this.byCourse.set(key, thread);
    return thread;
  }

  private leastBusy(): BotThread {
    this.threads = this.threads.filter(({ hasEnded }) => !hasEnded);
    const [least] = this.threads.toSorted((a, b) => a.botCount - b.botCount);
    if (least && (least.botCount === 0 || this.threads.length >= MAX_THREADS)) return least;
    const thread = new BotThread(this.now, this.onError);
    this.threads.push(thread);
    return thread;
  }
}
