# Generated from godot-demo/src/ui/join_screen.ts. Edit that file, not this one.
## Asks for name, server, room, course and look, and remembers the answers.
extends CenterContainer
class_name JoinScreen

const SAVED_PATH: String = "user://join.cfg"

const LOCAL_SERVER: String = "ws://127.0.0.1:7480"

const CUP_QUEUE: String = "pogo-cup"

const SERVERS_SHOWN: int = 4

const KEYS: String = "Arrows or stick to ride. Hold Space or A for a big hop."

const TOUCH: String = "Drag on the left to ride. Hold the right for a big hop."

signal submitted
signal course_changed
signal look_changed
var _options: Options
var _name: LineEdit = LineEdit.new()
var _server: LineEdit = LineEdit.new()
var _room: LineEdit = LineEdit.new()
var _servers: HFlowContainer = HFlowContainer.new()

func _init(options: Options) -> void:
	_options = options

func _ready() -> void:
	Widgets.cover(self)
	var card: VBoxContainer = Widgets.card(self, 500.0)
	Widgets.label(card, "Ghostline Pogo", "GhostlineHudTitle")
	var server: String = _recall("server")
	_add_field(card, "Name", _name, _recall("player_name"))
	_add_field(card, "Server", _server, JoinScreen.LOCAL_SERVER if server == "" else server)
	_server.virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_URL
	_servers.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_captioned_row(card, "Nearby").add_child(_servers)
	_list_servers([])
	_add_field(card, "Room", _room, _recall("room"))
	_add_choices(_captioned_row(card, "Course"), Options.COURSES, _options.course, _choose_course)
	_add_choices(_captioned_row(card, "Look"), Looks.SUITS.keys(), _options.look, _choose_look)
	var buttons: HBoxContainer = Widgets.row(card)
	Widgets.button(buttons, "Join", _join_room).grab_focus()
	Widgets.button(buttons, "Quick cup", func() -> void: _submit(true, false), "GhostlineHudQuietButton")
	Widgets.button(buttons, "Time trial", func() -> void: _submit(false, true), "GhostlineHudQuietButton")
	Widgets.paragraph(card, JoinScreen.TOUCH if DisplayServer.is_touchscreen_available() else JoinScreen.KEYS, "Caption")
	var discovery: GhostlineDiscovery = GhostlineDiscovery.new()
	discovery.servers_changed.connect(_list_servers)
	add_child(discovery)

# What was entered last time, unless the command line says otherwise.
func _recall(key: String) -> String:
	var given: String = str(_options.get(key))
	var saved: ConfigFile = ConfigFile.new()
	if given != str(Options.new().get(key)) or saved.load(JoinScreen.SAVED_PATH) != 0:
		return given
	return str(saved.get_value("join", key, given))

func _list_servers(servers: Array[GhostlineServer]) -> void:
	Widgets.clear(_servers)
	for server: GhostlineServer in servers:
		if not server.compatible or _servers.get_child_count() >= JoinScreen.SERVERS_SHOWN:
			continue
		_offer_server(server.name.left(18), server.url)
	if _servers.get_child_count() == 0:
		Widgets.label(_servers, "Looking for servers…", "Caption")

func _offer_server(title: String, url: String) -> void:
	var button: Button = Widgets.button(_servers, title, _server.set_text.bind(url), "Chip")
	button.size_flags_horizontal = Control.SIZE_SHRINK_BEGIN

func _captioned_row(card: Control, caption: String) -> Control:
	var row: HBoxContainer = Widgets.row(card)
	Widgets.label(row, caption, "Caption").custom_minimum_size = Vector2(70.0, 0.0)
	return row

func _add_field(card: Control, caption: String, field: LineEdit, text: String) -> void:
	field.text = text
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	field.text_submitted.connect(func(_text: String) -> void: _join_room())
	_captioned_row(card, caption).add_child(field)

func _add_choices(row: Control, choices: Array, chosen: String, choose: Callable) -> void:
	var group: ButtonGroup = ButtonGroup.new()
	for choice: Variant in choices:
		var button: Button = Widgets.button(row, str(choice).capitalize(), choose.bind(str(choice)), "Chip")
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = choice == chosen

func _choose_course(course: String) -> void:
	_options.course = course
	course_changed.emit()

func _choose_look(look: String) -> void:
	_options.look = look
	look_changed.emit()

func _join_room() -> void:
	_submit(false, false)

func _submit(is_cup: bool, is_time_trial: bool) -> void:
	_options.queue = JoinScreen.CUP_QUEUE if is_cup else ""
	_options.cup = is_cup
	_options.time_trial = is_time_trial
	var address: String = _server.text.strip_edges()
	_options.server = address if address.contains("://") else "ws://" + str(address)
	_options.player_name = _name.text.strip_edges()
	_options.room = _room.text.strip_edges()
	var saved: ConfigFile = ConfigFile.new()
	for key: String in ["player_name", "server", "room"]:
		saved.set_value("join", key, _options.get(key))
	saved.save(JoinScreen.SAVED_PATH)
	submitted.emit()
