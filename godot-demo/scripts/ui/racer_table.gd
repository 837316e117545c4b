# Generated from godot-demo/src/ui/racer_table.ts. Edit that file, not this one.
## A list of racers: place, colour, name and a note.
extends VBoxContainer
class_name RacerTable

var _style: String

func _init(style: String) -> void:
	_style = style
	add_theme_constant_override("separation", 1)

## A place of 0 is left blank.
func add_racer(place: int, racer_id: int, racer_name: String, note: String, is_me: bool) -> void:
	var row: HBoxContainer = Widgets.row(self)
	var rank: Label = Widgets.label(row, str(place) if place > 0 else "", _style)
	rank.custom_minimum_size = Vector2(16.0, 0.0)
	var swatch: Panel = Panel.new()
	swatch.theme_type_variation = "Swatch"
	swatch.self_modulate = Palette.CORAL if is_me else Palette.of_ghost(racer_id)
	swatch.custom_minimum_size = Vector2(12.0, 12.0)
	swatch.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	row.add_child(swatch)
	var title: Label = Widgets.label(row, racer_name, _style)
	title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	title.max_lines_visible = 1
	var remark: Label = Widgets.label(row, note, _style)
	if not is_me:
		return
	for label: Label in [rank, title, remark]:
		label.add_theme_color_override("font_color", Palette.GOLD)
