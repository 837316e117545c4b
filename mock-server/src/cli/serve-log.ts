import type { Logger } from 'pino';
import { looseWarning } from '../course/loose-share.js';
import type { Racer } from '../race/racer.js';
import type { Observer } from '../room/observer.js';
import { describePause } from '../seats/pauses.js';

const about = ({ room, id, name }: Racer) => ({ room, racer: id, name });

/** Tells the log what happens in the rooms. */
export function serveLog(log: Logger): Observer {
  // In `watch` one wrong limit fails every state, so each check is told once a race.
  let told = new WeakMap<Racer, Set<string>>();
  return {
    joined: (racer) => racer.bot || log.info({ event: 'joined', ...about(racer) }, `${racer.name} joined.`),
    left: (racer, reason) =>
      racer.bot || log.info({ event: 'left', ...about(racer), reason }, `${racer.name} left: ${reason}`),
    matchNews: (room, sentence) => log.info({ event: 'match', room }, sentence),
    serverPaused: (seconds) => log.info({ event: 'pause', seconds }, describePause(seconds)),
    raceStarted({ id, room, course, entrants, enforced }) {
      told = new WeakMap();
      const mode = enforced ? 'enforce' : 'watch';
      const count = entrants.filter(({ awaited }) => !awaited).length;
      const entry = { event: 'race_started', room, race: id, course: course.name };
      log.info(entry, `Racing "${course.name}" in ${mode} mode; racers: ${count}.`);
      const warning = enforced && looseWarning(course);
      if (warning) log.info({ event: 'loose_course', room, course: course.name }, warning);
    },
    violation(racer, { check, reason, struck, at }) {
      const checks = told.get(racer) ?? new Set();
      if (!struck && checks.has(check)) return;
      told.set(racer, checks.add(check));
      const sentence = `${racer.name} at ${at.toFixed(1)} s, ${struck ? 'strike' : 'watched'} (${check}): ${reason}`;
      log.info({ event: 'violation', ...about(racer), check, struck, at }, sentence);
    },
    verification(racer, { runId, status, reason }) {
      const sentence = `${racer.name}'s run ${runId} is ${status}. ${reason}`.trim();
      const entry = { event: 'verification', ...about(racer), run: runId, status, reason };
      if (status !== 'pending') log[status === 'unchecked' ? 'warn' : 'info'](entry, sentence);
    },
    raceEnded({ id, room, course, racers }) {
      const results = racers.map(({ place, name, outcome, time, strikes, reason }) => {
        return { place, name, outcome, time, strikes, reason };
      });
      log.info({ event: 'race_ended', room, race: id, course, results }, 'Results');
    },
  };
}
