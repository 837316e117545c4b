# Generated from godot-demo/src/ui/menu.ts. Edit that file, not this one.
## The card that shows between races: lobby, results, or why the client gave up.
extends CenterContainer
class_name Menu

const KEYS: String = "Arrows, WASD or stick to ride. Hold Space or A for a big hop. R or Y to respawn."

const TOUCH: String = "Drag on the left to ride. Hold on the right for a big hop."

const ROWS_SHOWN: int = 8

signal ready_pressed
signal retry_pressed
signal leave_pressed
@onready
var _card: Control = Widgets.card(self, 480.0)
@onready
var _title: Label = Widgets.label(_card, "", "Title")
@onready
var _body: Control = Widgets.column(_card)
@onready
var _buttons: Control = Widgets.row(_card)
@onready
var _go: Button = Widgets.button(_buttons, "", _on_go)
var _has_failed: bool = false

func _ready() -> void:
	Widgets.cover(self)
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	Widgets.button(_buttons, "Leave", func() -> void: leave_pressed.emit(), "Quiet")

func show_connecting(server: String) -> void:
	_open("Connecting…", "")
	Widgets.paragraph(_body, server, "Caption")

func show_failure(message: String) -> void:
	_open("Cannot race", "Try again")
	_has_failed = true
	Widgets.paragraph(_body, message)

func show_lobby(room: String, racers: Array[GhostlineRacer]) -> void:
	var table: RacerTable = RacerTable.new("")
	var action: String = "Ready"
	for racer: GhostlineRacer in racers:
		if racer.is_local and racer.ready:
			action = ""
		if table.get_child_count() >= Menu.ROWS_SHOWN and not racer.is_local:
			continue
		table.add_racer(0, racer.id, racer.name, _status(racer), racer.is_local)
	_open("Room " + str(room), action)
	_body.add_child(table)
	var help: String = Menu.TOUCH if DisplayServer.is_touchscreen_available() else Menu.KEYS
	Widgets.paragraph(_body, "The race starts when all are ready.\n" + str(help) if action == "" else help, "Caption")

func show_results(results: Array[GhostlineResult], my_id: int) -> void:
	_open("Results", "Rematch")
	var table: RacerTable = RacerTable.new("")
	_body.add_child(table)
	for result: GhostlineResult in results:
		var is_me: bool = result.racer_id == my_id
		if table.get_child_count() >= Menu.ROWS_SHOWN and not is_me:
			continue
		table.add_racer(result.place, result.racer_id, result.name, _verdict(result), is_me)
		if is_me and result.reason != "":
			Widgets.paragraph(_body, result.reason, "Caption")

# An empty action leaves only the button that leaves.
func _open(title: String, action: String) -> void:
	var is_new_action: bool = action != "" and (action != _go.text or not visible)
	show()
	_has_failed = false
	_title.text = title
	Widgets.clear(_body)
	_go.text = action
	_go.visible = action != ""
	if is_new_action:
		_go.grab_focus()

func _on_go() -> void:
	if _has_failed:
		retry_pressed.emit()
	else:
		ready_pressed.emit()

func _status(racer: GhostlineRacer) -> String:
	if racer.away:
		return "away"
	if racer.bot:
		return "bot"
	if racer.watching:
		return "races next time"
	return "ready" if racer.ready else "not ready"

func _verdict(result: GhostlineResult) -> String:
	if result.outcome == GhostlineResult.Outcome.FINISHED:
		return Widgets.clock(result.time)
	return "disqualified" if result.outcome == GhostlineResult.Outcome.DISQUALIFIED else "did not finish"
