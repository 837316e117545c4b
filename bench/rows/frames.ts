import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { TcpProxy } from '../../test/support/tcp-proxy.js';
import { atMost, type Figure } from '../support/figure.js';
import { startScript } from '../support/godot.js';
import { RIVALS, seatRivals } from '../support/rivals.js';

const SCRIPT = new URL('../godot/frames.gd', import.meta.url);
const MOST_MS = 8;
const AWAY_SECONDS = 120;

interface Moment {
  /** A function of the script. */
  moment: string;
  what: string;
  rivals?: number;
  threads?: boolean;
}

const SHORT: Moment[] = [
  { moment: 'terrain', what: 'joining and racing on 200,000 triangles' },
  { moment: 'terrain', what: 'the same with no threads', threads: false },
  { moment: 'bodies', what: 'joining and racing on 5,000 bodies' },
  { moment: 'bodies', what: 'the same with no threads', threads: false },
  { moment: 'reload', what: 'a scene reload among 5,000 bodies' },
  { moment: 'ghosts', what: 'seven animated ghosts appearing', rivals: RIVALS },
];
const RESUMES: Moment[] = [
  { moment: 'outage', what: `a resume after ${AWAY_SECONDS} s with no network`, rivals: RIVALS },
  { moment: 'freeze', what: `a resume after ${AWAY_SECONDS} s in the background`, rivals: RIVALS },
];

async function longestFrame({ moment, what, rivals = 0, threads = true }: Moment): Promise<Figure> {
  const server = await startServer({ port: 0, racers: rivals + 1 });
  const proxy = await TcpProxy.start(server.port);
  if (rivals > 0) seatRivals(server);
  const args = { url: proxy.url, moment, rivals, threads, away_seconds: AWAY_SECONDS };
  const run = await startScript(SCRIPT, { args });
  try {
    if (moment === 'outage') {
      await run.waitFor('racing');
      proxy.blackHole();
      await sleep(1000 * AWAY_SECONDS);
      proxy.restore();
    }
    const { ms } = await run.waitFor('done');
    return {
      what: `Longest frame: ${what}`,
      ours: `${ms.toFixed(1)} ms`,
      target: threads ? atMost(ms, MOST_MS, `${MOST_MS} ms`) : undefined,
    };
  } finally {
    proxy.close();
    await Promise.all([run.stop(), server.close()]);
  }
}

export async function measureFrames(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const moment of SHORT) figures.push(await longestFrame(moment));
  return figures;
}

/** They wait side by side, and far enough apart to wake alone. */
export function measureResumes(): Promise<Figure[]> {
  return Promise.all(RESUMES.map((moment, index) => sleep(20_000 * index).then(() => longestFrame(moment))));
}
