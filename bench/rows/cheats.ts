import type { Course } from '../../mock-server/src/course/course.js';
import { searchBestRun } from '../../mock-server/src/simulation/cheats/best/search.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { type Box, road, vector, zone } from '../../test/simulation/best/courses.js';
import { gateAt } from '../../test/support/straight-course.js';
import type { Figure } from '../support/figure.js';

const EFFORT = 4;
const CARRYING = { maxCarrySpeed: 10 };
const SNUG = { maxBodySize: 2 };

/** Across the road, 30 m wide. */
const wall = (height: number, kind?: string, x = 30): Box => [vector(1, height, 30), vector(x, height / 2), kind];
const walled = road({ boxes: [wall(80)], tuning: SNUG });
const plain = road({ tuning: SNUG });
const boosted = (says: object): Course =>
  road({ zones: [zone(vector(10, 1), vector(2, 2, 2), { kind: 'boost', seconds: 1, ...says })], tuning: SNUG });
const described = boosted({ velocity: vector(22), mode: 'set', steerable: false, fade: 10 });
const teleporting = (tuning: object): Course =>
  road({ zones: [zone(vector(26), vector(4, 4, 1), { kind: 'teleporter', exit: vector(34) })], tuning });

/** A block beside the start shuttles 4 m along the road and back, at 10 m/s. */
function withRam(throws: boolean): Course {
  const course = road({ boxes: [[vector(1, 2, 1), vector(0, 1, 1)]], tuning: SNUG });
  const poses = [2, 6, 2].map((x) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, 0, 0]);
  course.geometry?.movers.push({ name: 'ram', seconds: 0.8, loops: true, throws, poses });
  Object.assign(course.geometry?.solids[1] ?? {}, { mover: 0 });
  return course;
}

/** Each gap, a course that has it, and either its twin without it or the seconds that fair play takes. */
const GAPS: [string, Course, Course | number][] = [
  ['the slack of the distance check', plain, 6],
  ['climbing a wall of 8 m', road({ boxes: [wall(8)], tuning: SNUG }), walled],
  ['floating over it with a false body', road({ boxes: [wall(8)] }), walled],
  ['going through a passable wall', road({ boxes: [wall(80, 'passable')], tuning: SNUG }), walled],
  ['appearing behind a wall at a respawn point', road({ boxes: [wall(80, 'fixed', 22)], tuning: SNUG }), walled],
  // A body of 0.5 m has 22 m/s from 8.5 m until 1 s after 11.5 m, and then slows down for 1.2 s.
  ['the edges of a pad that doubles the speed', described, 3.92],
  ['keeping the speed of a pad that does not say how it fades', boosted({ velocity: vector(12) }), described],
  ['a false body at a teleporter', teleporting({}), 5.1],
  ['a mover that may throw racers', withRam(true), withRam(false)],
  ['one loose crate', road({ boxes: [[vector(1, 1, 1), vector(8, 0.5, 3), 'loose']], tuning: CARRYING }), plain],
  ['no solids', road({ boxes: null, tuning: CARRYING }), plain],
  [
    'a move that needs no place: 20 m/s for 0.5 s in 3 s',
    road({ tuning: { ...SNUG, moves: [{ maxHorizontalSpeed: 20, duration: 0.5, cooldown: 3 }] } }),
    plain,
  ],
  [
    'cutting back from a trigger 20 m behind the start',
    road({
      boxes: [[vector(1, 80, 200), vector(19, 40), 'passable', [0]]],
      zones: [zone(vector(-20, 1), vector(1, 2, 1), { kind: 'door' })],
      tuning: SNUG,
    }),
    9.8,
  ],
  ['two more laps of 60 m through a single gate', road({ gates: [gateAt(60)], laps: 3, tuning: SNUG }), 18],
];

const times = new Map<Course, number>();

function bestSecondsOn(course: Course): number {
  if (!times.has(course)) {
    const { finishSim, findings } = searchBestRun(course, EFFORT, new Random(1));
    times.set(course, finishSim === null ? Number.NaN : findings.legs.reduce((sum, leg) => sum + leg.seconds, 0));
  }
  return times.get(course) as number;
}

/** What the cheat "best" gains by each gap that the referee leaves, mostly on a road of 60 m that takes 6 s. */
export async function measureCheats(): Promise<Figure[]> {
  return GAPS.map(([what, course, fair]) => {
    const fairSeconds = typeof fair === 'number' ? fair : bestSecondsOn(fair);
    const gain = fairSeconds - bestSecondsOn(course);
    return { what: `A cheat's gain: ${what}`, ours: `${gain.toFixed(2)} s`, beside: `of ${fairSeconds.toFixed(2)} s` };
  });
}
