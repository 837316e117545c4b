# Generated from sdk/src/overlay/settings_form.ts. Edit that file, not this one.
## Lets a playtester change the server, the room, the name and the password.
extends VBoxContainer

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _LaunchOptions := preload("res://addons/ghostline/scene/launch_options.gd")
const _Look := preload("res://addons/ghostline/overlay/look.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _SettingsForm := preload("res://addons/ghostline/overlay/settings_form.gd")
const _TapButton := preload("res://addons/ghostline/overlay/tap_button.gd")
const _TesterSettings := preload("res://addons/ghostline/overlay/tester_settings.gd")

const DEFAULT_PORT: int = 7480

## The client has been told to join, and the settings are stored.
signal applied
var client: Node = null
var fields: Dictionary = {}
var problem: Label

func _init() -> void:
	size_flags_horizontal = Control.SIZE_EXPAND_FILL
	add_row("Server", "server_url").virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_URL
	add_row("Room", "room")
	add_row("Name", "player_name")
	add_row("Password", "password").secret = true
	problem = _Look.label(self, "", _Look.POOR)
	var buttons: BoxContainer = _Look.stack(self, false)
	_TapButton.new(buttons, "Reset").tapped.connect(func() -> void: choose({}))
	var join: _TapButton = _TapButton.new(buttons, "Save and join")
	join.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	join.tapped.connect(submit)

## It takes the keyboard only when it is tapped.
static func add_field(parent: Node, field: LineEdit) -> void:
	field.focus_mode = Control.FOCUS_CLICK
	field.custom_minimum_size = Vector2(0.0, _Look.TOUCH_SIZE)
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	field.text_submitted.connect(func(_text: String) -> void: field.release_focus())
	parent.add_child(field)

func edit(edited: Node) -> void:
	client = edited
	visible = edited != null
	complain("")
	if edited == null:
		return
	var launched: Dictionary = _LaunchOptions.given()
	for property: String in fields.keys():
		fields.get(property).text = str(edited.get(property))
		fields.get(property).editable = not launched.has(property)

func add_row(title: String, property: String) -> LineEdit:
	var row: BoxContainer = _Look.stack(self, false)
	var caption: Label = _Look.label(row, title, _Look.MUTED)
	caption.size_flags_horizontal = Control.SIZE_FILL
	caption.custom_minimum_size = Vector2(80.0, 0.0)
	var field: LineEdit = LineEdit.new()
	_SettingsForm.add_field(row, field)
	fields.set(property, field)
	return field

func submit() -> void:
	var values: Dictionary = {}
	for property: String in fields.keys():
		# A phone's keyboard adds a space. An emptied field goes back to the game's value.
		var typed: String = fields.get(property).text.strip_edges()
		if typed == "" or not fields.get(property).editable:
			continue
		if property != "server_url" and typed.to_utf8_buffer().size() > _Protocol.MAX_NAME_BYTES:
			complain("A room, a name or a password takes at most " + str(_Protocol.MAX_NAME_BYTES) + " bytes. Shorten it.")
			return
		values.set(property, typed)
	if values.has("server_url"):
		var endpoint: _Endpoint = _Endpoint.new(_SettingsForm.as_url(values.get("server_url")), "", null)
		complain(endpoint.problem().replace(" (server_url)", ""))
		if problem.visible:
			return
		values.set("server_url", endpoint.url)
	choose(values)

func choose(values: Dictionary) -> void:
	if not is_instance_valid(client) or client == null:
		return
	var is_stored: bool = _TesterSettings.new().choose(client, values)
	client.call("join")
	if is_stored:
		applied.emit()
	else:
		complain("This device could not store the change, so it lasts only for this scene.")

func complain(text: String) -> void:
	problem.text = text
	problem.visible = text != ""

## Spares a phone's keyboard the scheme and the usual port.
static func as_url(typed: String) -> String:
	if typed.contains("/"):
		return typed
	return "ws://" + str(typed) if typed.contains(":") else "ws://" + str(typed) + ":" + str(_SettingsForm.DEFAULT_PORT)
