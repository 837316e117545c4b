# Generated from sdk/src/overlay/overlay_view.ts. Edit that file, not this one.
## The overlay's controls, scaled to the screen. It shows either the bar or the card.
extends Control

const _Bar := preload("res://addons/ghostline/overlay/bar.gd")
const _Card := preload("res://addons/ghostline/overlay/card.gd")
const _Look := preload("res://addons/ghostline/overlay/look.gd")
const _ScreenFit := preload("res://addons/ghostline/overlay/screen_fit.gd")

signal report_asked(note: String)
signal rejoined
var bar: _Bar = _Bar.new()
## Only while it is open.
var card: _Card = null
## The instance of the game's control that had the focus when the card opened.
var focus_before: int = 0

func _init() -> void:
	theme = _Look.theme()
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	layout_direction = Control.LAYOUT_DIRECTION_LTR
	# A room or a name that happens to be one of the game's translation keys stays as it was typed.
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	add_child(bar)
	bar.report.tapped.connect(func() -> void: report_asked.emit(""))

func fit(screen: _ScreenFit, column: int, is_low: bool) -> void:
	position = screen.area.position
	scale = Vector2(screen.canvas_per_unit, screen.canvas_per_unit)
	var room: Vector2 = (screen.area.size / screen.canvas_per_unit)
	# Godot draws glyphs for the viewport's scale alone, which would blur them.
	var font: Font = (theme).default_font
	if font is FontFile and not is_equal_approx(font.oversampling, screen.pixels_per_unit):
		font.oversampling = screen.pixels_per_unit
	bar.place(room, column, is_low)
	if card != null:
		card.place(room)

func open_card(client: Node) -> void:
	if card != null:
		return
	var focused: Control = (get_viewport()).gui_get_focus_owner()
	focus_before = 0 if focused == null else focused.get_instance_id()
	var opened: _Card = _Card.new()
	opened.form.edit(client)
	opened.form.applied.connect(on_applied)
	opened.close.tapped.connect(close_card)
	opened.report.tapped.connect(func() -> void: report_asked.emit(opened.note.text))
	add_child(opened)
	card = opened
	bar.hide()

func close_card() -> void:
	if card == null:
		return
	card.hide()
	card.queue_free()
	card = null
	bar.show()
	var before: Object = instance_from_id(focus_before)
	if (get_viewport()).gui_get_focus_owner() != null:
		return
	if before is Control and before.is_visible_in_tree():
		before.grab_focus()

func on_applied() -> void:
	close_card()
	rejoined.emit()
