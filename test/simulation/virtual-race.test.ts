import { expect, test } from 'vitest';
import { createDriver } from '../../mock-server/src/simulation/cheats/cheats.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { gainOf, planRace, racersOf, skyway, stateLog, wronged } from './races.js';

function raceWith(seconds, fault, options) {
  const heard = [];
  const race = planRace({ network: 'field', bot: { onMessage: (message) => heard.push(message) }, ...options });
  const [racer] = race.cue(seconds, 'bot-1', fault).run().racers;
  return { racer, heard: (type) => heard.filter((message) => message.type === type) };
}

const everyGate = Array.from({ length: skyway.laps * skyway.gates.length }, (_, index) => index + 1);

test('a seed gives the same race again, and another seed another', () => {
  const race = (seed) => racersOf({ bots: 2, cheats: ['hover'], network: 'rough', seed });
  expect(race(7)).toEqual(race(7));
  expect(race(7)).not.toEqual(race(8));
});

test('protocol 1 harms nobody on a clean link with a true clock', () => {
  expect(wronged(racersOf({ bots: 4, protocol: 1 }))).toEqual([]);
});

test('one violation at a 600 ms round trip, with states in flight, costs exactly one strike', () => {
  const jumpsOnce = () => {
    const { body } = createDriver(skyway, null, new Random(1));
    let offset = 0;
    const place = (position) => {
      offset = 0;
      body.place(position);
    };
    const step = (tick, passed) => {
      if (tick === 300) offset = -10;
      const moved = body.step(tick, passed);
      return moved === 'fallen' ? moved : { ...moved, position: { ...moved.position, z: moved.position.z + offset } };
    };
    return { body: { place, step } };
  };
  const [racer] = racersOf({ network: 'satellite', bot: { createDriver: jumpsOnce } });
  expect(racer).toMatchObject({ outcome: 'finished', strikes: 1, corrections: 1 });
});

test.each([10, 25])(
  'an uplink stalled for %i s costs no strike and no time, and every checkpoint counts',
  (seconds) => {
    const { racer, heard } = raceWith(8, ({ link }) => link.stall(seconds, 'up'));
    expect(wronged([racer])).toEqual([]);
    expect(Math.abs(gainOf(racer))).toBeLessThan(0.01);
    expect(heard('checkpoint').map(({ passed }) => passed)).toEqual(everyGate);
    expect(heard('welcome').length).toBeGreaterThan(1);
  },
);

test('after an outage of 120 s every crossing counts, with its true time', () => {
  const course = { ...skyway, laps: 5, timeLimitSeconds: 600 };
  const calm = raceWith(0, () => {}, { course });
  const cut = raceWith(10, ({ link }) => link.cut(120), { course });
  expect(wronged([cut.racer])).toEqual([]);
  expect(cut.heard('welcome')).toHaveLength(2);
  expect(cut.racer.time).toBeCloseTo(calm.racer.time, 2);
  const times = ({ heard }) => heard('checkpoint').map(({ time }) => time);
  expect(times(cut)).toEqual(times(calm).map((time) => expect.closeTo(time, 1)));
});

test('a finish inside an outage is credited only the stall credit, and flagged', () => {
  const { racer } = raceWith(50, ({ link }) => link.cut(40));
  expect(racer).toMatchObject({ outcome: 'finished', strikes: 0, stalled: true });
  expect(racer.time).toBeGreaterThan(87);
  expect(racer.time).toBeLessThan(89);
});

test('a bot gives up when an outage outlasts its seat', () => {
  const race = planRace({ bots: 2, course: { ...skyway, laps: 6, timeLimitSeconds: 600 } });
  const [lost, other] = race.cue(5, 'bot-1', ({ link }) => link.cut(140)).run().racers;
  expect([lost.outcome, other.outcome]).toEqual(['dnf', 'finished']);
});

test.each([
  ['until it has caught up', ({ elapsed, sim }) => (elapsed < 10 ? 0 : elapsed - sim > 0.02 ? 2 : 1)],
  ['for good', ({ elapsed }) => (elapsed < 10 ? 0 : 2)],
])('a bot that idles for 10 s, then runs at 2× %s, does no better than racing honestly', (_, clockRate) => {
  const race = (trick) => {
    const driver = () => ({ ...createDriver(skyway, null, new Random(3)), ...trick });
    return racersOf({ network: 'field', bot: { createDriver: driver } })[0];
  };
  expect(race({ clockRate, forgeLag: () => 0 }).time ?? Infinity).toBeGreaterThanOrEqual(race({}).time);
});

test('a skipper hears which gate it missed as it passes it', () => {
  const log = stateLog();
  const told = [];
  const onMessage = ({ type, gate }) => type === 'missed' && told.push({ gate, position: log.states.at(-1).position });
  racersOf({ bots: 0, cheats: ['skip'], observers: [log], bot: { onMessage } });
  const [{ gate, position }] = told;
  const { center, forward } = skyway.gates[gate];
  expect(Math.abs((position.x - center.x) * forward.x + (position.z - center.z) * forward.z)).toBeLessThan(2);
});

test.each(['teleport', 'speed', 'clock:1.005', 'hover', 'fly', 'air-jump'])(
  'unpunished, %s is faster than the same bot with no trick',
  (cheat) => {
    const trueTime = (kind) => racersOf({ bots: 0, cheats: [kind], mode: 'watch', seed: 2 })[0].trueTime ?? Infinity;
    expect(trueTime(cheat)).toBeLessThan(trueTime('speed:1'));
  },
);

test('bots race again after the results', () => {
  const reports = [];
  const race = planRace({ bots: 2, observers: [{ raceEnded: (report) => reports.push(report) }] });
  race.scheduler.runUntil(400, () => reports.length === 2);
  expect(reports.flatMap(({ racers }) => racers.map(({ outcome }) => outcome))).toEqual(Array(4).fill('finished'));
});

test.each([0.3, 1, 2])(
  'a bot whose link goes down for 45 s, %f s after it dials, still races, and is told why it lost time',
  (at) => {
    const race = planRace({ bots: 2 });
    race.scheduler.at(at, () => race.racers.get('bot-2').link.stall(45, 'both'));
    const racers = race.run().racers;
    expect(wronged(racers)).toEqual([]);
    const late = racers[1];
    if (gainOf(late) < -0.1) expect(late.reason).toMatch(/^You set off [\d.]+ s after the start/);
  },
);

test('a time that lasting lag raised says so', () => {
  const drops = () => ({
    ...createDriver(skyway, null, new Random(3)),
    clockRate: ({ elapsed }) => +(elapsed > 1),
    forgeLag: () => 0,
  });
  const [racer] = racersOf({ bot: { createDriver: drops } });
  expect(racer.reason).toMatch(/stayed behind the race clock after the finish, which cost 0\.\d\d s/);
});
