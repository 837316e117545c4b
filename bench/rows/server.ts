import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { WebSocket } from 'ws';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import type { State } from '../../mock-server/src/protocol/state.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { tapesFor } from '../../mock-server/src/simulation/load/load.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { RealScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { ROOT } from '../../scripts/paths.js';
import { atMost, type Figure } from '../support/figure.js';
import { loadServe, MEASURED_SECONDS, ROOM_SIZE, SEED, WARM_UP_SECONDS } from '../support/loaded-serve.js';
import { installPeers, loadPeer } from '../support/peers.js';
import { processSeconds, startMeter } from '../support/proc.js';
import { scratchFolder } from '../support/scratch.js';
import { withServer } from '../support/server-process.js';

const ROOMS = 40;
const RACERS = ROOMS * ROOM_SIZE;
/** A whole beat: racers on paths so unlike that their states come at any time. */
const SCATTER_SECONDS = 4 / 30;
const ROOM_STAGGER_SECONDS = 0.023;

interface PeerClient {
  send(states: State[]): void;
  close(): void;
}

type Connect = (url: string, room: number, onNews: () => void) => Promise<PeerClient>;

interface ColyseusSdk {
  Client: new (
    url: string,
  ) => {
    joinOrCreate(
      name: string,
      options: object,
    ): Promise<{ send(type: number, message: unknown): void; onStateChange(hear: () => void): void; leave(): void }>;
  };
}

const connectToRelay: Connect = async (url, room, onNews) => {
  const socket = new WebSocket(`${url}/${room}`).on('message', onNews);
  await once(socket, 'open');
  return {
    send: (states) => socket.send(clientCodec.encode({ type: 'states', states })),
    close: () => socket.terminate(),
  };
};

const connectToColyseus: Connect = async (url, room, onNews) => {
  const seat = await new (loadPeer<ColyseusSdk>('@colyseus/sdk').Client)(url).joinOrCreate('race', { room });
  seat.onStateChange(onNews);
  return {
    send(states) {
      const { x, y, z } = (states.at(-1) as State).position;
      seat.send(0, [x, y, z]);
    },
    close: () => seat.leave(),
  };
};

/** Plain JavaScript, so that the peer runs without a loader, as `serve` does. */
async function compile(name: string): Promise<string> {
  const outfile = join(scratchFolder(), `${name}.mjs`);
  const entryPoints = [fileURLToPath(new URL(`../servers/${name}.ts`, import.meta.url))];
  const ws = fileURLToPath(import.meta.resolve('ws'));
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', alias: { ws }, external: [ws] });
  return outfile;
}

/** The CPU seconds a second of a peer that is sent the very runs of `ghostline load`, at the same moments. */
async function loadPeerServer(name: string, connect: Connect): Promise<number> {
  return withServer([await compile(name), join(ROOT, 'bench/peers/')], async ({ pid, url }) => {
    const course = defaultCourse();
    const tapes = tapesFor(course, SEED);
    const clients: PeerClient[] = [];
    let news = 0;
    for (let index = 0; index < RACERS; index++) {
      clients.push(await connect(url, Math.floor(index / ROOM_SIZE), () => news++));
    }
    const scheduler = new RealScheduler(() => performance.now() / 1000, console.error);
    const beginsAt = scheduler.now();
    const random = new Random(SEED);
    for (const [index, client] of clients.entries()) {
      const tape = tapes[index % tapes.length]?.frames ?? [];
      const setOffAt =
        beginsAt + Math.floor(index / ROOM_SIZE) * ROOM_STAGGER_SECONDS + random.between(0, 1 / course.tickRate);
      const sendFrom = (first: number): void => {
        let frame = first;
        while (tape[frame] === null) frame++;
        const states = tape[frame];
        if (!states) return;
        scheduler.at(setOffAt + frame / course.tickRate, () => {
          client.send(states);
          sendFrom(frame + 1);
        });
      };
      sendFrom(0);
    }
    await sleep(WARM_UP_SECONDS * 1000);
    const [readCores, readNews] = [startMeter(() => processSeconds(pid)), startMeter(() => news)];
    await sleep(MEASURED_SECONDS * 1000);
    const [cores, newsPerSecond] = [readCores(), readNews()];
    scheduler.stop();
    for (const client of clients) client.close();
    await sleep(500);
    if (newsPerSecond < 5 * RACERS) throw new Error(`The ${name} server did not pass the positions on.`);
    return cores;
  });
}

export async function measureServer(): Promise<Figure[]> {
  installPeers();
  const { cores } = await loadServe(ROOMS);
  const scattered = await loadServe(ROOMS, { spreadSeconds: SCATTER_SECONDS });
  const relay = await loadPeerServer('relay', connectToRelay);
  const colyseus = await loadPeerServer('colyseus', connectToColyseus);
  const show = (share: number): string => `${((1000 * share) / RACERS).toFixed(2)} ms/s`;
  const line = { what: 'Server CPU per racer', ours: show(cores) };
  return [
    { ...line, beside: `ws relay: ${show(relay)}`, target: atMost(cores / relay, 2, '2× the relay') },
    { ...line, beside: `Colyseus: ${show(colyseus)}`, target: { text: 'below Colyseus', isMet: cores < colyseus } },
    { what: 'Server CPU per racer, states scattered', ours: show(scattered.cores) },
  ];
}
