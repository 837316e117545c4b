import { setTimeout as sleep } from 'node:timers/promises';
import type { Traffic } from '../support/counting-proxy.js';
import { countDemoRace } from '../support/demo-race.js';
import { atMost, besideOnly, type Figure, kilobytesPerSecond, mean, type RowOptions } from '../support/figure.js';
import { PACES, type Pace, withSynchronizer } from '../support/synchronizer.js';

const LIMITS = { up: 600, down: 2400 };
/** Its messages are all of one size. */
const PEER_COUNTED_MS = 10_000;

function countSynchronizer(pace: Pace): Promise<Traffic[]> {
  return withSynchronizer(pace, async (_racer, proxy) => {
    const readTraffic = proxy.startMeters();
    await sleep(PEER_COUNTED_MS);
    return readTraffic();
  });
}

export async function measureBytes({ peers }: RowOptions): Promise<Figure[]> {
  const { traffic } = await countDemoRace({ demos: 8 });
  const others: [Pace, Traffic[]][] = [];
  for (const pace of peers ? PACES : []) others.push([pace, await countSynchronizer(pace)]);
  return (['up', 'down'] as const).flatMap((way) => {
    const rateOf = (counted: Traffic[]): number => mean(counted.map((each) => each[way].bytes));
    const ours = {
      what: `Bytes ${way}, eight racers`,
      ours: kilobytesPerSecond(rateOf(traffic)),
      target: atMost(rateOf(traffic), LIMITS[way], `${LIMITS[way] / 1000} kB/s`),
    };
    const billed = (counted: Traffic[]): string =>
      kilobytesPerSecond(mean(counted.map((each) => each[way].billedBytes)));
    const besides = others.map(([{ name }, counted]) => {
      const messages = counted[0]?.[way].messages.toFixed(1);
      return besideOnly(
        `${name}: ${kilobytesPerSecond(rateOf(counted))} in ${messages} messages; ${billed(counted)} with headers`,
      );
    });
    return [ours, { what: '  with TCP and IP headers', ours: billed(traffic) }, ...besides];
  });
}
