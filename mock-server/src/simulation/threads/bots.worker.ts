import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Course } from '../../course/course.js';
import { type PackedCourse, unpackCourse } from '../../course/packed-course.js';
import type { Acceptor, Connection } from '../../seats/connection.js';
import { asShown } from '../bodies/survey.js';
import { LinkedBot, roleOf } from '../linked-bot.js';
import { LAN } from '../network/profiles.js';
import { Random } from '../random.js';
import { startRealClock } from '../real-clock.js';
import { every, RealScheduler } from '../scheduler.js';
import { type BotOrder, type FromBots, type ToBots, traffic } from './messages.js';

const COURSES_KEPT = 4;
const SWEEP_SECONDS = 0.1;
/** Between two bots' hellos. Those that waited for one search would otherwise reach the rooms' thread in a heap. */
const SEATING_SECONDS = 0.005;

const port = parentPort as MessagePort;
const post = (message: FromBots): void => port.postMessage(message);
const scheduler = new RealScheduler(startRealClock(), (error) => post({ type: 'error', error }));
const bots = new Map<number, LinkedBot>();
/** Of the bots that are not seated yet, oldest first. */
const orders = new Map<number, BotOrder>();
let isSeating = false;
const lines = new Map<number, Connection>();
/** The last one used comes last. What bots find out about a course stays with its object, for every room. */
const courses = new Map<string, Course>();
let lastLine = 0;

function courseOf(packed: PackedCourse): Course {
  const course = courses.get(packed.key) ?? unpackCourse(packed);
  courses.delete(packed.key);
  courses.set(packed.key, course);
  if (courses.size > COURSES_KEPT) courses.delete(courses.keys().next().value as string);
  return course;
}

/** The rooms' thread, which also holds the bot's simulated link. */
function serverFor(bot: number): Acceptor {
  return {
    accept(connection, _now, role) {
      const line = ++lastLine;
      lines.set(line, connection);
      post({ type: 'dial', bot, line, role });
      return {
        receive: (bytes) => post(traffic(line, bytes)),
        closed: () => lines.delete(line) && post(traffic(line, null)),
      };
    },
  };
}

function seat(id: number, { name, cheat, room, course: packed, clockSkewSeconds, seed, part = null }: BotOrder): void {
  const course = asShown(courseOf(packed));
  const bot = new LinkedBot(
    {
      name,
      cheat,
      network: { ...LAN, clockSkewSeconds },
      onMessage: (message) => message.type === 'welcome' && post({ type: 'seated', bot: id, racerId: message.racerId }),
    },
    { scheduler, shaper: { through: () => serverFor(id) }, room, course },
    roleOf(course, cheat),
    new Random(seed),
  );
  bots.set(id, bot);
  bot.cast(part);
}

function seatNext(): void {
  const [next] = orders;
  isSeating = next !== undefined;
  if (!next) return;
  orders.delete(next[0]);
  try {
    seat(...next);
  } finally {
    scheduler.at(scheduler.now() + SEATING_SECONDS, seatNext);
  }
}

function deliver(line: number, bytes: Uint8Array | null): void {
  const connection = lines.get(line);
  if (bytes) connection?.send(bytes);
  else if (lines.delete(line)) connection?.drop();
}

port.on('message', (message: ToBots) => {
  if (message.type === 'traffic') deliver(message.line, message.bytes);
  else if (message.type === 'seat') {
    orders.set(message.bot, message.order);
    if (!isSeating) seatNext();
  } else if (message.type === 'cast') {
    const order = orders.get(message.bot);
    if (order) order.part = message.part;
    else bots.get(message.bot)?.cast(message.part);
  } else {
    orders.delete(message.bot);
    bots.get(message.bot)?.bot.leave();
    bots.delete(message.bot);
  }
});

every(scheduler, SWEEP_SECONDS, () => {
  for (const [
    id,
    {
      bot: { failure },
    },
  ] of bots)
    if (failure && bots.delete(id)) post({ type: 'failed', bot: id, failure });
});
