// A server's rooms and data folder on a fast clock. It prints what its racers are told, at the moment that they are.
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { DataFolder } from '../../mock-server/src/workbench/data-folder.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightOutline, WALKER } from '../support/straight-course.js';

const data = new DataFolder(process.argv[2] ?? '', 1, console.error);
const outline = straightOutline({ tuning: WALKER, gates: [gateAt(2)] });

function typesIn(bytes) {
  const { type, messages } = serverCodec.decode(bytes);
  return type === 'bundle' ? messages.flatMap(typesIn) : [type];
}

for (;;) {
  const venue = new Venue({ racers: 2, ledger: data.ledger, observers: [data.observer] });
  const racers = [1, 2].map((seat) => venue.join({ outline, playerId: `${process.pid}-${seat}` }).ready());
  venue.runUntil(() => venue.host.raceRoom('main').live);
  for (const racer of racers) {
    const { id } = venue.host.raceRoom('main').live.race.setup;
    const { send } = racer.connection;
    racer.connection.send = (bytes) => {
      for (const type of typesIn(bytes)) {
        if (type === 'finished' || type === 'results') writeSync(1, `${type} ${id} ${racer.hello.playerId}\n`);
      }
      send(bytes);
    };
  }
  while (!racers[1].last('results')) {
    venue.run(0.05);
    while (data.results.pendingWrites > 0) await sleep(1);
  }
  await data.recordings.flush();
}
