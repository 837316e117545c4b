# Generated from sdk/src/hud/hud_race.ts. Edit that file, not this one.
## What is drawn over a countdown and a race: clock and splits, standings, and big words.
extends Control

const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _HudButton := preload("res://addons/ghostline/hud/hud_button.gd")
const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudRace := preload("res://addons/ghostline/hud/hud_race.gd")
const _HudRow := preload("res://addons/ghostline/hud/hud_row.gd")
const _HudStyle := preload("res://addons/ghostline/hud/hud_style.gd")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")

const MOST_STANDINGS: int = 8

## The standings take no more of the screen's height, so that they leave the thumbs alone.
const STANDINGS_SHARE: float = 0.5

const COUNTED_SECONDS: float = 9.0

var respawn: _HudButton
var left: PanelContainer
var right: PanelContainer
var clock: Label
var progress: Label
var cut_off: Label
var headline: Label
var splits: Array[_HudRow] = []
var standings: Array[_HudRow] = []
var shown_gates: int = -1

func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	var top: BoxContainer = _HudStyle.stack(self, false)
	top.set_anchors_preset(Control.PRESET_TOP_WIDE)
	var side: BoxContainer = _HudStyle.stack(top, true)
	side.size_flags_horizontal = Control.SIZE_EXPAND
	left = _HudStyle.panel(side, _HudStyle.PANEL)
	var own: BoxContainer = _HudRace.column_on(left)
	clock = _HudStyle.label(own, _HudStyle.TITLE)
	progress = _HudStyle.label(own, _HudStyle.SMALL)
	for _index in range(_HudModel.SPLITS_KEPT):
		splits.append(_HudRow.new(own, _HudStyle.SMALL))
	respawn = _HudButton.new(side, _HudStyle.QUIET_BUTTON)
	# The keys and the stick are busy with the racer.
	respawn.focus_mode = Control.FOCUS_NONE
	respawn.size_flags_horizontal = Control.SIZE_SHRINK_BEGIN
	right = _HudStyle.panel(top, _HudStyle.PANEL)
	right.size_flags_vertical = Control.SIZE_SHRINK_BEGIN
	var field: BoxContainer = _HudRace.column_on(right)
	for _index in range(_HudRace.MOST_STANDINGS):
		standings.append(_HudRow.new(field, _HudStyle.SMALL))
	cut_off = _HudStyle.paragraph(field, _HudStyle.SMALL)
	headline = _HudStyle.paragraph(self, _HudStyle.HEADLINE)
	headline.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	headline.anchor_right = 1.0

## Due after each of the client's signals.
func present(model: _HudModel, em: float, area: Vector2) -> void:
	left.custom_minimum_size = Vector2(8.5 * em, 0.0)
	right.custom_minimum_size = Vector2(clampf(area.x - 11.0 * em, 8.0 * em, 12.0 * em), 0.0)
	headline.offset_top = area.y * (0.33 if area.y > area.x else 0.2)
	headline.offset_bottom = headline.offset_top
	respawn.offer(_HudWords.say("Respawn") if model.can_respawn and model.is_racing() else "", 2.4 * em)
	var lines: Array[_HudRow.__Line] = []
	for index in range(model.split_gates.size()):
		var gate: String = _HudWords.say("Gate {gate}", {
			"gate": model.split_gates[index] + 1,
		})
		lines.append(_HudRow.__Line.new(gate, _HudWords.clock(model.split_seconds[index])))
	_HudRow.fill(splits, lines, em, 0.0, 0.0)
	var fitting: int = floori((_HudRace.STANDINGS_SHARE * area.y) / (1.25 * em))
	var rivals: Array = lines_of(model.rivals(), model.own_id(), clampi(fitting, 3, _HudRace.MOST_STANDINGS))
	_HudRow.fill(standings, rivals, em, 1.0, 0.0)
	right.visible = not rivals.is_empty()
	shown_gates = -1

## Due in every frame, so it changes only what runs with the clock.
func tick(model: _HudModel, now: float) -> void:
	var seconds: float = model.race_seconds(now)
	clock.text = _HudWords.clock(seconds)
	var is_counting: bool = seconds < 0.0 and seconds > -_HudRace.COUNTED_SECONDS and not model.is_racing()
	headline.visible = is_counting or now < model.headline_until
	if headline.visible:
		headline.text = str(ceili(-seconds)) if is_counting else model.headline
	cut_off.visible = now < model.cut_off_at and model.cut_off_at != INF
	if cut_off.visible:
		cut_off.text = _HudWords.say("The race ends in {seconds} s", {
			"seconds": ceili(model.cut_off_at - now),
		})
	var gates: _GateTracker = (model.session).race.gates
	if gates.passed == shown_gates:
		return
	shown_gates = gates.passed
	progress.text = progress_of(model, gates.passed, gates.gates_per_lap())

func progress_of(model: _HudModel, passed: int, gates: int) -> String:
	if model.is_watching():
		return _HudWords.say("Watching")
	var next: int = mini(passed, gates * model.laps - 1)
	var gate: String = _HudWords.say("Gate {gate}/{gates}", {
		"gate": (next % gates) + 1,
		"gates": gates,
	})
	if model.laps == 1:
		return gate
	return "" + str(_HudWords.say("Lap {lap}/{laps}", {
		"lap": floori(float(next) / gates) + 1,
		"laps": model.laps,
	})) + "   " + str(gate)

## The leaders. A racer who is further back than fits sees itself and the one ahead of it last.
func lines_of(rivals: Array[GhostlineStanding], own_id: int, count: int) -> Array[_HudRow.__Line]:
	var own_index: int = 0
	for at in range(rivals.size()):
		if rivals[at].racer_id == own_id:
			own_index = at
	var lines: Array[_HudRow.__Line] = []
	for row in range(mini(count, rivals.size())):
		var skipped: int = 0 if row < count - 2 else maxi(0, own_index - count + 1)
		var standing: GhostlineStanding = rivals[row + skipped]
		var line: _HudRow.__Line = _HudRow.__Line.new(_HudWords.plain(standing.name), _HudWords.gap_of(standing))
		line.place = str(standing.place)
		line.is_own = standing.racer_id == own_id
		lines.append(line)
	return lines

static func column_on(panel: Control) -> BoxContainer:
	var column: BoxContainer = _HudStyle.stack(panel, true)
	column.add_theme_constant_override("separation", 0)
	return column
