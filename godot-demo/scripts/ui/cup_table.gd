# Generated from godot-demo/src/ui/cup_table.ts. Edit that file, not this one.
## A cup's points.
extends CornerTable
class_name CupTable

const ROWS_SHOWN: int = 8

var cup: Cup = Cup.new()

func show_points() -> void:
	begin("Cup: final points" if cup.is_complete() else "Cup: after race " + str(cup.races_run) + " of " + str(Options.COURSES.size()))
	var ids: Array[int] = cup.ranked_ids().slice(0, CupTable.ROWS_SHOWN)
	for id in ids:
		add_row(cup.names.get(id), str(cup.points.get(id)))
