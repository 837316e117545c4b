import type { Host } from '../../mock-server/src/host/host.js';
import type { Body } from '../../mock-server/src/simulation/bodies/body.js';
import { LinkedBot } from '../../mock-server/src/simulation/linked-bot.js';
import { LAN } from '../../mock-server/src/simulation/network/profiles.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { every, type Scheduler } from '../../mock-server/src/simulation/scheduler.js';
import type { Shaper } from '../../mock-server/src/simulation/shaping.js';

export const RIVALS = 7;

/** Hops and weaves as the racer of `scene.gd` does, to a beat of its own. */
function hopper(index: number, tickRate: number): Body {
  const hopSeconds = 0.7 + 0.043 * index;
  return {
    place: () => {},
    step(tick) {
      const sim = tick / tickRate;
      const phase = sim % hopSeconds;
      const position = { x: 9 * sim, y: 10 * phase * (hopSeconds - phase), z: 3 * Math.sin(sim / hopSeconds) };
      return { position, grounded: phase < 1 / tickRate };
    },
  };
}

/** Fills the first room that opens with seven more racers, once it has the geometry for them to send back. */
export function seatRivals({ host, scheduler, shaper }: { host: Host; scheduler: Scheduler; shaper: Shaper }): void {
  const rivals: LinkedBot[] = [];
  every(scheduler, 0.1, () => {
    const room = host.raceRoom(host.rooms[0]?.name ?? '');
    if (room?.course.geometrySummary && !room.course.geometry) return;
    while (room && rivals.length < RIVALS) {
      const index = rivals.length;
      const createDriver = (): { body: Body } => ({ body: hopper(index, room.course.tickRate) });
      const plan = { name: `rival-${index + 1}`, cheat: null, network: LAN, createDriver };
      const venue = { scheduler, shaper, room: room.name, course: room.course };
      rivals.push(new LinkedBot(plan, venue, 'person', new Random(index)));
    }
  });
}
