import { courseSchema } from '../../../mock-server/src/course/course.js';
import { decodeRun, encodeRun } from '../../../mock-server/src/run/run-format.js';
import { PaceBody } from '../../../mock-server/src/simulation/bodies/pace-body.js';
import { chooseNetwork } from '../../../mock-server/src/simulation/network/choose-network.js';
import { runsOfRace } from '../../../mock-server/src/workbench/run-files.js';
import { recordBots } from '../../workbench/recorded.js';

const CAR = { maxHorizontalSpeed: 40, maxRiseSpeed: 15, maxFallSpeed: 50, gravity: 9.8, airControl: 1 };
const FIELD = [0, -1, 0, 600, 2, 600];
/** The road bends round this. */
const BLOCK = [0, 4, -140, 30, 8, 10];

/** Boxes are [x, y, z, width, height, depth]. */
export function carCourse(moreBoxes = [], more = {}) {
  const boxes = [FIELD, BLOCK, ...moreBoxes];
  const gate = (z) => ({
    ...{ center: { x: 0, y: 2, z }, forward: { x: 0, y: 0, z: -1 }, up: { x: 0, y: 1, z: 0 } },
    ...{ width: 10, height: 5, respawn: { x: 0, y: 0.5, z } },
  });
  return courseSchema.parse({
    ...{ format: 'ghostline-course', version: 2, name: 'quarry', tickRate: 60, timeLimitSeconds: 60, tuning: CAR },
    start: { x: 0, y: 0.5, z: 0 },
    body: { radius: 1, below: 0.5, above: 0.5 },
    gates: [-80, -200, -260].map(gate),
    geometrySummary: { solids: boxes.length, movers: 0, originSum: { x: 0, y: 0, z: 0 }, sizeSum: 0 },
    geometry: {
      shapes: boxes.map(([, , , x, y, z]) => ({ type: 'box', size: { x, y, z } })),
      solids: boxes.map(([x, y, z], shape) => ({ shape, transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z] })),
      movers: [],
    },
    ...more,
  });
}

export const WALL_ACROSS = [0, 4, -230, 600, 8, 4];

/** The runs of a race of bots, as they come out of their files. */
export async function runsOfBots(count, plan) {
  const { recorded } = await recordBots(Array(count).fill(null), { network: 'lan', ...plan });
  return runsOfRace(recorded[0]).map(({ run }) => decodeRun(encodeRun(run)));
}

export async function carRun(course = carCourse()) {
  const createDriver = () => ({ body: new PaceBody(course, { slowness: 0, lane: 0 }) });
  const racers = [{ name: 'Ada', cheat: null, network: chooseNetwork('lan'), createDriver }];
  return (await runsOfBots(1, { course, racers }))[0];
}
