import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { countDemoRace } from '../support/demo-race.js';
import { atMost, type Figure, type RowOptions } from '../support/figure.js';
import { shortName } from '../support/links.js';

const MOST_ON_LAN = 9;
/** Demos send at slightly different moments, as real games do. Bots keep other paces, so the standings change often. */
const DEMOS = 4;
const SETTLING_MS = 5000;

export async function measureMessages({ networks }: RowOptions): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const network of networks ?? ['lan', 'field'].map(chooseNetwork)) {
    const { traffic, checkpoints } = await countDemoRace({ demos: DEMOS, network, settlingMs: SETTLING_MS });
    if (checkpoints === 0) throw new Error('Nobody passed a checkpoint while the messages were counted.');
    for (const way of ['up', 'down'] as const) {
      const busiest = Math.max(...traffic.map((each) => each[way].messages));
      figures.push({
        what: `Messages ${way} on ${shortName(network)}, over ${checkpoints} checkpoints`,
        ours: `${busiest.toFixed(1)} a second`,
        target: network.name === 'lan' ? atMost(busiest, MOST_ON_LAN, `${MOST_ON_LAN} a second`) : undefined,
      });
    }
  }
  return figures;
}
