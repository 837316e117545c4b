# Generated from sdk/src/overlay/words.ts. Edit that file, not this one.
## The link and the client's signals in plain words.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Words := preload("res://addons/ghostline/overlay/words.gd")

const FAIR_ROUND_TRIP_SECONDS: float = 0.15

const POOR_ROUND_TRIP_SECONDS: float = 0.4

## Acknowledgements ride on pongs, so a perfect link has a backlog of up to half a second.
const FAIR_BACKLOG_SECONDS: float = 1.2

const POOR_BACKLOG_SECONDS: float = 2.0

enum Quality { OFFLINE, CONNECTING, RECONNECTING, POOR, FAIR, GOOD }

static func quality_of(connection: int, stats: GhostlineStats) -> _Words.Quality:
	if connection == _Session.Connection.OFFLINE:
		return _Words.Quality.OFFLINE
	if connection == _Session.Connection.CONNECTING:
		return _Words.Quality.CONNECTING
	if connection == _Session.Connection.RECONNECTING:
		return _Words.Quality.RECONNECTING
	var trip: float = stats.round_trip_seconds
	var backlog: float = stats.backlog_seconds
	if trip > _Words.POOR_ROUND_TRIP_SECONDS or backlog > _Words.POOR_BACKLOG_SECONDS:
		return _Words.Quality.POOR
	if trip > _Words.FAIR_ROUND_TRIP_SECONDS or backlog > _Words.FAIR_BACKLOG_SECONDS:
		return _Words.Quality.FAIR
	return _Words.Quality.GOOD

static func name_of(quality: _Words.Quality) -> String:
	var names: Array[String] = ["Offline", "Connecting…", "Reconnecting…", "Poor", "Fair", "Good"]
	return names[quality]

static func milliseconds(seconds: float) -> String:
	return "" + str(roundi(seconds * 1000.0)) + " ms" if is_finite(seconds) else "–"

## One of the client's signals as a sentence, or "" for one not worth logging. It names no other player.
static func sentence(signal_name: String, values: Array) -> String:
	var first: String = "" if values.is_empty() else str(values[0])
	match signal_name:
		"joined":
			return "Joined as racer " + str(first) + "."
		"connection_changed":
			return str(["Offline.", "Connecting.", "Connected.", "Reconnecting."][values[0]])
		"countdown_started":
			return "The race starts in " + str(_Words.seconds(values[0])) + "."
		"race_started":
			return "The race started."
		"checkpoint_passed":
			return "Passed gate " + str((values[0]) + 1) + " at " + str(_Words.seconds(values[1])) + "."
		"checkpoint_missed":
			return "You missed gate " + str((values[0]) + 1) + ". Go back through it."
		"lap_completed":
			return "Completed lap " + str(first) + " at " + str(_Words.seconds(values[1])) + "."
		"corrected":
			return "Sent back to your checkpoint. " + str(first)
		"disqualified":
			return "Disqualified. " + str(first)
		"finished":
			return "Finished in place " + str(first) + " at " + str(_Words.seconds(values[1])) + "."
		"race_ended":
			return "The race ended."
		"event_received":
			return "The server sent \"" + str(first) + "\"."
		"failed":
			return "Not connected. " + str(str(values[1]))
	return ""

static func seconds(value: Variant) -> String:
	return "" + str(str(snappedf(value, 0.01)).pad_decimals(2)) + " s"
