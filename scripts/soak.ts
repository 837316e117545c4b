import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Soak } from './soak/soak.js';

const READINGS = 10;
/** From the first reading, by which the dashboard's history is full and the code is compiled, to the last. */
const MAX_GROWTH_MEGABYTES = 5;

const total = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(total) || total < READINGS) {
  console.error(`Usage: npm run soak [-- RACES], with at least ${READINGS} races.`);
  process.exit(2);
}

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** Prints a row, and returns the megabytes that are in use. */
async function readMemory(races: number): Promise<number> {
  // Buffers are freed a moment after the collection that finds them.
  collectGarbage();
  await sleep(100);
  collectGarbage();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const cells = [races, ...[heapUsed, arrayBuffers, rss].map((bytes) => (bytes / 1e6).toFixed(1))];
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));
  return (heapUsed + arrayBuffers) / 1e6;
}

const folder = mkdtempSync(join(tmpdir(), 'ghostline-soak-'));
const soak = new Soak(folder);
try {
  console.log(['races', 'heap MB', 'buffers MB', 'resident MB'].map((title) => title.padStart(12)).join(''));
  await readMemory(0);
  const readings: number[] = [];
  for (let reading = 1; reading <= READINGS; reading++) {
    await soak.runTo(Math.ceil((total * reading) / READINGS));
    readings.push(await readMemory(soak.races));
  }
  const growth = (readings.at(-1) ?? 0) - (readings[0] ?? 0);
  const { length: rooms } = soak.host.rooms;
  console.log([...soak.counts].map(([what, count]) => `${what}: ${count}`).join(', '));
  console.log(`${(soak.scheduler.now() / 3600).toFixed(1)} hours of server time; rooms left open: ${rooms}.`);
  console.log(`Growth since the first tenth: ${growth.toFixed(1)} MB; the limit is ${MAX_GROWTH_MEGABYTES} MB.`);
  process.exitCode = growth > MAX_GROWTH_MEGABYTES || rooms > 0 ? 1 : 0;
} finally {
  await soak.close();
  rmSync(folder, { recursive: true, force: true });
}
