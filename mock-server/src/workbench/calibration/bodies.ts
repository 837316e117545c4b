import { ASSUMED_BODY, type Body, sizeOf } from '../../course/body.js';
import type { HonestRun } from './honest-runs.js';
import { mostOf, roundUp } from './statistics.js';

const SIZE_ROOM = 1.5;
const MOST_METERS = 1000;

const firstOf = ({ course }: HonestRun): Body => course.body ?? ASSUMED_BODY;
const bodiesOf = (run: HonestRun): Body[] => [firstOf(run), ...run.states.flatMap(({ body }) => body ?? [])];
const lastOf = (run: HonestRun): Body => bodiesOf(run).at(-1) as Body;

/** With no more reach below than its growth explains. */
function withoutSprings(body: Body, first: Body): Body {
  const growth = Math.max(1, body.radius / (first.radius || 1), body.above / (first.above || 1));
  return { ...body, below: Math.min(body.below, growth * first.below) };
}

/** A client may take an early glide for springs and then think better of it, so only those that it kept count. */
export function springMetersIn(runs: HonestRun[]): number {
  return mostOf(runs, (run) => lastOf(run).below - withoutSprings(lastOf(run), firstOf(run)).below);
}

/** A cheat may claim any body up to this, and float that high. */
export function maxBodySizeFor(runs: HonestRun[]): number {
  const bodies = runs.flatMap((run) => [
    lastOf(run),
    ...bodiesOf(run).map((body) => withoutSprings(body, firstOf(run))),
  ]);
  return Math.min(MOST_METERS, roundUp(SIZE_ROOM * mostOf(bodies, sizeOf)));
}
