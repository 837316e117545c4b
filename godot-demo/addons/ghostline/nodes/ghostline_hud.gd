# Generated from sdk/src/nodes/ghostline_hud.ts. Edit that file, not this one.
## A race's screens in one node: lobby, countdown, standings, splits and results.
##
## Add it anywhere in a scene that has a [GhostlineClient], or as an autoload. It takes the game's [Theme] and
## translations, fits itself to the screen, and works by touch, mouse, keys and gamepad.
@icon("../icons/hud.svg")
extends CanvasLayer
class_name GhostlineHud

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudPage := preload("res://addons/ghostline/hud/hud_page.gd")
const _HudView := preload("res://addons/ghostline/hud/hud_view.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")

## The player wants to leave. The Leave button shows only while this is connected, and the game does the leaving.
signal leave_pressed
## The client to show. If unset, the nearest one in the tree is used.
@export
var client: GhostlineClient = null
## If unset, it is the theme of the nearest [Control] above this node, or else the project's.
@export
var theme: Theme = null
## An input action that respawns the racer in a race. With one, the HUD also shows a Respawn button.
@export
var respawn_action: String = ""
# Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
var _model: _HudModel = _HudModel.new()
var _view: _HudView = _make_view()
var _followed: GhostlineClient = null
var _given_theme: Theme = null

## Shows a line of the game's own at the foot of the screen, as plain text.
func show_notice(text: String, seconds: float = 4.0) -> void:
	_model.warn(text, _Link.local_time() + seconds)

func _make_view() -> _HudView:
	var view: _HudView = _HudView.new()
	view.card.main.pressed.connect(_on_main_pressed)
	view.card.start.pressed.connect(_ask.bind("start_race", []))
	view.card.removal_asked.connect(func(racer_id: int) -> void: _ask("kick", [racer_id]))
	view.card.leave.pressed.connect(func() -> void: leave_pressed.emit())
	view.race.respawn.pressed.connect(_ask.bind("respawn", []))
	view.input_left_over.connect(_on_input)
	add_child(view, false, Node.INTERNAL_MODE_BACK)
	tree_entered.connect(_on_entered)
	tree_exiting.connect(_on_exiting)
	return view

func _on_entered() -> void:
	get_tree().process_frame.connect(_on_frame)
	# A client that fails at once does so before the first frame.
	get_tree().node_added.connect(_on_node_added)
	_find_client()
	_take_theme()

func _on_exiting() -> void:
	get_tree().process_frame.disconnect(_on_frame)
	get_tree().node_added.disconnect(_on_node_added)
	_follow(null)

func _on_node_added(node: Node) -> void:
	if node is GhostlineClient:
		_find_client()

func _find_client() -> void:
	if is_instance_valid(client):
		_follow(client)
	else:
		_follow(_Finder.nearest(self, _Finder.CLIENTS))

func _follow(next: GhostlineClient) -> void:
	if not is_instance_valid(_followed):
		_followed = null
	if next == _followed:
		return
	if _followed != null:
		_followed._logged.disconnect(_hear)
	_followed = next
	if next != null:
		next._logged.connect(_hear)
	_model.failure = ""
	_view.outdate()

func _take_theme() -> void:
	_given_theme = theme
	var found: Theme = theme
	var above: Node = get_parent()
	while found == null and above != null:
		if above is Control or above is Window:
			found = above.get("theme")
		above = above.get_parent()
	_view.theme = found

func _hear(signal_name: String, values: Array) -> void:
	_model.hear(signal_name, values, _Link.local_time())
	_view.outdate()

func _on_frame() -> void:
	if not is_inside_tree():
		return
	var is_given: bool = is_instance_valid(client)
	if not is_instance_valid(_followed) or (is_given and client != _followed):
		_find_client()
	if theme != _given_theme:
		_take_theme()
	var shown: GhostlineClient = _followed
	_model.session = null if shown == null else shown._session()
	if shown != null and _view.is_outdated():
		_read_settings(shown)
	if visible:
		_view.update(_model, _Link.local_time())

func _read_settings(shown: GhostlineClient) -> void:
	var model: _HudModel = _model
	model.room = shown.get_room()
	if is_instance_valid(shown.course) and shown.course != null and model.results.is_empty():
		model.laps = shown.course.laps
	model.is_auto_ready = shown.auto_ready
	model.can_leave = has_connections("leave_pressed")
	model.can_respawn = respawn_action != ""
	_view.is_under_overlay = get_tree().has_group(_Finder.OVERLAYS)

func _on_input(event: InputEvent) -> void:
	if respawn_action == "" or not _model.is_racing():
		return
	if not InputMap.has_action(respawn_action):
		push_warning("Ghostline: respawn_action is \"" + str(respawn_action) + "\", which is not in the Input Map. Add it there.")
		respawn_action = ""
	elif event.is_action_pressed(respawn_action):
		_ask("respawn", [])

func _on_main_pressed() -> void:
	var action: _HudPage.Action = _view.card.action
	if action == _HudPage.Action.RETRY:
		_ask("join", [])
	elif action != _HudPage.Action.DISMISS:
		_ask("set_ready", [action != _HudPage.Action.NOT_READY])
	if action == _HudPage.Action.DISMISS or action == _HudPage.Action.REMATCH:
		_model.clear()
	_view.outdate()

func _ask(method: String, values: Array) -> void:
	if is_instance_valid(_followed):
		(_followed).callv(method, values)
