# Generated from sdk/src/overlay/look.ts. Edit that file, not this one.
## The overlay's own theme and parts, so that it reads the same in every game.
extends RefCounted

const _Look := preload("res://addons/ghostline/overlay/look.gd")

const TOUCH_SIZE: float = 48.0

const GAP: int = 8

const TEXT: Color = Color(0.96, 0.97, 0.99)

const MUTED: Color = Color(0.68, 0.72, 0.8)

const GOOD: Color = Color(0.37, 0.88, 0.6)

const FAIR: Color = Color(1.0, 0.8, 0.3)

const POOR: Color = Color(1.0, 0.47, 0.42)

const SURFACE: Color = Color(0.08, 0.09, 0.13)

const RAISED: Color = Color(0.2, 0.23, 0.31)

static func theme() -> Theme:
	var made: Theme = Theme.new()
	made.default_font = (ThemeDB.fallback_font).duplicate()
	made.default_font_size = 16
	for type: String in ["Label", "Button", "LineEdit"]:
		made.set_color("font_color", type, _Look.TEXT)
	made.set_stylebox("panel", "PanelContainer", _Look.box(_Look.SURFACE, 12.0))
	made.set_stylebox("normal", "Button", _Look.box(_Look.RAISED, 12.0))
	made.set_stylebox("hover", "Button", _Look.box(_Look.RAISED.lightened(0.1), 12.0))
	made.set_stylebox("pressed", "Button", _Look.box(_Look.RAISED.lightened(0.25), 12.0))
	made.set_type_variation("Chip", "Button")
	made.set_stylebox("normal", "Chip", _Look.box(Color(_Look.SURFACE, 0.78), 12.0))
	made.set_stylebox("normal", "LineEdit", _Look.outlined(Color(0.0, 0.0, 0.0, 0.5), _Look.RAISED))
	made.set_stylebox("read_only", "LineEdit", _Look.box(Color.TRANSPARENT, 12.0))
	made.set_stylebox("focus", "LineEdit", _Look.outlined(Color.TRANSPARENT, _Look.GOOD))
	made.set_color("font_uneditable_color", "LineEdit", _Look.MUTED)
	for type: String in ["BoxContainer", "HBoxContainer", "VBoxContainer"]:
		made.set_constant("separation", type, _Look.GAP)
	return made

static func outlined(fill: Color, edge: Color) -> StyleBoxFlat:
	var style: StyleBoxFlat = _Look.box(fill, 12.0)
	style.border_color = edge
	style.set_border_width_all(2)
	return style

## Wrapping plain text.
static func label(parent: Node, text: String, color: Color) -> Label:
	var made: Label = Label.new()
	made.text = text
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	made.add_theme_color_override("font_color", color)
	parent.add_child(made)
	return made

## A row or a column that takes no input itself.
static func stack(parent: Node, is_vertical: bool) -> BoxContainer:
	var made: BoxContainer = BoxContainer.new()
	made.vertical = is_vertical
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	parent.add_child(made)
	return made

static func box(fill: Color, padding: float) -> StyleBoxFlat:
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = fill
	style.set_corner_radius_all(10)
	style.set_content_margin_all(padding)
	return style
