import type { Tuning } from '../../course/tuning.js';
import { steeredBetween } from '../../referee/steering.js';
import { STEADY_SECONDS } from './jumping.js';
import type { Sample } from './samples.js';
import { quantile, type Reading } from './statistics.js';

/** In m/s within one physics step. */
const TURN_SPEED = 2;
/** With this many such turns, and one for every ten flights, they are the controller's and no bumps. */
const LEAST_TURNS = 5;
const TURNS_A_FLIGHT = 0.1;

const steeredIn = ({ previous, next }: Sample): number => steeredBetween(previous.velocity, next.velocity);
const accelerations = (samples: Sample[]): Reading[] =>
  samples.map((sample) => [steeredIn(sample) / sample.seconds, 1]);

/** How hard the racer steers in the air. Tokens would pay for the turns of one calm run, and not for a lively one. */
export function airControlIn(samples: Sample[], { maxHorizontalSpeed }: Tuning): number {
  const free = samples.filter(({ isSupported, lift, speed }) => !isSupported && !lift && speed <= maxHorizontalSpeed);
  const turns = free.filter(
    (sample) => sample.seconds * sample.run.course.tickRate < 1.5 && steeredIn(sample) > TURN_SPEED,
  );
  const flights = new Set(free.map(({ flight }) => flight)).size;
  if (turns.length >= Math.max(LEAST_TURNS, TURNS_A_FLIGHT * flights)) return quantile(accelerations(turns), 0.5) ?? 0;
  return quantile(accelerations(free.filter(({ seconds }) => seconds >= STEADY_SECONDS)), 0.98) ?? 0;
}
