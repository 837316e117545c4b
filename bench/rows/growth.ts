import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { Host } from '../../mock-server/src/host/host.js';
import { LOOPBACK, listen } from '../../mock-server/src/server/listen.js';
import type { Channel, Network } from '../../mock-server/src/simulation/network/network.js';
import { LAN } from '../../mock-server/src/simulation/network/profiles.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { acceptWebSockets } from '../../mock-server/src/transport/websocket.js';
import type { Figure } from '../support/figure.js';
import { startScript } from '../support/godot.js';
import { RIVALS, seatRivals } from '../support/rivals.js';

const FPS = 60;
const MINUTES = 30;
/** How many states wait in the timelines at one instant differs a little from race to race. */
const OBJECT_NOISE = 20;
const BYTE_NOISE = 50_000;

/** The server's clock moves in turns of three frames. On a quicker link, a message could seem to arrive before it left. */
const delay: Channel = (now) => now + 0.06;
const STEADY: Network = { ...LAN, createPath: () => ({ up: delay, down: delay }) };

interface Held {
  seconds: number;
  ghosts: number;
  objects: number;
  bytes: number;
}

/** Real Godot and a real socket, on a clock of Godot's frames: it reports each few, and waits for the server. */
export async function measureGrowth(): Promise<Figure[]> {
  const scheduler = new VirtualScheduler();
  const host = new Host({ racers: RIVALS + 1 });
  const shaper = new Shaper(host, scheduler, new Random(1), STEADY);
  every(scheduler, 0.025, () => host.advance(scheduler.now()));
  seatRivals({ host, scheduler, shaper });
  const http = createHttpServer();
  acceptWebSockets(http, shaper, () => scheduler.now());
  const pacer = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => {});
    socket.on('data', (frame) => {
      scheduler.runUntil(frame.readUInt32LE() / FPS);
      setImmediate(() => socket.write(Uint8Array.of(0)));
    });
  });
  const url = `ws://${LOOPBACK}:${await listen(http, 0, LOOPBACK)}`;
  const run = await startScript(new URL('../godot/growth.gd', import.meta.url), {
    args: { url, pacer_port: await listen(pacer, 0, LOOPBACK) },
    fixedFps: FPS,
    editAddon: (script) =>
      script.replaceAll('Time.get_ticks_usec()', `int(Engine.get_process_frames() * 1e6 / ${FPS})`),
  });
  try {
    // The first race also fills Godot's own caches.
    const first: Held = await run.waitFor('held', ({ seconds }) => seconds > 60);
    const last: Held = await run.waitFor('held', ({ seconds }) => seconds > first.seconds + 60 * MINUTES);
    if (first.ghosts !== RIVALS || last.ghosts !== RIVALS) throw new Error('The client did not show seven ghosts.');
    const line = (key: 'objects' | 'bytes', noise: number, show: (count: number) => string): Figure => ({
      what: `Godot ${key === 'bytes' ? 'memory' : key} after ${MINUTES} min of races`,
      ours: show(last[key]),
      beside: `before: ${show(first[key])}`,
      target: { text: 'no growth', isMet: last[key] - first[key] <= noise },
    });
    return [line('objects', OBJECT_NOISE, String), line('bytes', BYTE_NOISE, (n) => `${(n / 1e6).toFixed(3)} MB`)];
  } finally {
    http.close();
    pacer.close();
    await run.stop();
  }
}
