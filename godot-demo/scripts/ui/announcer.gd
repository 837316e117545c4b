# Generated from godot-demo/src/ui/announcer.ts. Edit that file, not this one.
## Big words in the middle of the screen, and a line of trouble at its foot.
extends Control
class_name Announcer

var _headline_seconds: float = 0.0
var _notice_seconds: float = 0.0
var _notice_panel: PanelContainer = PanelContainer.new()
@onready
var _headline: Label = Widgets.label(self, "", "Headline")
@onready
var _notice: Label = Widgets.paragraph(_notice_panel, "")

func _ready() -> void:
	Widgets.cover(self)
	_headline.set_anchors_and_offsets_preset(Control.PRESET_TOP_WIDE, Control.PRESET_MODE_MINSIZE)
	_headline.offset_top = 130.0
	_headline.set("pivot_offset_ratio", Vector2(0.5, 0.5))
	_headline.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	_notice.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	_notice_panel.theme_type_variation = "Alert"
	add_child(_notice_panel)
	_notice_panel.set_anchors_preset(Control.PRESET_CENTER_BOTTOM)
	_notice_panel.grow_vertical = Control.GROW_DIRECTION_BEGIN
	_notice_panel.offset_left = -250.0
	_notice_panel.offset_right = 250.0
	_notice_panel.offset_top = -20.0
	_notice_panel.offset_bottom = -20.0

func _process(delta: float) -> void:
	_headline_seconds -= delta
	_notice_seconds -= delta
	_headline.visible = _headline_seconds > 0.0
	_notice_panel.visible = _notice_seconds > 0.0
	if not _headline.visible:
		return
	_headline.modulate = Color(Palette.PAPER, minf(_headline_seconds * 4.0, 1.0))
	_headline.scale = _headline.scale.lerp(Vector2.ONE, 1.0 - exp(-12.0 * delta))

func announce(text: String, seconds: float) -> void:
	if text != _headline.text:
		_headline.scale = Vector2(1.5, 1.5)
	_headline.text = text
	_headline_seconds = seconds

func warn(text: String, seconds: float) -> void:
	_notice.text = text
	_notice_seconds = seconds
