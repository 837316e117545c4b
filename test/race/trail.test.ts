import { expect, test } from 'vitest';
import { Trail } from '../../mock-server/src/race/trail.js';

const at = (x: number) => ({ x, y: 0, z: 0 });

test.each([101, 104])(
  'a long trail keeps its length and times, and a teleporter at %d m, when it is thinned',
  (entry) => {
    const exit = 1000;
    const trail = new Trail(at(0), 0);
    for (let x = 1; x <= entry; x++) trail.moveTo(at(x), x / 10);
    trail.jumpTo(at(exit), entry / 10, 8);
    for (let meters = 1; meters <= 4000; meters++) trail.moveTo(at(exit + meters), (entry + meters) / 10);

    expect(trail.end.meters).toBeCloseTo(entry + 4000);
    expect(trail.match(at(exit + 1500))).toMatchObject({
      offsetMeters: expect.closeTo(0),
      metersLeft: expect.closeTo(2500),
      seconds: expect.closeTo((entry + 1500) / 10),
    });
    expect(trail.match(at(500)).offsetMeters).toBeGreaterThan(300);
    expect(trail.match(at(exit + 4000)).index).toBeLessThan(256);
  },
);
