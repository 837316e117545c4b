import { defaultCourse } from '../../../mock-server/src/simulation/default-course.js';
import { finisher, raceOn } from '../../storage/store-cases.js';

const HOUR_MS = 3_600_000;
export const LONG_NAME = 'Maximiliane von Hohenzollern-Sigmaringen';
export const nameOf = (tester) => (tester === 3 ? LONG_NAME : `Tester ${tester}`);

function strikeAt({ x, y, z }, offset) {
  const reason = 'Stayed in the air for 2.4 s, where the limit is 1.9 s.';
  const position = { x: x + offset, y, z: z - offset / 2 };
  return { check: 'flight', struck: true, sim: 20, at: 20.1, position, measured: 2.4, limit: 1.9, reason };
}

/**
 * Stores 60 races of 40 testers, ten hours ago and with no recordings. The first six testers are struck at gate 4, and
 * Tester 20 alone at gate 7. Three days before, Early Bird raced once.
 */
export async function storeLastNight({ results }) {
  const course = defaultCourse();
  const save = (id, hoursAgo, racers) => {
    const storedAt = new Date(Date.now() - hoursAgo * HOUR_MS).toISOString();
    return results.write('saveRace', raceOn(course, id, { storedAt }), racers, []);
  };
  await save('early', 72, [finisher('Early Bird', 80)]);
  for (let race = 0; race < 60; race++) {
    const racers = Array.from({ length: 8 }, (_, seat) => {
      const tester = (race % 5) * 8 + seat + 1;
      const gate = tester <= 6 ? 3 : tester === 20 && 6;
      const violations = gate && race < 5 ? [strikeAt(course.gates[gate].center, seat / 2)] : [];
      const outages = tester === 33 ? [{ at: 5, seconds: 12.5 }] : [];
      const more = { id: seat + 1, place: seat + 1, strikes: violations.length, roundTrip: 0.03 + tester / 400 };
      return finisher(nameOf(tester), 70 + seat + race / 100, { ...more, worstRoundTrip: 0.4, violations, outages });
    });
    await save(`night${race}`, 10 - race / 60, racers);
  }
}
