import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { demoFolder, findGodot, importProject, runGodot } from '../../mock-server/src/godot/index.js';
import { LOOPBACK, listen } from '../../mock-server/src/server/listen.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { atMost, type Figure, kilobytesPerSecond, mean } from '../support/figure.js';
import { startMeter } from '../support/proc.js';

const RACERS = 8;
const MEASURED_MS = 30_000;

/** Eight copies of the demo race through a proxy that counts what TCP carries. */
export async function measureBytes(): Promise<Figure[]> {
  const godot = await findGodot();
  await importProject(godot, demoFolder());
  const server = await startServer({ port: 0, racers: RACERS });
  const clients: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: LOOPBACK, port: server.port, noDelay: true });
    for (const socket of [client, upstream]) socket.on('error', () => {});
    client.pipe(upstream).pipe(client);
    client.on('close', () => upstream.destroy());
    clients.push(client);
  });
  const url = `ws://${LOOPBACK}:${await listen(proxy, 0, LOOPBACK)}`;
  const demos = Array.from({ length: RACERS }, (_, index) => {
    const demoArgs = [`--server=${url}`, '--room=bytes', `--name=racer-${index + 1}`, '--autopilot'];
    const args = ['--headless', '--max-fps', '60', '--path', demoFolder(), '--', ...demoArgs];
    return runGodot(godot, args, { timeoutSeconds: 180 });
  });
  try {
    const failure = Promise.race(demos.map(({ exited }) => exited));
    const waitUnlessFailed = async (ms: number): Promise<void> => {
      const exit = await Promise.race([failure, sleep(ms)]);
      if (exit) throw new Error(`A demo stopped. It printed:\n${exit.output}`);
    };
    while (server.host.raceRoom('bytes')?.phase !== 'racing') await waitUnlessFailed(50);
    const meter = (key: 'bytesRead' | 'bytesWritten') => clients.map((client) => startMeter(() => client[key]));
    const meters = [meter('bytesRead'), meter('bytesWritten')];
    await waitUnlessFailed(MEASURED_MS);
    const [up = Number.NaN, down = Number.NaN] = meters.map((each) => mean(each.map((read) => read())));
    const line = (way: string, rate: number, netfox: string, limit: number): Figure => ({
      what: `Bytes ${way}, eight racers`,
      ours: kilobytesPerSecond(rate),
      beside: `netfox: ${netfox} kB/s, quoted`,
      target: atMost(rate, limit, `${limit / 1000} kB/s`),
    });
    return [line('up', up, '4.4', 600), line('down', down, '9.6', 2400)];
  } finally {
    await Promise.all(demos.map((demo) => demo.stop()));
    proxy.close();
    await server.close();
  }
}
