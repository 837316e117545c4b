# Generated from sdk/src/hud/hud_row.ts. Edit that file, not this one.
## One row of a list of racers. Rows are filled anew and not made anew, so that a button keeps the focus.
extends PanelContainer

const _HudButton := preload("res://addons/ghostline/hud/hud_button.gd")
const _HudRow := preload("res://addons/ghostline/hud/hud_row.gd")
const _HudStyle := preload("res://addons/ghostline/hud/hud_style.gd")

## What one row says.
class __Line extends RefCounted:
	var place: String = ""
	var title: String
	var detail: String = ""
	var note: String
	## The title of the row's button, or "" for none.
	var action: String = ""
	var racer_id: int = 0
	var is_own: bool = false
	var is_heading: bool = false

	func _init(left: String, right: String) -> void:
		self.title = left
		self.note = right

var racer_id: int = 0
var button: _HudButton
var place: Label
var title: Label
var detail: Label
var note: Label

func _init(parent: Node, variation: String) -> void:
	theme_type_variation = _HudStyle.OWN_ROW
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	var cells: BoxContainer = _HudStyle.stack(self, false)
	place = _HudStyle.label(cells, variation)
	title = _HudStyle.line(cells, variation)
	detail = _HudStyle.label(cells, _HudStyle.SMALL)
	detail.modulate = Color(Color.WHITE, 0.7)
	note = _HudStyle.label(cells, variation)
	button = _HudButton.new(cells, _HudStyle.QUIET_BUTTON)
	note.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_RIGHT
	parent.add_child(self)

## Shows `lines` in `rows`, and hides the other rows.
static func fill(rows: Array[_HudRow], lines: Array[__Line], em: float, place_ems: float, note_ems: float) -> void:
	for index in range(rows.size()):
		rows[index].visible = index < lines.size()
		if index < lines.size():
			rows[index].present(lines[index], em, place_ems, note_ems)

func present(line: __Line, em: float, place_ems: float, note_ems: float) -> void:
	racer_id = line.racer_id
	self_modulate = Color.WHITE if line.is_own else Color.TRANSPARENT
	modulate = Color(Color.WHITE, 0.7 if line.is_heading else 1.0)
	# An empty label is taller than one with text.
	place.text = line.place.rpad(1)
	place.visible = place_ems > 0.0
	place.custom_minimum_size = Vector2(place_ems * em, 0.0)
	title.text = line.title
	detail.text = line.detail
	detail.visible = line.detail != ""
	note.text = line.note.rpad(1)
	note.custom_minimum_size = Vector2(note_ems * em, 0.0)
	button.offer(line.action, 2.2 * em)
