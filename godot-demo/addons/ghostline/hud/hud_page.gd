# Generated from sdk/src/hud/hud_page.ts. Edit that file, not this one.
## What the card says between races.
extends RefCounted

const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudPage := preload("res://addons/ghostline/hud/hud_page.gd")
const _HudRow := preload("res://addons/ghostline/hud/hud_row.gd")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")

## What the card's main button does.
enum Action { NONE, READY, NOT_READY, DISMISS, REMATCH, RETRY }

var title: String = ""
var heading: _HudRow.__Line = null
var lines: Array[_HudRow.__Line] = []
var has_places: bool = false
var caption: String = ""
var action: _HudPage.Action = _HudPage.Action.NONE
var can_start: bool = false

## `doubted_id` is the racer whose removal the host is asked to confirm.
func _init(model: _HudModel, doubted_id: int) -> void:
	var screen: _HudModel.Screen = model.screen()
	if screen == _HudModel.Screen.CONNECTING:
		title = _HudWords.say("Connecting…")
	elif screen == _HudModel.Screen.LOBBY:
		write_lobby(model, doubted_id)
	elif screen == _HudModel.Screen.RESULTS:
		write_results(model)
	else:
		title = _HudWords.say("Cannot race")
		caption = model.failure
		action = _HudPage.Action.RETRY

func action_title() -> String:
	match action:
		_HudPage.Action.READY:
			return _HudWords.say("Ready")
		_HudPage.Action.NOT_READY:
			return _HudWords.say("Not ready")
		_HudPage.Action.DISMISS:
			return _HudWords.say("Continue")
		_HudPage.Action.REMATCH:
			return _HudWords.say("Next race")
		_HudPage.Action.RETRY:
			return _HudWords.say("Try again")
	return ""

func write_lobby(model: _HudModel, doubted_id: int) -> void:
	var room: GhostlineRoom = model.room
	var own: GhostlineRacer = model.own_racer()
	var is_host: bool = room.host_id == model.own_id()
	# Quick match makes up its rooms' names.
	var is_named: bool = room.queue == "" and room.name != "" and room.name != "default"
	title = _HudWords.plain(room.name) if is_named else _HudWords.say("Lobby")
	var is_loading: bool = false
	var present: int = room.players
	for racer: GhostlineRacer in model.racers():
		var line: _HudRow.__Line = _HudRow.__Line.new(_HudWords.plain(racer.name), _HudWords.status_of(racer))
		var details: PackedStringArray = PackedStringArray()
		if racer.racer_class != "":
			details.append(_HudWords.class_title(racer.racer_class))
		if racer.id == room.host_id:
			details.append(_HudWords.say("host"))
		line.detail = ", ".join(details)
		line.racer_id = racer.id
		line.is_own = racer.is_local
		if is_host and not racer.is_local and not racer.bot:
			line.action = _HudWords.say("Sure?") if racer.id == doubted_id else _HudWords.say("Remove")
		lines.append(line)
		if racer.away and not racer.bot and not racer.spectator:
			present -= 1
		is_loading = is_loading or (racer.loading and not racer.spectator)
	var missing: int = room.min_players - present
	can_start = is_host and (room.host_starts or missing > 0)
	if not own.spectator and own.id > 0 and not model.is_auto_ready:
		action = _HudPage.Action.NOT_READY if own.ready else _HudPage.Action.READY
	if is_loading:
		caption = _HudWords.say("Waiting for the course to load.")
	elif missing > 0 and room.host_id > 0:
		caption = _HudWords.say("Waiting for {count} more.", {
			"count": missing,
		})
	elif room.host_starts:
		caption = _HudWords.say("The host starts the race.")
	else:
		caption = _HudWords.say("The race starts when all are ready.")

func write_results(model: _HudModel) -> void:
	title = _HudWords.say("Results so far") if model.is_provisional else _HudWords.say("Results")
	has_places = true
	var classes: Array[String] = []
	var has_laps: bool = false
	for result: GhostlineResult in model.results:
		if not classes.has(result.racer_class):
			classes.append(result.racer_class)
		has_laps = has_laps or (result.best_lap > 0.0 and model.laps > 1)
		if result.racer_id == model.own_id():
			caption = ("" + str(model.praise) + " " + str(result.reason)).strip_edges()
	if has_laps:
		heading = _HudRow.__Line.new("", _HudWords.say("Time"))
		heading.detail = _HudWords.say("Best lap")
		heading.is_heading = true
	for racer_class: String in classes:
		var class_line: _HudRow.__Line = _HudRow.__Line.new(_HudWords.class_title(racer_class), "")
		class_line.is_heading = true
		if classes.size() > 1:
			lines.append(class_line)
		for result: GhostlineResult in model.results:
			if result.racer_class == racer_class:
				add_result(result, model.own_id(), has_laps)
	if model.is_provisional:
		caption = _HudWords.say("Waiting for racers who have lost their connection.")
	elif model.is_auto_ready or model.own_racer().spectator:
		action = _HudPage.Action.DISMISS
	else:
		action = _HudPage.Action.REMATCH

func add_result(result: GhostlineResult, own_id: int, has_laps: bool) -> void:
	var line: _HudRow.__Line = _HudRow.__Line.new(_HudWords.plain(result.name), _HudWords.verdict_of(result))
	line.place = str(result.place) if result.place > 0 else ""
	line.is_own = result.racer_id == own_id
	if has_laps and result.place > 0:
		line.detail = _HudWords.clock(result.best_lap)
	lines.append(line)
