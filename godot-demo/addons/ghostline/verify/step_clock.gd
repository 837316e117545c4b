# Generated from sdk/src/verify/step_clock.ts. Edit that file, not this one.
## A server's clock that its owner sets, so that a race starts on the step that it chooses. The start is at 0.
extends "res://addons/ghostline/clock/server_clock.gd"

var seconds: float = 0.0

func time_at(_local: float) -> float:
	return seconds

func is_synced() -> bool:
	return true
