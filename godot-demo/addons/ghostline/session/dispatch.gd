# Generated from sdk/src/session/dispatch.ts. Edit that file, not this one.
## The table of the server's messages, and their handlers. A handler changes the session and queues events.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Readiness := preload("res://addons/ghostline/session/readiness.gd")
const _RecordRequests := preload("res://addons/ghostline/session/record_requests.gd")
const _Room := preload("res://addons/ghostline/session/room.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Verifications := preload("res://addons/ghostline/session/verifications.gd")

var handlers: Dictionary = {}
var link: _Link
var events: _Events
var race: _Race
var roster: _Roster
var readiness: _Readiness
var room: _Room
var records: _RecordRequests
## The local time at which the present message is handled.
var now: float = 0.0
## This racer's results whose rewards are pending, oldest first.
var undecided: Array[GhostlineResult] = []
var verifications: _Verifications = _Verifications.new()

func _init(seat: _Link, queue: _Events, own_race: _Race, lists: _Roster, own_readiness: _Readiness, own_room: _Room, requests: _RecordRequests) -> void:
	link = seat
	events = queue
	race = own_race
	roster = lists
	readiness = own_readiness
	room = own_room
	records = requests
	handlers.set(_ServerMessages.Type.PROBE, on_probe)
	handlers.set(_ServerMessages.Type.LOBBY, on_lobby)
	handlers.set(_ServerMessages.Type.STANDINGS, on_standings)
	handlers.set(_ServerMessages.Type.CAST, on_cast)
	handlers.set(_ServerMessages.Type.GHOSTS, on_ghosts)
	handlers.set(_ServerMessages.Type.COUNTDOWN, on_countdown)
	handlers.set(_ServerMessages.Type.CHECKPOINT, on_checkpoint)
	handlers.set(_ServerMessages.Type.MISSED, on_missed)
	handlers.set(_ServerMessages.Type.RETURNED, on_returned)
	handlers.set(_ServerMessages.Type.ALTERNATIVE, on_alternative)
	handlers.set(_ServerMessages.Type.FINISHED, on_finished)
	handlers.set(_ServerMessages.Type.CORRECTION, on_correction)
	handlers.set(_ServerMessages.Type.DISQUALIFIED, on_disqualified)
	handlers.set(_ServerMessages.Type.RESULTS, on_results)
	handlers.set(_ServerMessages.Type.REWARD, on_reward)
	handlers.set(_ServerMessages.Type.NOTICE, on_notice)
	handlers.set(_ServerMessages.Type.GEOMETRY_WANTED, on_geometry_wanted)
	handlers.set(_ServerMessages.Type.EVENT, on_event)
	handlers.set(_ServerMessages.Type.PROFILE, on_profile)
	handlers.set(_ServerMessages.Type.RACER_EVENT, on_racer_event)
	handlers.set(_ServerMessages.Type.GRID, on_grid)
	handlers.set(_ServerMessages.Type.SPLITS, on_splits)
	handlers.set(_ServerMessages.Type.ROOM, on_room)
	handlers.set(_ServerMessages.Type.CUT_OFF, on_cut_off)
	handlers.set(_ServerMessages.Type.PROVISIONAL, on_provisional)
	handlers.set(_ServerMessages.Type.WITHDRAWN, on_withdrawn)
	handlers.set(_ServerMessages.Type.LEADERBOARD, requests.on_leaderboard)
	handlers.set(_ServerMessages.Type.RUN_PIECE, requests.on_run_piece)
	handlers.set(_ServerMessages.Type.REQUEST_FAILED, requests.on_request_failed)
	handlers.set(_ServerMessages.Type.NEW_BEST, on_new_best)
	handlers.set(_ServerMessages.Type.INPUTS_WANTED, on_input_news)
	handlers.set(_ServerMessages.Type.INPUTS_KEPT, on_input_news)
	handlers.set(_ServerMessages.Type.VERIFICATION, on_verification)

## A message with no handler is skipped.
func handle(message: _ServerMessage, now: float) -> void:
	self.now = now
	if handlers.has(message.type):
		handlers.get(message.type).call(message)

func on_probe(message: _ServerMessages.__Probe) -> void:
	link.echo(message)

func on_lobby(message: _ServerMessages.__Lobby) -> void:
	roster.set_lobby(message.racers)
	announce_lobby()

func on_profile(message: _ServerMessages.__Profile) -> void:
	if roster.set_profile(message):
		announce_lobby()

func announce_lobby() -> void:
	events.add(_Events.__RosterChanged.new())
	events.announce("lobby_changed", [roster.racers(link.seat_id)])

func on_room(message: _ServerMessages.__Room) -> void:
	room.latest = message
	var are_racers_changed: bool = roster.set_marks(message.spectators, message.loading)
	events.announce("room_changed", [room.describe()])
	if are_racers_changed:
		events.announce("lobby_changed", [roster.racers(link.seat_id)])

func on_withdrawn(_message: _ServerMessages.__Withdrawn) -> void:
	race.is_withdrawn = true
	race.end()
	events.add(_Events.__RaceOver.new())

func on_cut_off(message: _ServerMessages.__CutOff) -> void:
	race.cut_off_at = message.time
	race.announce_cut_off(now)

func on_provisional(message: _ServerMessages.__Provisional) -> void:
	events.announce("provisional_results", [roster.results(message.results)])

func on_standings(message: _ServerMessages.__Standings) -> void:
	roster.set_standings(message.standings)
	events.announce("standings_changed", [roster.standings()])

func on_cast(message: _ServerMessages.__Cast) -> void:
	roster.set_cast(message.ids)
	events.add(_Events.__RosterChanged.new())

func on_ghosts(message: _ServerMessages.__Ghosts) -> void:
	if not link.clock.racing:
		return
	events.add(_Events.__GhostsMoved.new(message.ghosts, race.time_at(link.polled_at)))

func on_countdown(message: _ServerMessages.__Countdown) -> void:
	link.send(_ClientMessages.__Acknowledge.new(message.start))
	roster.line_up()
	race.slot = roster.slots.get(link.seat_id, 0)
	room.note_countdown()
	race.count_down(message.time, message.racing, now)

func on_grid(message: _ServerMessages.__Grid) -> void:
	roster.set_next_slots(message.slots)

func on_splits(message: _ServerMessages.__Splits) -> void:
	roster.set_splits(message.racers)

func on_racer_event(message: _ServerMessages.__RacerEvent) -> void:
	events.announce("racer_event_received", [message.id, message.name, _GameData.read(message.json)])

func on_checkpoint(message: _ServerMessages.__Checkpoint) -> void:
	var passed: int = maxi(1, message.passed)
	var gates: int = race.gates.gates_per_lap()
	race.gates.confirm(passed, message.sim)
	events.announce("checkpoint_passed", [(passed - 1) % gates, message.time])
	if passed % gates == 0:
		events.announce("lap_completed", [roundi(float(passed) / gates), message.time])

func on_missed(message: _ServerMessages.__Missed) -> void:
	events.announce("checkpoint_missed", [message.gate])

func on_returned(message: _ServerMessages.__Returned) -> void:
	race.gates.confirm_return(message.passed, message.sim)
	events.announce("progress_reset", [message.passed])

func on_alternative(message: _ServerMessages.__Alternative) -> void:
	race.gates.confirm_alternative(message.passed, message.which)

func on_finished(message: _ServerMessages.__Finished) -> void:
	race.note_outcome()
	events.announce("finished", [message.place, message.time])

func on_correction(message: _ServerMessages.__Correction) -> void:
	if not race.accept_correction(message.number, message.passed, message.wait):
		return
	race.note_strikes(message.strikes)
	events.add(_Events.__SentBack.new())
	events.announce("corrected", [message.reason])

func on_disqualified(message: _ServerMessages.__Disqualified) -> void:
	race.note_strikes(message.strikes)
	race.note_outcome()
	events.announce("disqualified", [message.reason])

func on_results(message: _ServerMessages.__Results) -> void:
	race.note_outcome()
	race.end()
	readiness.forget()
	records.changes += 1
	events.add(_Events.__RaceOver.new())
	# A race that everybody left for the next level is not one more for the game to count.
	if race.is_withdrawn and (message.results.is_empty() or message.results[0].place == 0):
		return
	var results: Array = roster.results(message.results)
	for result: GhostlineResult in results:
		if result.racer_id != link.seat_id:
			continue
		verifications.note_result(result)
		if result.reward_pending:
			undecided.append(result)
	events.announce("race_ended", [results])

func on_reward(message: _ServerMessages.__Reward) -> void:
	if undecided.is_empty():
		return
	var result: GhostlineResult = undecided.pop_front()
	result.reward_pending = false
	result.rewarded = message.rewarded
	events.announce("reward_decided", [result])

func on_new_best(message: _ServerMessages.__NewBest) -> void:
	records.changes += 1
	events.announce("personal_best_set", [message.time, message.previous_best, message.place])
	if message.place == 1:
		events.announce("record_set", [message.time, message.previous_record])

func on_input_news(message: _ServerMessage) -> void:
	events.add(_Events.__InputNews.new(message))

func on_verification(message: _ServerMessages.__Verification) -> void:
	verifications.note_status(message.status)
	events.announce("verification_changed", [message.status, message.reason])

func on_notice(message: _ServerMessages.__Notice) -> void:
	push_warning("Ghostline: " + str(message.text))

func on_geometry_wanted(_message: _ServerMessages.__GeometryWanted) -> void:
	events.add(_Events.__GeometryWanted.new())

func on_event(message: _ServerMessages.__Event) -> void:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var json: JSON = JSON.new()
	if json.parse(message.json) != 0:
		link.reject(message)
	else:
		events.announce("event_received", [message.name, json.data])
