import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../../mock-server/src/course/vector.js';
import { Random } from '../../../mock-server/src/simulation/random.js';
import { RoomBots } from '../../../mock-server/src/simulation/room-bots.js';
import { castParts, stretchFor } from '../../../mock-server/src/simulation/runs/casting.js';
import { every, VirtualScheduler } from '../../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../../mock-server/src/simulation/shaping.js';
import { gateAt, SPEED, straightOutline, WALKER, walking } from '../../support/straight-course.js';
import { storingVenue } from '../../workbench/recorded.js';

const runOf = (playerId, seconds, className = '') => ({ playerId, className, seconds, bytes: { seconds, className } });
const timeOf = ({ bytes, seconds }) => bytes.seconds * stretchFor(bytes.seconds, seconds);

test('each person gets bots of their class, on different runs near their own pace', () => {
  const others = [40, 41, 42, 58, 60, 61, 63, 64, 90].map((seconds) => runOf('other', seconds));
  const runs = [runOf('slow', 60), runOf('slow', 59), runOf('slow', 99), runOf('kart', 30, 'kart'), ...others];
  const people = [runOf('slow'), runOf('kart', 0, 'kart')];
  const property = fc.property(fc.nat(), (seed) => {
    const parts = castParts(runs, people, 8, new Random(seed));
    const [plain, karts] = ['', 'kart'].map((name) => parts.filter(({ bytes }) => bytes.className === name));
    expect(new Set(plain.map(({ bytes }) => bytes)).size).toBe(4);
    expect(new Set(karts.map(timeOf)).size).toBe(4);
    const shares = [...plain.map((part) => timeOf(part) / 60), ...karts.map((part) => timeOf(part) / 30)];
    expect(Math.min(...shares)).toSatisfy((share) => share > 0.96 && share < 1);
    expect(Math.max(...shares)).toSatisfy((share) => share > 1.03 && share < 1.08);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

/** A server's rooms, bots and storage, on a clock that waits for the database. */
function serve(folder?: string) {
  const stage = storingVenue({ folder, botsPerRoom: 3 });
  const { venue, data } = stage;
  const [scheduler, random] = [new VirtualScheduler(), new Random(1)];
  let asked: Promise<unknown> | null = null;
  const findParts = (course, people, bots) => (asked = data.results.ask('botParts', course, people, bots, 1));
  const shaper = new Shaper(venue.host, scheduler, random, null);
  new RoomBots({ host: venue.host, scheduler, shaper, random, count: 3, network: null, findParts });
  scheduler.at(0.05, () => every(scheduler, 0.05, () => venue.run(scheduler.now() - venue.now)));
  async function race(person) {
    const before = venue.reports.length;
    person.inbox = person.inbox.filter(({ type }) => type !== 'ghosts');
    person.ready();
    while (venue.reports.length === before && scheduler.now() < 300) {
      scheduler.runUntil(scheduler.now() + 0.1);
      await Promise.allSettled([asked, data.results.settled()]);
    }
    const { racers } = person.all('lobby').findLast(({ phase }) => phase === 'racing');
    const results = venue.reports.at(-1).racers;
    return racers
      .filter(({ bot }) => bot)
      .map((bot) => ({ ...bot, ...results.find(({ id }) => id === bot.id), states: person.statesOf(bot) }));
  }
  return { ...stage, race };
}

const GRID = [0, 1, 2, 3].map((slot) => ({ x: -slot, y: 0, z: slot / 2 }));
const outline = (more) => straightOutline({ version: 2, grid: GRID, ...more });
/** It swings out between the first two gates, where a gliding bot goes straight. */
const swerving = (sim) => {
  const z = sim > 2 && sim < 4 ? 3 * Math.sin((Math.PI * (sim - 2)) / 2) ** 2 : 0;
  return walking(sim, { z, racerState: 7, values: Uint8Array.of(0, 1, 9) });
};
const widestOf = ({ states }) => Math.max(...states.filter(({ sim }) => sim > 2).map(({ position }) => position.z));

test('bots glide until the course has been driven, and then race that run, also after a restart and a new tuning', async () => {
  const first = serve();
  const ada = Object.assign(first.venue.join({ outline: outline(), playerData: '{"hat":1}' }), { path: swerving });
  expect(await first.race(ada)).toMatchObject(Array(3).fill({ playsRun: false, outcome: 'finished' }));
  const rematch = await first.race(ada);
  await first.data.close();

  const second = serve(first.folder);
  const tuning = { ...WALKER, maxHorizontalSpeed: 1.2 * SPEED };
  const bo = second.venue.join({ outline: outline({ tuning }), name: 'Bo', playerId: 'bo' });
  for (const bots of [rematch, await second.race(bo)]) {
    expect(bots).toMatchObject(Array(3).fill({ playsRun: true, outcome: 'finished', violations: [] }));
    expect(new Set(bots.map(({ time }) => time.toFixed(1))).size).toBe(3);
    for (const [index, bot] of bots.entries()) {
      expect(Math.abs(bot.time - 6)).toBeLessThan(0.5);
      expect(widestOf(bot)).toBeCloseTo(3, 0);
      expect(distance(bot.states[0].position, GRID[index + 1])).toBeLessThan(0.01);
      expect(bot.states[5]).toMatchObject({ racerState: 7, values: expect.any(Uint8Array) });
    }
  }
  expect(bo.all('profile').map(({ playerData }) => playerData)).toEqual(Array(3).fill('{"hat":1}'));

  const gliding = Array(3).fill({ playsRun: false, outcome: 'finished' });
  const moved = second.venue.join({ room: 'moved', outline: outline({ gates: [20, 45, 60].map((x) => gateAt(x)) }) });
  expect(await second.race(moved)).toMatchObject(gliding);
  const released = second.venue.join({ room: 'released', outline: straightOutline(), version: 2 });
  expect(await second.race(released)).toMatchObject(gliding);
  expect([...first.warnings, ...second.warnings]).toEqual([]);
});
