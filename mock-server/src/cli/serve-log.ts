import { looseWarning } from '../course/loose-share.js';
import type { RaceReport } from '../race/race-report.js';
import type { Racer } from '../race/racer.js';
import type { Observer } from '../room/observer.js';
import { describePause } from '../seats/pauses.js';
import { formatTable, printable } from '../text/terminal.js';

function log(room: string, text: string): void {
  console.log(printable(`[${room}] ${text}`));
}

function resultsTable({ racers }: RaceReport): string {
  return formatTable(
    ['place', 'racer', 'outcome', 'time', 'strikes', 'note'],
    racers.map(({ place, name, outcome, time, strikes, reason }) => [
      place ?? '-',
      name,
      outcome,
      time?.toFixed(3) ?? '-',
      strikes,
      reason,
    ]),
  );
}

/** Tells the terminal what happens in the rooms. */
export function serveLog(): Observer {
  // In `watch` one wrong limit fails every state, so each check is told once a race.
  let told = new WeakMap<Racer, Set<string>>();
  return {
    joined: ({ room, name, bot }) => bot || log(room, `${name} joined.`),
    left: ({ room, name, bot }, reason) => bot || log(room, `${name} left: ${reason}`),
    matchNews: log,
    serverPaused: (seconds) => console.log(describePause(seconds)),
    raceStarted({ room, course, entrants, enforced }) {
      told = new WeakMap();
      const mode = enforced ? 'enforce' : 'watch';
      log(
        room,
        `Racing "${course.name}" in ${mode} mode; racers: ${entrants.filter(({ awaited }) => !awaited).length}.`,
      );
      const warning = enforced && looseWarning(course);
      if (warning) log(room, warning);
    },
    violation(racer, { check, reason, struck, at }) {
      const checks = told.get(racer) ?? new Set();
      if (!struck && checks.has(check)) return;
      told.set(racer, checks.add(check));
      log(racer.room, `${racer.name} at ${at.toFixed(1)} s, ${struck ? 'strike' : 'watched'} (${check}): ${reason}`);
    },
    raceEnded(report) {
      log(report.room, 'Results');
      console.log(resultsTable(report));
    },
  };
}
