import { stateAt } from '../../mock-server/src/protocol/state.js';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { gateAt } from '../support/straight-course.js';
import { courseWith, FLOOR, TUNING, v } from './scripted-racer.js';

export const RUN_SPEED = TUNING.maxHorizontalSpeed;

/** A racer that a test steers by hand, with an enforcing referee. */
export function judged(boxes = [FLOOR], more = {}) {
  const course = courseWith(boxes, { tuning: TUNING, gates: [20, 40, 60].map((x) => gateAt(x)), ...more });
  const referee = new Referee({ course, enforced: true, stallCreditSeconds: 3 });
  let last = stateAt(course.start);
  const verdicts = referee.receive(last, 0);
  const racer = {
    referee,
    told: (type) => verdicts.filter((verdict) => verdict.type === type),
    faults: () => racer.told('violation').map(({ violation }) => violation.check),
    get passed() {
      return referee.progress.passed;
    },
    send(seconds, position, claims = {}) {
      const way = (axis) => (position[axis] - last.position[axis]) / seconds;
      const velocity = v(way('x'), way('y'), way('z'));
      last = { ...stateAt(position), sim: last.sim + seconds, cuts: last.cuts, velocity, ...claims };
      verdicts.push(...referee.receive(last, last.sim));
      return racer;
    },
    runTo(to, claims = {}, speed = RUN_SPEED) {
      const from = last.position;
      const seconds = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) / speed;
      const steps = Math.ceil(seconds / 0.1);
      for (let step = 1; step <= steps; step++) {
        const at = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        racer.send(seconds / steps, v(at('x'), at('y'), at('z')), claims);
      }
      return racer;
    },
    stay(seconds, claims = {}) {
      for (let step = 0; step < seconds / 0.1; step++) racer.send(0.1, last.position, claims);
      return racer;
    },
    cutTo: (position, claims = {}) =>
      racer.send(1 / 60, position, { cuts: (last.cuts + 1) % 4, velocity: v(), ...claims }),
  };
  return racer;
}
