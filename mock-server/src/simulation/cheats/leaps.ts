import { gateAfter } from '../../course/course.js';
import { add, scale, type Vector } from '../../course/vector.js';
import type { Body, Step } from '../bodies/body.js';
import { pointInGate } from '../bodies/gate-aim.js';
import { raise } from '../bodies/terrain.js';
import { bodyOf, type Entry, HONEST_SECONDS } from './entry.js';

/** An honest body that is moved on by `leap` every little while. */
function leaping(entry: Entry, leap: (passed: number) => Step): Body {
  const { course } = entry;
  const body = bodyOf(entry);
  let honestTicks = 0;
  const place = (position: Vector): void => {
    honestTicks = 0;
    body.place(position);
  };
  return {
    place,
    step(tick, passed) {
      const isRacing = passed < course.laps * course.gates.length;
      if (++honestTicks <= HONEST_SECONDS * course.tickRate || !isRacing) return body.step(tick, passed);
      const step = leap(passed);
      place(step.position);
      return step;
    },
  };
}

/** Appears just before its next gate, and owns up to no cut. */
export function teleporting(entry: Entry): Body {
  return leaping(entry, (passed) => {
    const gate = gateAfter(entry.course, passed);
    return { position: raise(add(pointInGate(gate, 0), scale(gate.forward, -1)), 0.5), grounded: false };
  });
}

/** Claims a respawn at the checkpoint that it has yet to reach, as the reference design allowed. */
export function respawningAhead(entry: Entry): Body {
  return leaping(entry, (passed) => ({
    position: gateAfter(entry.course, passed).respawn,
    grounded: false,
    cut: { x: 0, y: 0, z: 0 },
  }));
}
