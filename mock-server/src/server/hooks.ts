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

export function observerOf(hooks: Hooks, running: RunningHooks): Observer {
  const { onState, onViolation, onResults, onReward, onVerification } = hooks;
  return {
    stateAccepted: onState && ((racer, state) => running.keep(onState(racer, publicState(state)))),
    violation: onViolation && running.follow((racer, violation) => onViolation(racer, structuredClone(violation))),
    // Nobody is still racing in a final report.
    resultsTold: onResults && running.follow((report) => onResults(structuredClone(report) as RaceResults)),
    verification: onVerification && running.follow(onVerification),
    rewarded: onReward && running.follow(onReward),
  };
}
