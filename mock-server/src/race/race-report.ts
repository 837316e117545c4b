import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import type { Geometry } from '../course/geometry.js';
import type { Outcome } from '../protocol/server-messages.js';
import type { Rules } from '../referee/referee.js';
import type { Violation } from '../referee/violation.js';
import type { CutOffRule } from './cut-off.js';
import type { Racer } from './racer.js';

/** What a race is told of a racer before the start. */
export interface Registration extends Omit<Racer, 'room'> {
  /** A bot whose movement is only watched. */
  pacer: boolean;
  /** Left out for one that the course's own tuning judges. */
  className?: string;
  /** JSON, for the look of its run. Left out for none. */
  playerData?: string;
  /** On the grid, from 1. Left out for one at the start. */
  slot?: number;
  /** Its own, until a state says otherwise. Recordings of release 0.1.0 have only the course's. */
  body?: Body | null | undefined;
  /** The best seen before the start. */
  roundTripSeconds: number;
  /** Its link may have kept it from the start. It takes part from its first input, and without one not at all. */
  awaited?: boolean;
  /** Which of the race's `otherGeometries` it is judged by, where it did not send the course's. */
  otherGeometry?: number;
}

/** With the inputs that follow it, all that a race's verdicts depend on. */
export interface RaceSetup extends Rules {
  /** Unique across servers and restarts. */
  id: string;
  room: string;
  entrants: Registration[];
  otherGeometries?: Geometry[];
  /** The first recordings have none. */
  cutOff?: CutOffRule;
  /** The room's, from which games may have built their levels. */
  seed?: number;
}

export interface RacerResult extends Omit<Racer, 'room'> {
  outcome: Outcome;
  /** Empty for none. */
  className: string;
  /** Within its class. */
  place: number | null;
  /** Official seconds from the start. */
  time: number | null;
  splits: number[];
  bestLap: number | null;
  /** What a slot ahead of the start saved it. A record is `time` plus this. */
  headStartSeconds: number;
  /** The finish arrived later than the stall credit forgives, so `time` is later than the truth. */
  stalled: boolean;
  rewarded: boolean;
  /** Why the racer has no time, or why its time was raised. */
  reason: string;
  strikes: number;
  corrections: number;
  firstStrikeAt: number | null;
  violations: Violation[];
}

export interface RaceReport {
  id: string;
  room: string;
  course: string;
  enforced: boolean;
  /** From the start to the end. */
  seconds: number;
  /** Leader first. */
  racers: RacerResult[];
}

/** The course as one entrant has it. */
export function courseOf({ course, otherGeometries }: RaceSetup, entrant?: Registration): Course {
  const geometry = otherGeometries?.[entrant?.otherGeometry ?? -1];
  return geometry ? { ...course, geometry } : course;
}
