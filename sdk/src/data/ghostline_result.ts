export namespace GhostlineResult {
  /** How a racer's race ended. RACING appears only in a [GhostlineStanding]. */
  export enum Outcome {
    /** Still under way. Only standings have it. */
    RACING,
    /** Crossed the finish. */
    FINISHED,
    /** Did not finish before the race ended. */
    DNF,
    /** Put out by the referee. */
    DISQUALIFIED,
  }
}

/** One racer's final result, as [signal GhostlineClient.race_ended] lists them. */
export class GhostlineResult extends RefCounted {
  /** The [member GhostlineRacer.id] of the racer, who may have left since. */
  racer_id: int = 0;
  /** The player's own text. Show it in a [Label], not as BBCode. */
  name: string = '';
  /** Finished, did not finish, or disqualified. */
  outcome: GhostlineResult.Outcome = GhostlineResult.Outcome.DNF;
  /** The class that the racer is ranked in, or "" for the course's own tuning. */
  racer_class: string = '';
  /** From 1 within its class, or 0 for a racer who did not finish. */
  place: int = 0;
  /** The official time in seconds from the start, or 0 for a racer who did not finish. */
  time: float = 0.0;
  /** The official time in seconds from the start at each gate that the racer passed, over all laps. */
  splits: float[] = [];
  /** The racer's quickest whole lap in seconds, or 0 for none. */
  best_lap: float = 0.0;
  /** All the strikes of this race. */
  strikes: int = 0;
  /** Whether the finish fell in an outage longer than the stall credit, and so lost time. */
  stalled: boolean = false;
  /** Whether this result earned the player the race's reward. */
  rewarded: boolean = false;
  /** Whether the server has yet to store the reward, or to verify the run. [signal GhostlineClient.reward_decided] follows. */
  reward_pending: boolean = false;
  /** Of this client's own racer: the latest status from [signal GhostlineClient.verification_changed], or "". */
  verification: string = '';
  /** A sentence that explains the outcome, or an empty one. */
  reason: string = '';
}
