import { setTimeout as sleep } from 'node:timers/promises';
import { demoFolder, findGodot, importProject, runGodot } from '../../mock-server/src/godot/index.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import type { Network } from '../../mock-server/src/simulation/network/network.js';
import type { RoomView } from '../../mock-server/src/workbench/api/types.js';
import { startCountingProxy, type Traffic } from './counting-proxy.js';
import { sum } from './figure.js';

const RACERS = 8;
const ROOM = 'bench';
const COUNTED_MS = 30_000;

interface Plan {
  /** Copies of the demo, on autopilot. The server's bots take the other seats. */
  demos: number;
  network?: Network;
  /** From the start until the counting begins. */
  settlingMs?: number;
}

interface Counted {
  /** For each demo, per second. */
  traffic: Traffic[];
  /** Of all racers, while the traffic was counted. */
  checkpoints: number;
}

async function checkpointsSoFar(dashboardUrl: string): Promise<number> {
  const { racers } = (await (await fetch(`${dashboardUrl}api/rooms/1`)).json()) as RoomView;
  const racing = racers.filter(({ result }) => result?.outcome === 'racing');
  if (racing.length !== RACERS) throw new Error(`${racing.length} racers are racing, and not ${RACERS}.`);
  return sum(racing.map(({ result }) => result?.splits.length ?? 0));
}

/** A race of eight in real time, in which the demos go through a counting proxy. */
export async function countDemoRace({ demos, network, settlingMs = 0 }: Plan): Promise<Counted> {
  const godot = await findGodot();
  await importProject(godot, demoFolder());
  const server = await startServer({ port: 0, racers: demos, bots: RACERS - demos, network, seed: 1, dashboard: true });
  const proxy = await startCountingProxy(server.port);
  const runs = Array.from({ length: demos }, (_, index) => {
    const demoArgs = [`--server=${proxy.url}`, `--room=${ROOM}`, `--name=racer-${index + 1}`, '--autopilot'];
    const args = ['--headless', '--max-fps', '60', '--path', demoFolder(), '--', ...demoArgs];
    return runGodot(godot, args, { timeoutSeconds: 180 });
  });
  try {
    const failure = Promise.race(runs.map(({ exited }) => exited));
    const waitUnlessFailed = async (ms: number): Promise<void> => {
      const exit = await Promise.race([failure, sleep(ms)]);
      if (exit) throw new Error(`A demo stopped. It printed:\n${exit.output}`);
    };
    while (server.host.raceRoom(ROOM)?.phase !== 'racing') await waitUnlessFailed(50);
    await waitUnlessFailed(settlingMs);
    const dashboardUrl = server.api?.url ?? '';
    const before = await checkpointsSoFar(dashboardUrl);
    const readTraffic = proxy.startMeters();
    await waitUnlessFailed(COUNTED_MS);
    return { traffic: readTraffic(), checkpoints: (await checkpointsSoFar(dashboardUrl)) - before };
  } finally {
    await Promise.all(runs.map((run) => run.stop()));
    proxy.close();
    await server.close();
  }
}
