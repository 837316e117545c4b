import { courseSchema } from '../../mock-server/src/course/course.js';
import { Host } from '../../mock-server/src/host/host.js';
import { DEFAULT_STREAM_DISTANCE_METERS } from '../../mock-server/src/relay/visibility.js';
import { TICK_MS } from '../../mock-server/src/server/ticking-clock.js';
import type { Body } from '../../mock-server/src/simulation/bodies/body.js';
import { Bot } from '../../mock-server/src/simulation/bot/bot.js';
import { type Dial, dialAcceptor } from '../../mock-server/src/simulation/bot/dial.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { LAN } from '../../mock-server/src/simulation/network/profiles.js';
import { SimulatedLink } from '../../mock-server/src/simulation/network/simulated-link.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { type Figure, kilobytesPerSecond } from '../support/figure.js';

const SPACING_METERS = 55;
const SPREADING_SECONDS = 100;
const MEASURED_SECONDS = 20;
const LOBBY_SECONDS = 10;
const TICK_RATE = 60;

const point = (x: number, y = 0) => ({ x, y, z: 0 });
const finish = { center: point(10_000), forward: point(1), up: point(0, 1), width: 9, height: 9, respawn: point(0) };
const course = courseSchema.parse({
  format: 'ghostline-course',
  version: 1,
  name: 'long',
  tickRate: TICK_RATE,
  start: point(0),
  gates: [finish],
});

/** All leave from one spot, pull apart, and then keep their places. */
function hopper(index: number): Body {
  const hopSeconds = 0.7 + 0.003 * index;
  return {
    place: () => {},
    step(tick) {
      const sim = tick / TICK_RATE;
      const phase = sim % hopSeconds;
      const lead = index * SPACING_METERS * Math.min(1, sim / SPREADING_SECONDS);
      return { position: point(9 * sim + lead, 10 * phase * (hopSeconds - phase)), grounded: phase < 1 / TICK_RATE };
    },
  };
}

const frameBytes = ({ length }: Uint8Array): number => length + (length < 126 ? 2 : 4);

/** What the mean client is sent in a second, with WebSocket framing. */
function bytesDown(racers: number, streamDistanceMeters: number | null): number {
  const scheduler = new VirtualScheduler();
  const random = new Random(1);
  const host = new Host({ racers, streamDistanceMeters, alarm: scheduler.at.bind(scheduler) });
  const shaper = new Shaper(host, scheduler, random, null);
  every(scheduler, TICK_MS / 1000, () => host.advance(scheduler.now()));
  let bytes = 0;
  const bots = Array.from({ length: racers }, (_, index) => {
    const plainDial = dialAcceptor(shaper.through(new SimulatedLink(scheduler, random, LAN)), scheduler);
    const dial: Dial = (listener) =>
      plainDial({
        closed: () => listener.closed(),
        receive(message) {
          bytes += frameBytes(message);
          listener.receive(message);
        },
      });
    const createRun = (): Drive => new Drive(course, { body: hopper(index) });
    return new Bot({ scheduler, dial, room: 'big', name: `racer-${index + 1}`, course, createRun });
  });
  scheduler.runUntil(LOBBY_SECONDS + SPREADING_SECONDS);
  bytes = 0;
  scheduler.runUntil(scheduler.now() + MEASURED_SECONDS);
  if (bots.some(({ run, failure }) => !run || failure)) throw new Error('A racer of the big room dropped out.');
  return bytes / racers / MEASURED_SECONDS;
}

export async function measureStreaming(): Promise<Figure[]> {
  const streamed = bytesDown(100, DEFAULT_STREAM_DISTANCE_METERS);
  const small = bytesDown(8, null);
  const line = { what: 'Bytes down, streamed room of 100', ours: kilobytesPerSecond(streamed) };
  return [
    {
      ...line,
      beside: `room of 8: ${kilobytesPerSecond(small)}`,
      target: { text: '≤ 1.25× the room of 8', isMet: streamed <= 1.25 * small },
    },
    { ...line, beside: `not streamed: ${kilobytesPerSecond(bytesDown(100, null))}` },
  ];
}
