import type { RaceLines } from '../simulation/report.js';
import { formatRace, formatSummary } from './race-output.js';

/** What `race` and `replay` print. */
export function formatRaces(races: RaceLines[], asJson = false): string {
  const [first] = races;
  if (asJson) return JSON.stringify({ version: 1, races });
  return first && races.length === 1 ? formatRace(first) : formatSummary(races);
}
