# Generated from godot-demo/src/ui/hud.ts. Edit that file, not this one.
## What is drawn over a running race: clock, splits and standings.
extends Control
class_name Hud

const MARGIN: float = 16.0

const SPLITS_SHOWN: int = 3

signal respawn_pressed
var _table: RacerTable = RacerTable.new("Small")
@onready
var _left: Control = Widgets.card(self, 170.0, "Glass")
@onready
var _right: Control = Widgets.card(self, 190.0, "Glass")
@onready
var _clock: Label = Widgets.label(_left, "", "Title")
@onready
var _progress: Label = Widgets.label(_left, "", "Small")
@onready
var _splits: Control = Widgets.column(_left)

func _ready() -> void:
	Widgets.cover(self)
	_left.add_theme_constant_override("separation", 0)
	_splits.add_theme_constant_override("separation", 0)
	_right.add_child(_table)
	var keep_size: int = Control.PRESET_MODE_MINSIZE
	var left: Control = _left.get_parent()
	left.set_anchors_and_offsets_preset(Control.PRESET_TOP_LEFT, keep_size, int(Hud.MARGIN))
	var right: Control = _right.get_parent()
	right.set_anchors_and_offsets_preset(Control.PRESET_TOP_RIGHT, keep_size, int(Hud.MARGIN))
	right.grow_horizontal = Control.GROW_DIRECTION_BEGIN
	var title: String = "Respawn" if DisplayServer.is_touchscreen_available() else "R  Respawn"
	var respawn: Button = Widgets.button(self, title, func() -> void: respawn_pressed.emit(), "Chip")
	respawn.focus_mode = Control.FOCUS_NONE
	respawn.position = Vector2(2.0 * Hud.MARGIN + 170.0, Hud.MARGIN)

func show_progress(seconds: float, progress: String) -> void:
	_clock.text = Widgets.clock(seconds)
	_progress.text = progress

func add_split(title: String, seconds: float) -> void:
	var row: HBoxContainer = Widgets.row(_splits)
	Widgets.label(row, title, "Caption").size_flags_horizontal = Control.SIZE_EXPAND_FILL
	Widgets.label(row, Widgets.clock(seconds), "Small").add_theme_color_override("font_color", Palette.MINT)
	if _splits.get_child_count() > Hud.SPLITS_SHOWN:
		(_splits.get_child(0)).free()

func clear_splits() -> void:
	Widgets.clear(_splits)
	(_left.get_parent()).reset_size()

func show_standings(standings: Array[GhostlineStanding], my_id: int) -> void:
	Widgets.clear(_table)
	for i in range(standings.size()):
		var racer: GhostlineStanding = standings[i]
		var is_me: bool = racer.racer_id == my_id
		if i < 8 or is_me:
			_table.add_racer(i + 1, racer.racer_id, racer.name, _note(racer), is_me)
	(_right.get_parent()).size = Vector2(190.0, 0.0)

func _note(racer: GhostlineStanding) -> String:
	if racer.outcome == GhostlineResult.Outcome.RACING:
		return ""
	return "done" if racer.outcome == GhostlineResult.Outcome.FINISHED else "out"
