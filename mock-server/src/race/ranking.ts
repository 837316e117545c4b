import type { Outcome } from '../protocol/server-messages.js';
import type { Entrant } from './entrant.js';
import type { Route } from './route.js';
import type { Trail } from './trail.js';

const OUTCOME_ORDER: Record<Outcome, number> = { finished: 0, racing: 1, dnf: 2, disqualified: 3 };

function metersToGo(entrants: Entrant[], route: Route): Map<Entrant, number> {
  const byLeg = new Map<number, Entrant[]>();
  for (const entrant of entrants) {
    const { leg, trail } = entrant.journey;
    if (trail && !entrant.referee.finish) byLeg.set(leg, [...(byLeg.get(leg) ?? []), entrant]);
  }
  const meters = new Map<Entrant, number>();
  for (const [leg, group] of byLeg) {
    const trails = group.map(({ journey }) => journey.trail as Trail);
    const each = group.length > 1 ? route.metersToGo(leg, trails) : [];
    for (const [index, entrant] of group.entries()) meters.set(entrant, each[index] ?? 0);
  }
  return meters;
}

/** Finishers by official time, then the others by how far along the route they got. */
export function rank(entrants: Entrant[], route: Route): Entrant[] {
  const meters = metersToGo(entrants, route);
  const toGo = (entrant: Entrant): number => meters.get(entrant) ?? Number.MAX_VALUE;
  return [...entrants].sort((first, second) => {
    const [a, b] = [first.referee, second.referee];
    if (a.finish && b.finish) return a.finish.seconds - b.finish.seconds;
    return (
      OUTCOME_ORDER[a.outcome] - OUTCOME_ORDER[b.outcome] ||
      b.progress.passed - a.progress.passed ||
      toGo(first) - toGo(second)
    );
  });
}

/** From 1, among the racers of its own class. */
export function placeOf(entrant: Entrant, ranked: Entrant[]): number {
  return 1 + ranked.filter(({ className }) => className === entrant.className).indexOf(entrant);
}

/** How long ago the leader was where this racer is. */
function gapBehind(leader: Entrant, { referee, journey }: Entrant, now: number): number {
  if (referee.finish) return referee.finish.seconds - (leader.referee.finish?.seconds ?? 0);
  const { trail, leg, last } = journey;
  if (!trail) return now;
  // A racer at rest sends nothing, and falls behind all the same.
  const seconds = last?.resting ? now : trail.end.seconds;
  const match = leader.journey.legs[leg]?.match(trail.end.point, trail.heading);
  return seconds - (match?.seconds ?? leader.referee.splits[leg]?.seconds ?? seconds);
}

/** Each racer's seconds behind the leader of its class. None is nearer to it than a racer ahead, and one who is out has 0. */
export function gapsOf(ranked: Entrant[], now: number): number[] {
  const classes = new Map<string, { leader: Entrant; widest: number }>();
  return ranked.map((entrant) => {
    const own = classes.get(entrant.className) ?? { leader: entrant, widest: 0 };
    classes.set(entrant.className, own);
    const { outcome } = entrant.referee;
    if (entrant === own.leader || outcome === 'dnf' || outcome === 'disqualified') return 0;
    own.widest = Math.max(own.widest, gapBehind(own.leader, entrant, now));
    return own.widest;
  });
}
