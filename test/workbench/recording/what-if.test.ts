import { expect, test } from 'vitest';
import { defaultCourse } from '../../../mock-server/src/simulation/default-course.js';
import { replayWithTuning } from '../../../mock-server/src/workbench/recording/what-if.js';
import { recordBots } from '../recorded.js';

const { tuning } = defaultCourse();
const gist = ({ racers }) =>
  racers.map(({ outcome, time, strikes, corrections, firstStrikeAt }) => ({
    outcome,
    time,
    strikes,
    corrections,
    firstStrikeAt,
  }));

test('under the recorded limits, the verdicts are the recorded ones', async () => {
  const cheats = [null, 'speed', 'teleport', 'hover', 'clock', 'respawn-ahead', 'wall-clip'];
  const { races, recorded } = await recordBots(cheats);
  expect(gist(replayWithTuning(recorded[0], tuning).lines)).toEqual(gist(races[0]));
});

test('looser limits take back strikes, and do not punish the corrections that the racer obeyed', async () => {
  const { races, recorded } = await recordBots(['speed:1.3']);
  expect(races[0].racers[0]).toMatchObject({ outcome: 'disqualified', corrections: 2 });
  const loose = { ...tuning, maxHorizontalSpeed: 100, airControl: 1000, impulseTokens: 100 };
  const [racer] = replayWithTuning(recorded[0], loose).lines.racers;
  expect(racer).toMatchObject({ outcome: 'dnf', strikes: 0, violations: [], reason: expect.stringMatching('unknown') });
});

test('a game that freezes its racer in the air once it is disqualified gets no strike for that', async () => {
  const { races, recorded } = await recordBots(['speed:1.3', null]);
  const [race] = recorded;
  const { at, sim } = races[0].racers[0].violations.at(-1);
  const last = race.inputs.findLast((input) => input.racerId === 1 && input.state?.sim === sim);
  const { position } = last.state;
  const hanging = { ...last.state, position: { ...position, y: position.y + 3 }, velocity: { x: 0, y: 0, z: 0 } };
  const frozen = Array.from({ length: 50 }, (_, step) => {
    const seconds = 0.5 + step / 10;
    return { ...last, at: last.at + seconds, state: { ...hanging, sim: sim + seconds } };
  });
  const others = race.inputs.filter((input) => input.racerId !== 1 || input.at <= at);
  const inputs = [...others, ...frozen].sort((a, b) => a.at - b.at);
  const loose = { ...tuning, maxHorizontalSpeed: 100, airControl: 1000, impulseTokens: 100 };
  expect(replayWithTuning({ ...race, inputs }, loose).lines.racers[0]).toMatchObject({
    outcome: 'dnf',
    violations: [],
  });
});

test('tighter limits strike a racer that was never corrected, a second apart, until it is disqualified', async () => {
  const { races, recorded } = await recordBots([null], { mode: 'watch' });
  expect(races[0].racers[0]).toMatchObject({ outcome: 'finished', strikes: 0 });
  const tight = { ...tuning, maxHorizontalSpeed: tuning.maxHorizontalSpeed / 2 };
  const [racer] = replayWithTuning(recorded[0], tight).lines.racers;
  expect(racer).toMatchObject({ outcome: 'disqualified', strikes: 3, corrections: 2, time: null, place: null });
  const [first, second] = racer.violations;
  expect(second.sim - first.sim).toBeGreaterThanOrEqual(1);
});
