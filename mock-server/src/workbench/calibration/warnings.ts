import type { RecordedRace } from '../recording/read.js';
import { springMetersIn } from './bodies.js';
import { LEAST_USES } from './budgets.js';
import { type Finding, findingsIn, type HonestRun, honestRacersOf } from './honest-runs.js';
import type { Learnt } from './learn.js';
import { type Mark, momentOf, placesAround, type SceneWords } from './marks.js';
import type { Episode } from './samples.js';
import { groupsOf, isCapped, mostOf, sumOf } from './statistics.js';

const STRIKES_SHOWN = 5;
/** A burst of speed that lasts this long may be one that the player can keep up. */
const LONG_SECONDS = 3;
/** A hover that is no higher than this gets a cheat nowhere. */
const LOW_SPRING_METERS = 2;
const LITTLE_PLAY = 'This rests on little play';

/** Honest play that no limit can allow, and the zone that would. */
export interface Leftover {
  text: string;
  mark: Mark | null;
}

function markKindFor({ run, index, check, reason }: Finding): Mark['kind'] | null {
  if (check === 'surfaces' && reason.includes('into a solid')) return 'door';
  const state = run.states[index];
  return state && run.leaps.has(state) ? 'teleporter' : null;
}

/** What the referee would still strike, by kind. */
export function leftoversIn(runs: HonestRun[], { tuning }: Learnt, words: SceneWords): Leftover[] {
  const kinds = groupsOf(findingsIn(runs, tuning), (finding) => markKindFor(finding) ?? finding.check);
  return kinds.slice(0, STRIKES_SHOWN).map((findings) => {
    const [first] = findings as [Finding];
    const { run, sim, check, reason, position } = first;
    const where = `in race ${run.race}, at ${sim.toFixed(1)} s (${check}), at ${words.point(position)}`;
    const text = `${run.racer} would still be struck ${where}: ${reason}`;
    const kind = markKindFor(first);
    if (!kind) return { text, mark: null };
    const mark = { kind, places: placesAround(findings.map((finding) => finding.position)) };
    const cure =
      kind === 'door'
        ? `If the game opens or breaks that solid, cover its trigger with ${words.zone(mark)}, and set "door" to it.`
        : `If the game moves the racer there, cover the place that it left with ${words.zone(mark)}.`;
    return { text: `${text} ${cure}`, mark };
  });
}

/** What the play lacks for the tuning to be safe, and what to play for it. */
export function missingPlay({ running, moves }: Learnt, words: SceneWords): string[] {
  const rare = moves.filter(({ episodes }) => episodes.length < LEAST_USES);
  const advice = rare.map(({ move, episodes }) => {
    const [{ run, next }] = episodes[0] as Episode;
    const seen = `the move "${move.name}" shows only ${episodes.length === 1 ? 'once' : 'twice'}, as in ${words.moment(momentOf(run, next))}`;
    return `${LITTLE_PLAY}: ${seen}. Use it ${LEAST_USES} times or more, as long and as soon again as the game allows.`;
  });
  for (const { kind, move, episodes } of moves) {
    const lengths = episodes.map((episode) => sumOf(episode, ({ seconds }) => seconds));
    const longest = mostOf(lengths, Number);
    if (kind !== 'speed' || move.zoneTag || lengths.length < LEAST_USES || longest < LONG_SECONDS || isCapped(lengths))
      continue;
    const seen = `the move "${move.name}" lasted up to ${longest.toFixed(1)} s, and was not seen to run out`;
    advice.push(`${LITTLE_PLAY}: ${seen}. If it can last much longer, keep it up for as long as the game allows.`);
  }
  const straight = `${LITTLE_PLAY}: the racer never settled at a top speed. Hold full speed for a few seconds, on the longest straight and downhill.`;
  return running.isSettled ? advice : [straight, ...advice];
}

export function mixedClasses(races: RecordedRace[]): string[] {
  const names = new Set(races.flatMap(honestRacersOf).map(({ className = '' }) => JSON.stringify(className)));
  if (names.size < 2) return [];
  const cure = 'Calibrate each by itself, with --class and its name.';
  return [
    `The play is of the classes ${[...names].sort().join(', ')}, so this tuning lets each do what any did. ${cure}`,
  ];
}

/** Each check that is off or rests on a guess. */
export function weakChecks(runs: HonestRun[], { tuning, jumping, running }: Learnt): string[] {
  const notes: string[] = [];
  if (running.cruise) {
    const cause = `The speed limit is ${(running.limit / running.cruise).toFixed(1)} times a speed that the racer often held, since it was faster for too long for that to be a move.`;
    notes.push(
      `${cause} If it is one, such as a boost, set the client's current_move while it lasts, and calibrate again.`,
    );
  }
  if (tuning.gravity === 0) {
    notes.push(
      'Gravity is 0, since the racer never fell. That turns off the checks of flight, air jumps and impulses.',
    );
  } else if (!jumping.isMeasured) {
    notes.push(
      'The racer was hardly in the air, so gravity and the rise speed are guesses. If it can jump or fall, play that too.',
    );
  }
  const springs = springMetersIn(runs);
  if (springs > LOW_SPRING_METERS) {
    const cause = `The racer seemed to ride on springs of ${springs.toFixed(1)} m, so a hover that low passes.`;
    notes.push(`${cause} If it has none, set the client's grounded in each physics step, and calibrate again.`);
  }
  const bare = runs.find(({ course }) => !course.geometry);
  if (bare) {
    const cure = 'Turn on check_surfaces, give the level collision shapes, and use this addon.';
    const lost = 'so walls and claims to be grounded go unchecked, and no move can be tied to a wall';
    notes.push(`Race ${bare.race} has no solids, ${lost}. ${cure}`);
  }
  return notes;
}
