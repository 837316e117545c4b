import type { State } from '../protocol/state.js';
import type { Observer } from '../room/observer.js';
import type { Hooks, RaceResults, RacerState } from './library-types.js';

/** Hooks get copies, so that nothing they do to them can change a verdict. */
export function publicState({ sim, position, velocity, rotation, grounded, racerState }: State): RacerState {
  return {
    sim,
    position: { ...position },
    velocity: { ...velocity },
    rotation: { ...rotation },
    grounded,
    racerState,
  };
}

export function observerOf({ onState, onViolation, onResults, onReward }: Hooks): Observer {
  return {
    stateAccepted: onState && ((racer, state) => onState(racer, publicState(state))),
    violation: onViolation && ((racer, violation) => onViolation(racer, structuredClone(violation))),
    // Nobody is still racing in a final report.
    resultsTold: onResults && ((report) => onResults(structuredClone(report) as RaceResults)),
    rewarded: onReward,
  };
}
