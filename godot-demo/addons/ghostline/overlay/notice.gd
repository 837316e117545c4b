# Generated from sdk/src/overlay/notice.ts. Edit that file, not this one.
## The one piece of trouble that the player should know of now.
extends RefCounted

const _Link := preload("res://addons/ghostline/link/link.gd")
const _Notice := preload("res://addons/ghostline/overlay/notice.gd")
const _Words := preload("res://addons/ghostline/overlay/words.gd")

const CORRECTION_SECONDS: float = 8.0

const RECONNECTING: String = "Reconnecting… Keep going: your gates still count."

## The last one told, which the card keeps showing.
var latest: String = ""
var cause: String = ""
var until: float = 0.0

## Takes a signal of the client, and its sentence.
func hear(signal_name: String, sentence: String) -> void:
	if signal_name == "corrected":
		tell(signal_name, sentence, _Notice.CORRECTION_SECONDS)
	elif ["checkpoint_missed", "disqualified", "failed"].has(signal_name):
		tell(signal_name, sentence, INF)
	elif ["joined", "countdown_started", "race_ended"].has(signal_name):
		# A reloaded scene hears `joined` again, in the same race.
		if signal_name != "joined" or cause == "failed":
			until = 0.0
	elif signal_name == "checkpoint_passed" and cause == "checkpoint_missed":
		until = 0.0

func dismiss() -> void:
	until = 0.0

func text_for(quality: _Words.Quality, now: float) -> String:
	if quality == _Words.Quality.RECONNECTING:
		return _Notice.RECONNECTING
	return latest if now < until else ""

func tell(signal_name: String, sentence: String, seconds: float) -> void:
	cause = signal_name
	latest = sentence
	until = _Link.local_time() + seconds
