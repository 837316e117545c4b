# Generated from godot-demo/src/ui/gap_label.ts. Edit that file, not this one.
## Says for a moment how a split compares with the player's best.
extends Label
class_name GapLabel

const AHEAD: Color = Color("#7dffb0")

const BEHIND: Color = Color("#ff9d9d")

const SHOWN_SECONDS: float = 2.0

var _seconds_left: float = 0.0

func _init() -> void:
	horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	theme_type_variation = "GhostlineHudTitle"
	add_theme_constant_override("outline_size", 8)
	add_theme_color_override("font_outline_color", Color.BLACK)
	anchor_right = 1.0
	anchor_top = 0.14

func show_gap(_index: int, seconds: float) -> void:
	var gap: String = str(snappedf(absf(seconds), 0.01)).pad_decimals(2)
	text = "" + str(gap) + " s behind your best" if seconds > 0.0 else "" + str(gap) + " s ahead of your best"
	modulate = GapLabel.BEHIND if seconds > 0.0 else GapLabel.AHEAD
	_seconds_left = GapLabel.SHOWN_SECONDS
	visible = true

func _process(delta: float) -> void:
	_seconds_left -= delta
	visible = _seconds_left > 0.0
