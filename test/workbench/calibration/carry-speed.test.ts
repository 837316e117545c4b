import { expect, test } from 'vitest';
import { calibrate } from '../../../mock-server/src/workbench/calibration/calibrate.js';
import { box, courseWith, FLOOR, play, TUNING, v } from '../../referee/scripted-racer.js';
import { asRace } from './plays.js';

const belts = [5, 15, 25, 35].map((x) => box(v(x, -1, 0), v(10, 2, 4), { kind: 'loose' }));
const course = courseWith([FLOOR, ...belts]);

function measuredOnBeltOf(beltSpeed) {
  const control = (racer) => {
    racer.velocity.x = TUNING.maxHorizontalSpeed + (racer.position.x < 40 ? beltSpeed : 0);
  };
  return calibrate([asRace({ course, states: play({ seconds: 16, control }) })]).tuning.maxCarrySpeed;
}

test('loose solids that carried nobody get no carry speed', () => {
  expect(measuredOnBeltOf(0)).toBe(0);
});

test.each([2, 6, 15])('a belt of %d m/s gets its speed, with a little room', (speed) => {
  expect(measuredOnBeltOf(speed)).toBeGreaterThan(speed);
  expect(measuredOnBeltOf(speed)).toBeLessThan(1.25 * speed + 1.2);
});
