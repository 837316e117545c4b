import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import type { Network } from '../../mock-server/src/simulation/network/network.js';
import { arrival, type Link } from '../../test/sdk/ghosts/links.js';
import { atMost, type Figure, quantile, type RowOptions } from '../support/figure.js';
import { computeInGodot } from '../support/godot.js';
import { linksOf, shortName } from '../support/links.js';
import { loadPeer } from '../support/peers.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SECONDS = 120;
/** By then timesync has finished its first round. */
const SCORED_FROM_SECONDS = 20;
const FPS = 60;
const PING_SECONDS = 0.5;
/** Requests in one round of timesync: its default, and more. The best one counts. */
const REPEATS = [5, 10, 20];

interface Sample {
  time: number;
  error: number;
}

interface Timesync {
  offset: number;
  send(to: string, request: { id: number }): Promise<void>;
  receive(reply: object): void;
  sync(): Promise<void>;
  on(event: 'change', hear: (offsetMs: number) => void): void;
}

/** Runs round after round, on a clock that is the server's, so that each offset it finds is all error. */
async function runTimesync({ up, down }: { up: Link; down: Link }, repeat: number): Promise<Sample[]> {
  let time = 0;
  let askedAt = 0;
  let isAsking = false;
  // It reads the clock once before a request and once after the reply.
  const now = (): number => {
    isAsking = !isAsking;
    if (isAsking) askedAt = time = Math.max(time, askedAt + PING_SECONDS);
    return 1000 * time;
  };
  const { create } = loadPeer<{ create(options: object): Timesync }>('timesync');
  const peer = create({ server: 'server', interval: null, delay: 0, repeat, now });
  peer.send = async (_, { id }) => {
    const stamp = arrival(up, time);
    time = Math.ceil(arrival(down, stamp) * FPS) / FPS;
    peer.receive({ id, result: 1000 * stamp });
  };
  const changes: Sample[] = [];
  peer.on('change', (offsetMs) => changes.push({ time, error: offsetMs / 1000 }));
  while (time < SECONDS) await peer.sync();
  return Array.from({ length: 10 * SECONDS }, (_, tenth) => ({
    time: tenth / 10,
    error: changes.findLast((change) => change.time <= tenth / 10)?.error ?? 0,
  }));
}

function p95Ms(runs: Sample[][]): number {
  const scored = runs.flat().filter(({ time }) => time >= SCORED_FROM_SECONDS);
  const errors = scored.map(({ error }) => Math.abs(error));
  return 1000 * quantile(errors, 0.95);
}

async function compare(network: Network): Promise<Figure> {
  const plans = SEEDS.map((seed, index) => ({
    ...linksOf(network, seed, SECONDS + 60),
    seconds: SECONDS,
    beat_phase: index / SEEDS.length / FPS,
  }));
  const script = new URL('../../test/sdk/clock/clock_run.gd', import.meta.url);
  const ours = p95Ms((await computeInGodot<{ samples: Sample[] }>(script, plans)).map(({ samples }) => samples));
  const tries = REPEATS.map(async (repeat) => p95Ms(await Promise.all(plans.map((plan) => runTimesync(plan, repeat)))));
  const theirs = Math.min(...(await Promise.all(tries)));
  return {
    what: `Clock error p95, ${shortName(network)}`,
    ours: `${ours.toFixed(1)} ms`,
    beside: `timesync: ${theirs.toFixed(1)} ms`,
    target: atMost(ours, theirs / 3, 'a third'),
  };
}

export async function measureClock({ networks }: RowOptions): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const network of networks ?? ['rough', 'brutal'].map(chooseNetwork)) figures.push(await compare(network));
  return figures;
}
