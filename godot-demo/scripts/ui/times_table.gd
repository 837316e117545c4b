# Generated from godot-demo/src/ui/times_table.ts. Edit that file, not this one.
## The top of the leaderboard, and the player's own line.
extends CornerTable
class_name TimesTable

func show_times(board: GhostlineLeaderboard) -> void:
	if board.error != "":
		begin(board.error)
	else:
		begin("No best times yet" if board.total == 0 else "Best times")
	for entry: GhostlineBestTime in board.entries:
		_add_time(entry)
	if board.own != null and board.own.place > board.entries.size():
		_add_time(board.own)

func _add_time(entry: GhostlineBestTime) -> void:
	var row: Control = add_row("" + str(entry.place) + ". " + str(entry.name), str(snappedf(entry.time, 0.01)).pad_decimals(2))
	if entry.is_local:
		row.modulate = Palette.GOLD
