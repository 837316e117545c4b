import type { Channel, Network } from '../../mock-server/src/simulation/network/network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import type { Link } from '../../test/sdk/ghosts/links.js';

const PACKET_BYTES = 40;
const STEP_SECONDS = 0.001;

function tabulate(channel: Channel, seconds: number): Link {
  const passages: [sent: number, arrived: number][] = [];
  let delay = Number.POSITIVE_INFINITY;
  for (let sent = 0; sent < seconds; ) {
    const arrived = channel(sent, PACKET_BYTES);
    passages.push([sent, arrived]);
    delay = Math.min(delay, arrived - sent);
    sent = arrived - delay + STEP_SECONDS;
  }
  const stalls = passages.map(([sent, arrived]): [number, number] => [sent, arrived - delay]);
  return { delay, stalls: stalls.filter(([from, to]) => to - from > STEP_SECONDS / 10) };
}

/** A network as a table of stalls, to the millisecond, so that both contenders meet the very same link. */
export function linksOf(network: Network, seed: number, seconds: number): { up: Link; down: Link } {
  const { up, down } = network.createPath(new Random(seed), 0);
  return { up: tabulate(up, seconds), down: tabulate(down, seconds) };
}

/** Without the folders and the second file of a pair of traces. */
export const shortName = ({ name }: Network): string => name.replace(/,.*/, '').replace(/.*\//, '');
