import type { Course } from '../../course/course.js';
import { needsPaceBots, whyNoPogo } from '../../simulation/bot/honest.js';
import { isPaceBot } from '../../simulation/linked-bot.js';
import { HOW_TO_RECORD } from '../../simulation/runs/fit.js';
import type { Scenario } from './scenario.js';

/** A pace bot's link and clock are real, though its way is not. */
const TRUE_OF_PACE_BOTS = ['timeError', 'stalled'];
/** A cheat that fails to finish says nothing of whether the course can be raced. */
const NEED_AN_HONEST_RACER = ['finished', 'dnf'];

export const STAND_INS =
  'pogo bots stood in, and may hop where your racer cannot. Give a racer "run: FILE" to move as your game does.';

/** Whether all its racers are pogos, on the course of a game that does not hop. */
export const hasStandIns = ({ course, racers }: Scenario): boolean =>
  course !== null && !course.botsHop && racers.every(({ run, game }) => !run && !game) && !needsPaceBots(course);

/** The sentence for a scenario that expects something of pace bots, which pass through walls and are never struck. */
export function unjudgedIn({ racers, document }: Scenario, course: Course): string | null {
  const pacers = racers.filter((racer) => !racer.game && isPaceBot(racer, course));
  const judged = racers.filter((racer) => !pacers.includes(racer));
  if (pacers.length === 0) return null;
  const ofRacers = pacers.flatMap(({ group, expect }) =>
    Object.keys(expect)
      .filter((key) => !TRUE_OF_PACE_BOTS.includes(key))
      .map((key) => `${key} of ${group}`),
  );
  const totals = Object.keys(document.expect ?? {})
    .filter((key) => !judged.some(({ cheat }) => !cheat || !NEED_AN_HONEST_RACER.includes(key)))
    .map((key) => `${key} over all racers`);
  const unjudged = [...new Set([...ofRacers, ...totals])];
  if (unjudged.length === 0) return null;
  return [
    `Nothing judged these expectations: ${unjudged.join(', ')}.`,
    `Bots cannot race "${course.name}" by themselves, as ${whyNoPogo(course)}. They only glide, through walls if need be.`,
    `Give each racer a run, as "run: FILE". ${HOW_TO_RECORD}`,
  ].join('\n');
}
