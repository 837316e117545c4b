# Generated from sdk/src/data/ghostline_result.ts. Edit that file, not this one.
## One racer's final result, as [signal GhostlineClient.race_ended] lists them.
extends RefCounted
class_name GhostlineResult

## How a racer's race ended. RACING appears only in a [GhostlineStanding].
enum Outcome {
	## Still under way. Only standings have it.
	RACING,
	## Crossed the finish.
	FINISHED,
	## Did not finish before the race ended.
	DNF,
	## Put out by the referee.
	DISQUALIFIED,
}

## The [member GhostlineRacer.id] of the racer, who may have left since.
var racer_id: int = 0
## The player's own text. Show it in a [Label], not as BBCode.
var name: String = ""
## Finished, did not finish, or disqualified.
var outcome: GhostlineResult.Outcome = GhostlineResult.Outcome.DNF
## The class that the racer is ranked in, or "" for the course's own tuning.
var racer_class: String = ""
## From 1 within its class, or 0 for a racer who did not finish.
var place: int = 0
## The official time in seconds from the start, or 0 for a racer who did not finish.
var time: float = 0.0
## The official time in seconds from the start at each gate that the racer passed, over all laps.
var splits: Array[float] = []
## The racer's quickest whole lap in seconds, or 0 for none.
var best_lap: float = 0.0
## All the strikes of this race.
var strikes: int = 0
## Whether the finish fell in an outage longer than the stall credit, and so lost time.
var stalled: bool = false
## Whether this result earned the player the race's reward.
var rewarded: bool = false
## Whether the server has yet to store the reward, or to verify the run. [signal GhostlineClient.reward_decided] follows.
var reward_pending: bool = false
## Of this client's own racer: the latest status from [signal GhostlineClient.verification_changed], or "".
var verification: String = ""
## A sentence that explains the outcome, or an empty one.
var reason: String = ""
