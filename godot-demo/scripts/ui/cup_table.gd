# Generated from godot-demo/src/ui/cup_table.ts. Edit that file, not this one.
## A cup's points, in the corner between its races.
extends PanelContainer
class_name CupTable

const ROWS_SHOWN: int = 8

const MARGIN: float = 12.0

var _cup: Cup
@onready
var _rows: Control = Widgets.column(self)

func _init(shown: Cup) -> void:
	_cup = shown

func _ready() -> void:
	theme_type_variation = "GhostlineHudPanel"
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	position = Vector2(CupTable.MARGIN, CupTable.MARGIN)
	custom_minimum_size = Vector2(190.0, 0.0)
	_cup.points_changed.connect(_fill)

func _fill() -> void:
	var cup: Cup = _cup
	Widgets.clear(_rows)
	var title: String = "Cup: final points" if cup.is_complete() else "Cup: after race " + str(cup.races_run) + " of " + str(Options.COURSES.size())
	Widgets.label(_rows, title, "Caption")
	var ids: Array[int] = cup.ranked_ids().slice(0, CupTable.ROWS_SHOWN)
	for id in ids:
		var row: HBoxContainer = Widgets.row(_rows)
		var racer: Label = Widgets.label(row, cup.names.get(id).strip_escapes(), "GhostlineHudSmall")
		racer.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		racer.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		Widgets.label(row, str(cup.points.get(id)), "GhostlineHudSmall")
