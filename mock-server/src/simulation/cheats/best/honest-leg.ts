import { respawnPoint } from '../../../course/course.js';
import { horizontalLength, scale, subtract, type Vector } from '../../../course/vector.js';
import { drawSkill } from '../../bodies/skill.js';
import { honestBody } from '../../bot/honest.js';
import type { Random } from '../../random.js';
import type { Outcome } from './attempt.js';
import { type Arena, Pilot } from './pilot.js';
import { PLAIN } from './style.js';

const STILL: Vector = { x: 0, y: 0, z: 0 };

/** The last resort: it respawns, and races one leg as the best honest bot would. */
export function raceHonestly(arena: Arena, from: Outcome, latestSim: number, random: Random): Outcome {
  const { course } = arena;
  const pilot = new Pilot(arena, PLAIN, from);
  const passed = pilot.tape?.passed ?? 0;
  const body = honestBody(course, { ...drawSkill(random), slowness: 0 }, random);
  let tick = pilot.tape ? Math.floor(pilot.pose.sim * course.tickRate) + 2 : 0;
  const moveTo = (position: Vector, velocity: Vector, grounded: boolean, isCut: boolean): boolean =>
    pilot.moveTo({ ...pilot.pose, sim: tick / course.tickRate, position, velocity, isAirborne: !grounded }, isCut);
  const respawn = (): boolean => {
    body.place(respawnPoint(course, passed));
    return moveTo(respawnPoint(course, passed), STILL, false, pilot.tape !== null);
  };
  let isAccepted = respawn();
  while (isAccepted && pilot.tape?.passed === passed && pilot.pose.sim < latestSim) {
    const step = body.step(++tick, passed);
    if (step === 'fallen') isAccepted = respawn();
    else {
      const velocity = step.cut ?? scale(subtract(step.position, pilot.pose.position), course.tickRate);
      isAccepted = moveTo(step.position, velocity, step.grounded, step.cut !== undefined);
    }
  }
  const speed = horizontalLength(pilot.pose.velocity);
  return {
    ...pilot.now,
    isThrough: (pilot.tape?.passed ?? 0) > passed,
    speed,
    topSpeed: speed,
    tricks: ['honest hops'],
  };
}
