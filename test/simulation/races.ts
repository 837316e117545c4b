import { parseCheat } from '../../mock-server/src/simulation/cheats/cheats.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { VirtualRace } from '../../mock-server/src/simulation/virtual-race.js';

export const skyway = defaultCourse();

/** Every profile, and the `UP,DOWN` traces that TRACES lists with spaces between. */
export const NETWORKS = [
  ...['lan', 'field', 'mild', 'rough', 'brutal', 'tunnel', 'handover'],
  ...(process.env.TRACES?.split(' ') ?? []),
];

/** A race that has not run yet. Its racers are bot-1 and so on: the honest ones, then the cheats. */
export function planRace({
  bots = 1,
  cheats = [],
  network = 'lan',
  course = skyway,
  seed = 1,
  bot = {},
  ...rest
} = {}) {
  const racers = [...Array(bots).fill(null), ...cheats.map(parseCheat)].map((cheat, index) => ({
    name: `bot-${index + 1}`,
    cheat,
    network: typeof network === 'string' ? chooseNetwork(network) : network,
    ...bot,
  }));
  return new VirtualRace({ course, seed, racers, ...rest });
}

export const racersOf = (options) => planRace(options).run().racers;

/** The racers of so many races, each with its race's seed. */
export function racersOver(seeds, options) {
  return Array.from({ length: seeds }, (_, index) => index + 1).flatMap((seed) =>
    racersOf({ ...options, seed }).map((racer) => ({ ...racer, seed })),
  );
}

export const wronged = (racers) =>
  racers.filter((racer) => racer.outcome !== 'finished' || racer.violations.length > 0);
export const gainOf = (racer) => racer.trueTime - racer.time;

/** An observer that keeps every accepted state. */
export function stateLog() {
  const states = [];
  return { states, stateAccepted: (_racer, state) => void states.push(state) };
}
