# Generated from sdk/src/hud/hud_model.ts. Edit that file, not this one.
## What the HUD has to show: the session as it stands, and what it has heard of the client's signals.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

const SPLITS_KEPT: int = 3

const NOTICE_SECONDS: float = 4.0

enum Screen { NOTHING, CONNECTING, FAILURE, LOBBY, RACE, RESULTS }

var session: _Session = null
var room: GhostlineRoom = GhostlineRoom.new()
var laps: int = 1
var is_auto_ready: bool = true
var can_leave: bool = false
var can_respawn: bool = false
var failure: String = ""
var results: Array[GhostlineResult] = []
var is_provisional: bool = false
## Of a new best time. It may come before the results or after them.
var praise: String = ""
## The last few, as the gate's index and the race time.
var split_gates: Array[int] = []
var split_seconds: Array[float] = []
## The race time at which this racer's clock stopped.
var stopped_at: float = INF
## These three are local times.
var cut_off_at: float = INF
var headline_until: float = 0.0
var notice_until: float = 0.0
var headline: String = ""
var notice: String = ""

## Takes one of the client's signals.
func hear(signal_name: String, values: Array, now: float) -> void:
	if signal_name == "race_started":
		announce(_HudWords.say("Go!"), now + 0.8)
	elif signal_name == "checkpoint_passed":
		add_split(values[0], values[1])
	elif signal_name == "lap_completed" and values[0] == laps - 1:
		announce(_HudWords.say("Last lap"), now + 1.5)
	elif signal_name == "checkpoint_missed":
		var gate: int = (values[0]) + 1
		var words: String = _HudWords.say("You missed gate {gate}. Go back through it, or respawn.", {
			"gate": gate,
		})
		warn(words, now + _HudModel.NOTICE_SECONDS)
	elif signal_name == "corrected":
		warn(str(values[0]), now + _HudModel.NOTICE_SECONDS)
	elif signal_name == "finished":
		stopped_at = values[1]
		announce(_HudWords.say("Place {place}", {
			"place": values[0],
		}), INF)
	elif signal_name == "disqualified":
		stopped_at = race_seconds(now)
		announce(_HudWords.say("Disqualified"), INF)
		warn(str(values[0]), INF)
	elif signal_name == "cut_off_started":
		cut_off_at = now + (values[0])
	else:
		hear_of_ends(signal_name, values)

func warn(text: String, until: float) -> void:
	notice = text
	notice_until = until

func screen() -> _HudModel.Screen:
	if failure != "":
		return _HudModel.Screen.FAILURE
	# Results outlast the level, which a cup replaces at once.
	if session == null:
		return _HudModel.Screen.NOTHING if results.is_empty() else _HudModel.Screen.RESULTS
	if session.link.seat_id < 0:
		return _HudModel.Screen.CONNECTING
	if session.race.phase != _Race.Phase.LOBBY and not is_provisional:
		return _HudModel.Screen.RACE
	return _HudModel.Screen.LOBBY if results.is_empty() else _HudModel.Screen.RESULTS

func own_id() -> int:
	return -1 if session == null else session.link.seat_id

func is_watching() -> bool:
	return session != null and session.race.phase == _Race.Phase.WATCHING

func is_racing() -> bool:
	return session != null and session.race.phase == _Race.Phase.RACING and stopped_at == INF

## Below 0 in the countdown.
func race_seconds(now: float) -> float:
	return 0.0 if session == null else minf(session.race.time_at(now), stopped_at)

func racers() -> Array[GhostlineRacer]:
	var none: Array[GhostlineRacer] = []
	return none if session == null else session.roster.racers(own_id())

func own_racer() -> GhostlineRacer:
	for racer: GhostlineRacer in racers():
		if racer.is_local:
			return racer
	return GhostlineRacer.new()

## Those of this racer's class, or all for one who watches.
func rivals() -> Array[GhostlineStanding]:
	var rivals: Array[GhostlineStanding] = []
	if session == null:
		return rivals
	var own_class: String = own_racer().racer_class
	for standing: GhostlineStanding in session.roster.standings():
		if is_watching() or standing.racer_class == own_class:
			rivals.append(standing)
	return rivals

## Forgets the last race.
func clear() -> void:
	results = []
	is_provisional = false
	split_gates.clear()
	split_seconds.clear()
	stopped_at = INF
	cut_off_at = INF
	headline_until = 0.0
	notice_until = 0.0

func hear_of_ends(signal_name: String, values: Array) -> void:
	if signal_name == "race_ended" or (signal_name == "provisional_results" and not is_racing()):
		clear()
		results.assign(values[0])
		is_provisional = signal_name == "provisional_results"
	elif signal_name == "countdown_started":
		clear()
		praise = ""
	elif signal_name == "personal_best_set":
		praise = _HudWords.say("Your best time yet!")
	elif signal_name == "record_set":
		praise = _HudWords.say("A new record!")
	elif signal_name == "failed":
		failure = str(values[1])
	elif signal_name == "connection_changed":
		failure = ""
		if values[0] == _Session.Connection.OFFLINE:
			clear()

func announce(text: String, until: float) -> void:
	headline = text
	headline_until = until

func add_split(gate: int, seconds: float) -> void:
	split_gates.append(gate)
	split_seconds.append(seconds)
	if split_gates.size() <= _HudModel.SPLITS_KEPT:
		return
	split_gates.pop_front()
	split_seconds.pop_front()
