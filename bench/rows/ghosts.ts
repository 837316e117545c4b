import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import type { Network } from '../../mock-server/src/simulation/network/network.js';
import { hoppingCircle, keyboardCar, type Path, pogo, slalomCar } from '../../test/sdk/ghosts/paths.js';
import { expand, type Frame, type Playback, score, scoreWithFreezes } from '../../test/sdk/ghosts/playback-plan.js';
import { atMost, type Figure, mean, percent, type RowOptions } from '../support/figure.js';
import { computeInGodot } from '../support/godot.js';
import { linksOf, shortName } from '../support/links.js';
import { loadPeer } from '../support/peers.js';

const PATHS: Record<string, Path> = {
  pogo,
  'hopping circle': hoppingCircle,
  'car in a slalom': slalomCar,
  'car under arrow keys': keyboardCar(1, 0.15),
};
const SEEDS = [1, 2, 3, 4];
const SECONDS = 60;
/** The peer takes a time below 1 ms for a share, so its clock starts late. */
const EPOCH_MS = 1e6;

interface Interpolator {
  serverTime: number;
  _timeOffset: number;
  interpolationBuffer: { set(milliseconds: number): void };
  snapshot: { add(snapshot: object): void };
  calcInterpolation(parameters: string): { state: { x: number; y: number; z: number }[] } | undefined;
}

interface Geckos {
  SnapshotInterpolation: { new (fps: undefined, config: object): Interpolator; Now(): number };
}

/** The same path and arrivals, with as many states as ours sent, evenly spaced, and ours' median delay. */
function playOnGeckos(ours: Playback): Playback {
  const { SnapshotInterpolation } = loadPeer<Geckos>('@geckos.io/snapshot-interpolation');
  const { ticks, steps, frames: times } = expand(ours.plan);
  const peer = new SnapshotInterpolation(undefined, { autoCorrectTimeOffset: false });
  // A perfect clock, since its own estimate takes every stall for a change of offset.
  peer._timeOffset = 0;
  peer.interpolationBuffer.set(1000 * score(ours).delaySeconds);
  const ticksSent = ours.states.map((_, index) => Math.round((index * (steps.length - 1)) / (ours.states.length - 1)));
  const frames: Frame[] = [];
  for (const time of times) {
    SnapshotInterpolation.Now = () => EPOCH_MS + 1000 * time;
    for (let tick = ticksSent[0]; tick !== undefined; tick = ticksSent[0]) {
      const { at: [x, y, z] = [], arrivals: [arrival = 0] = [] } = steps[tick] ?? {};
      if (arrival > time) break;
      peer.snapshot.add({ id: String(tick), time: EPOCH_MS + (1000 * tick) / ticks, state: [{ id: 1, x, y, z }] });
      ticksSent.shift();
    }
    const ghost = peer.calcInterpolation('x y z')?.state[0];
    const held = frames.at(-1);
    const sim = (peer.serverTime - EPOCH_MS) / 1000;
    if (ghost) frames.push({ time, sim, at: [ghost.x, ghost.y, ghost.z], starved: false, skips: 0 });
    else if (held) frames.push({ ...held, time, starved: true });
  }
  return { ...ours, frames };
}

function pooled(playbacks: Playback[]) {
  const scores = playbacks.map((playback) => ({ ...score(playback), ...scoreWithFreezes(playback) }));
  const rms = (key: 'movingMeters' | 'allMeters'): number => Math.sqrt(mean(scores.map((each) => each[key] ** 2)));
  const share = (key: 'jerkyShare' | 'frozenShare'): string => percent(mean(scores.map((each) => each[key])));
  const [moving, all] = [rms('movingMeters'), rms('allMeters')];
  return {
    moving,
    all,
    movingText: `${(100 * moving).toFixed(2)} cm, ${share('jerkyShare')} jerky`,
    allText: `${(100 * all).toFixed(2)} cm, ${share('frozenShare')} frozen`,
  };
}

async function compare(network: Network, name: string, path: Path): Promise<Figure[]> {
  const plans = SEEDS.map((seed) => ({ path, seconds: SECONDS, ...linksOf(network, seed, SECONDS + 30) }));
  const script = new URL('../../test/sdk/ghosts/playback.gd', import.meta.url);
  const results = await computeInGodot<Omit<Playback, 'plan'>>(script, plans.map(expand));
  const playbacks = plans.map((plan, index) => ({ plan, frames: [], states: [], ...results[index] }));
  const [ours, theirs] = [pooled(playbacks), pooled(playbacks.map(playOnGeckos))];
  return [
    {
      what: `Ghost error RMS, ${name}, ${shortName(network)}`,
      ours: ours.movingText,
      beside: `geckos: ${theirs.movingText}`,
      target: atMost(ours.moving, theirs.moving / 3, 'a third'),
    },
    {
      what: '  with frozen frames',
      ours: ours.allText,
      beside: `geckos: ${theirs.allText}`,
      target: atMost(ours.all, theirs.all, 'geckos'),
    },
  ];
}

export async function measureGhosts({ networks }: RowOptions): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const network of networks ?? [chooseNetwork('field')]) {
    for (const [name, path] of Object.entries(PATHS)) figures.push(...(await compare(network, name, path)));
  }
  return figures;
}
