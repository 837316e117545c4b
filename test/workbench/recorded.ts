import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { parseCheat } from '../../mock-server/src/simulation/cheats/cheats.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { VirtualRace } from '../../mock-server/src/simulation/virtual-race.js';
import { DataFolder } from '../../mock-server/src/workbench/data-folder.js';
import { recordRacesTo } from '../../mock-server/src/workbench/recording/race-recorder.js';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { Venue } from '../host/venue.js';
import { scratchFolder } from '../support/godot.js';
import { straightOutline, WALKER } from '../support/straight-course.js';

export const TUNED = { outline: straightOutline({ tuning: WALKER }) };

/** Races bots on the demo's course as `race --record` does. Each of `cheats` is a kind, or null for an honest bot. */
export async function recordBots(cheats, { seeds = [1], network = 'field', prepare = (race) => race, ...plan } = {}) {
  const path = join(scratchFolder(), 'race.glrec');
  const recorder = await recordRacesTo(path, plan.protocol ?? 2, (message) => {
    throw new Error(message);
  });
  const course = defaultCourse();
  const racers = cheats.map((cheat, at) => ({
    name: `bot-${at + 1}`,
    cheat: cheat && parseCheat(cheat),
    network: chooseNetwork(network),
  }));
  const races = [];
  for (const seed of seeds) {
    races.push(prepare(new VirtualRace({ course, seed, racers, observers: [recorder.observer], ...plan })).run());
    await recorder.annotate(races.at(-1));
  }
  await recorder.close();
  return { path, races, recorded: [...readRecording(path)] };
}

/** Scripted racers on a host that keeps its data as `serve` does. */
export function storingVenue({ folder = join(scratchFolder(), 'data'), cap = 500, database, ...options } = {}) {
  const warnings = [];
  const data = new DataFolder(folder, cap, (message) => warnings.push(message), database);
  onTestFinished(() => data.close());
  return {
    folder,
    data,
    warnings,
    venue: new Venue({ racers: 1, ...options, ledger: data.ledger, records: data.records, observers: [data.observer] }),
  };
}

/** One race in a room of its own, which its racers then leave. */
export function raceOnce(venue, options = {}, count = 1) {
  const racers = venue.startRace(count, { room: `room-${venue.guests.length}`, ...options });
  const report = venue.runToResults();
  for (const racer of racers) racer.frozen = true;
  return { racers, report };
}

/** Runs a storing venue with its clock stopped for each write, so that nothing is pending unless the database fails. */
export async function runStoring({ venue, data }, isDone) {
  for (const deadline = venue.now + 300; !isDone(); venue.run(0.05)) {
    if (venue.now > deadline) throw new Error(`Still waiting for ${isDone}`);
    if (data.results.pendingWrites > 0) await data.results.settled().then(() => nextTurn());
  }
}

/** As `raceOnce`, until the racer has heard its result. */
export async function raceStoring(stage, options = {}, prepare = (_racer) => {}) {
  const [racer] = stage.venue.startRace(1, { room: `room-${stage.venue.guests.length}`, ...TUNED, ...options });
  prepare(racer);
  await runStoring(stage, () => racer.last('results'));
  return { racer, result: racer.last('results').results[0], id: stage.venue.reports.at(-1).id };
}
