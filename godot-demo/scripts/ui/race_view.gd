# Generated from godot-demo/src/ui/race_view.ts. Edit that file, not this one.
## What is drawn over a race: the addon's HUD and overlay, and the game's own touch controls.
extends Control
class_name RaceView

signal leave_pressed
## A view can outlast its race, and show the next level's.
var race: Race
var _hud: GhostlineHud = GhostlineHud.new()
var _overlay: GhostlineOverlay = GhostlineOverlay.new()
var _touch: TouchControls = TouchControls.new()
var _cup: Cup
var _table: CornerTable = null

func _init(shown: Race, cup: Cup) -> void:
	race = shown
	_cup = cup

func _ready() -> void:
	Widgets.cover(self)
	_hud.respawn_action = "respawn"
	_hud.leave_pressed.connect(func() -> void: leave_pressed.emit())
	# The HUD tells of trouble.
	_overlay.show_notices = false
	for part: Variant in [_touch, _hud, _overlay]:
		add_child(part)
	if _cup != null:
		_show_cup(_cup)
	elif race.trial != null:
		_show_trial(race.trial)

func _process(_delta: float) -> void:
	var is_racing: bool = is_instance_valid(race) and race.level.pogo.is_physics_processing()
	if _table != null and is_instance_valid(race):
		_table.visible = not _table.is_empty() and not race.client.get_room().is_racing
	_touch.visible = is_racing and DisplayServer.is_touchscreen_available()
	if not is_racing or not race.guide.has_overshot():
		return
	# The server tells only of a gate that was missed narrowly.
	var gate: int = (race.guide.passed % race.guide.gates.size()) + 1
	_hud.show_notice("You missed gate " + str(gate) + ". Go back through it, or respawn.", 1.0)

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("leave"):
		leave_pressed.emit()

func _show_cup(cup: Cup) -> void:
	var table: CupTable = CupTable.new()
	table.cup = cup
	cup.points_changed.connect(table.show_points)
	_table = table
	add_child(table)

func _show_trial(trial: TimeTrial) -> void:
	var table: TimesTable = TimesTable.new()
	trial.client.leaderboard_received.connect(table.show_times)
	var gap: GapLabel = GapLabel.new()
	trial.best.split_compared.connect(gap.show_gap)
	add_child(gap)
	_table = table
	add_child(table)
