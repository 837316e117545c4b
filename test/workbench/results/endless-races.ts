// A server's rooms and data folder on a fast clock. It prints what its racers are told, at the moment that they are.
import { writeSync } from 'node:fs';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { DataFolder } from '../../../mock-server/src/workbench/data-folder.js';
import { Venue } from '../../host/venue.js';
import { gateAt, straightOutline, WALKER } from '../../support/straight-course.js';

const data = new DataFolder(process.argv[2] ?? '', 1, console.error);
const outline = straightOutline({ tuning: WALKER, gates: [gateAt(2)] });

for (;;) {
  const venue = new Venue({ racers: 2, observers: [data.observer] });
  for (const racer of venue.startRace(2, { outline })) {
    const { id } = venue.host.raceRoom('main').live.race.setup;
    const { send } = racer.connection;
    racer.connection.send = (bytes) => {
      const { type } = serverCodec.decode(bytes);
      if (type === 'finished' || type === 'results') writeSync(1, `${type} ${id} ${racer.hello.playerId}\n`);
      send(bytes);
    };
  }
  venue.runToResults();
  await data.recordings.flush();
}
