import type { State } from '../protocol/state.js';
import type { Observer } from '../room/observer.js';
import type { Hooks, RaceResults, RacerState } from './library-types.js';
import type { RunningHooks } from './running-hooks.js';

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

export function observerOf({ onState, onViolation, onResults, onReward }: Hooks, running: RunningHooks): Observer {
  return {
    stateAccepted: onState && ((racer, state) => running.keep(onState(racer, publicState(state)))),
    violation: onViolation && running.follow((racer, violation) => onViolation(racer, structuredClone(violation))),
    // Nobody is still racing in a final report.
    resultsTold: onResults && running.follow((report) => onResults(structuredClone(report) as RaceResults)),
    rewarded: onReward && running.follow(onReward),
  };
}
