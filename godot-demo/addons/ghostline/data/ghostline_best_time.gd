# Generated from sdk/src/data/ghostline_best_time.ts. Edit that file, not this one.
## One player's line on a [GhostlineLeaderboard].
extends RefCounted
class_name GhostlineBestTime

## From 1. Of two equal times, the earlier leads.
var place: int = 0
## The player's own text. Show it in a [Label], not as BBCode.
var name: String = ""
## In seconds. It includes what a grid slot ahead of the start saved.
var time: float = 0.0
## Whether it is this client's player.
var is_local: bool = false
## For [method GhostlineClient.request_run]. It is empty for a time whose run the server does not have.
var run_id: String = ""
## On a server with [code]--verify[/code]: "pending", "verified", "unverified" or "unchecked". Otherwise it is empty.
var verification: String = ""
