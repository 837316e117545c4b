# Generated from sdk/src/session/verifications.ts. Edit that file, not this one.
## Keeps this racer's results up to date with the verifier, whose word may come before them or long after.
extends RefCounted

## Of the race that has no results yet.
var early_status: String = ""
## Oldest first, as the verifier takes them.
var pending: Array[GhostlineResult] = []

func note_status(status: String) -> void:
	if status == "pending" or pending.is_empty():
		early_status = status
	else:
		(pending.pop_front()).verification = status

func note_result(own: GhostlineResult) -> void:
	own.verification = early_status
	if early_status == "pending":
		pending.append(own)
	early_status = ""
