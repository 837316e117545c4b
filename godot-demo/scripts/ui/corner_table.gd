# Generated from godot-demo/src/ui/corner_table.ts. Edit that file, not this one.
## Names and figures in the corner of the screen, between races.
extends PanelContainer
class_name CornerTable

const MARGIN: float = 12.0

var _rows: Control = Widgets.column(self)

func _init() -> void:
	theme_type_variation = "GhostlineHudPanel"
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	position = Vector2(CornerTable.MARGIN, CornerTable.MARGIN)
	custom_minimum_size = Vector2(190.0, 0.0)

func is_empty() -> bool:
	return _rows.get_child_count() == 0

func begin(title: String) -> void:
	Widgets.clear(_rows)
	Widgets.paragraph(_rows, title, "Caption")

func add_row(who: String, figure: String) -> Control:
	var row: HBoxContainer = Widgets.row(_rows)
	var racer: Label = Widgets.label(row, who.strip_escapes(), "GhostlineHudSmall")
	racer.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	racer.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	Widgets.label(row, figure, "GhostlineHudSmall")
	return row
