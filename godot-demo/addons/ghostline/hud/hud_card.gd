# Generated from sdk/src/hud/hud_card.ts. Edit that file, not this one.
## The card that shows between races. A list that does not fit is paged, which suits a finger, a key and a stick alike.
extends CenterContainer

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _HudButton := preload("res://addons/ghostline/hud/hud_button.gd")
const _HudCard := preload("res://addons/ghostline/hud/hud_card.gd")
const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudPage := preload("res://addons/ghostline/hud/hud_page.gd")
const _HudRow := preload("res://addons/ghostline/hud/hud_row.gd")
const _HudStyle := preload("res://addons/ghostline/hud/hud_style.gd")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")

const WIDTH_EMS: float = 28.0

const MOST_ROWS: int = 16

## The key that presses a button is often the one that a racer still holds at the finish.
const FOCUS_DELAY_SECONDS: float = 0.6

signal removal_asked(racer_id: int)
## It wants to be presented again.
signal turned
var action: _HudPage.Action = _HudPage.Action.NONE
var main: _HudButton
var start: _HudButton
var leave: _HudButton
var more: _HudButton
var panel: PanelContainer
var top: BoxContainer
var title: Label
var caption: Label
var list: BoxContainer
var buttons: HFlowContainer = HFlowContainer.new()
var heading: _HudRow
var rows: Array[_HudRow] = []
var screen: _HudModel.Screen = _HudModel.Screen.NOTHING
var page_index: int = 0
var doubted_id: int = 0
var focus_at: float = 0.0

func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	panel = _HudStyle.panel(self, _HudStyle.CARD)
	var column: BoxContainer = _HudStyle.stack(panel, true)
	top = _HudStyle.stack(column, false)
	title = _HudStyle.line(top, _HudStyle.TITLE)
	more = _HudButton.new(top, _HudStyle.QUIET_BUTTON)
	more.pressed.connect(turn_page)
	list = _HudStyle.stack(column, true)
	list.add_theme_constant_override("separation", 2)
	heading = _HudRow.new(list, _HudStyle.SMALL)
	for index in range(_HudCard.MOST_ROWS):
		rows.append(_HudRow.new(list, ""))
		rows[index].button.pressed.connect(on_remove.bind(index))
	caption = _HudStyle.paragraph(column, _HudStyle.SMALL)
	column.add_child(buttons)
	main = _HudButton.new(buttons)
	start = _HudButton.new(buttons)
	leave = _HudButton.new(buttons, _HudStyle.QUIET_BUTTON)
	for button: Node in buttons.get_children():
		button.set("size_flags_horizontal", Control.SIZE_EXPAND_FILL)

func present(model: _HudModel, em: float, area: Vector2, now: float) -> void:
	if model.screen() != screen:
		open(model.screen(), now)
	var page: _HudPage = _HudPage.new(model, doubted_id)
	action = page.action
	title.text = page.title
	caption.text = page.caption
	caption.visible = page.caption != ""
	main.offer(page.action_title(), 2.6 * em)
	start.offer(_HudWords.say("Start") if page.can_start else "", 2.6 * em)
	leave.offer(_HudWords.say("Leave") if model.can_leave else "", 2.6 * em)
	buttons.visible = main.visible or start.visible or leave.visible
	list.visible = not page.lines.is_empty()
	panel.custom_minimum_size = Vector2(minf(area.x, _HudCard.WIDTH_EMS * em), 0.0)
	heading.visible = page.heading != null
	if page.heading != null:
		heading.present(page.heading, em, 0.0, 4.2)
	top.custom_minimum_size = Vector2(0.0, maxf(2.3 * em, more.get_minimum_size().y))
	show_rows(page, make_room(page, em, area.y), em)

func close() -> void:
	screen = _HudModel.Screen.NOTHING

## Due in every frame. It takes the focus from none of the game's controls, and never offers to leave unasked.
func keep_focus(now: float) -> void:
	if now < focus_at or (get_viewport()).gui_get_focus_owner() != null:
		return
	if main.visible:
		main.grab_focus()
	elif start.visible:
		start.grab_focus()

## With no main button, a player may be running about with the arrow keys. Tab and the D-pad still reach the others.
func _unhandled_input(event: InputEvent) -> void:
	if not is_visible_in_tree() or (get_viewport()).gui_get_focus_owner() != null:
		return
	var is_pad: bool = event is InputEventJoypadButton and (event.is_action("ui_down") or event.is_action("ui_up"))
	if not event.is_pressed() or not (is_pad or event.is_action("ui_focus_next")):
		return
	for button: Node in find_children("*", "Button", true, false):
		if not (button).is_visible_in_tree():
			continue
		(button).grab_focus()
		return

func open(screen: _HudModel.Screen, now: float) -> void:
	focus_at = now + _HudCard.FOCUS_DELAY_SECONDS if self.screen == _HudModel.Screen.NOTHING else now
	self.screen = screen
	page_index = 0
	doubted_id = 0

## Returns how many rows fit. It goes by sizes and hides nothing, since a hidden button loses the focus.
func make_room(page: _HudPage, em: float, height: float) -> int:
	if page.lines.is_empty():
		return 1
	var others: float = panel.get_combined_minimum_size().y - list.get_combined_minimum_size().y
	var text_height: float = (list.get_theme_font("font", "Label")).get_height(int(em)) + 0.25 * em
	var button_height: float = maxf(2.2 * em, more.get_minimum_size().y)
	var heading_height: float = 0.0 if page.heading == null else text_height
	var room: float = height - others - heading_height
	var tall_rows: int = 0
	for line: _HudRow.__Line in page.lines:
		tall_rows += int(line.action != "")
	var used: float = 0.0
	var count: int = 0
	while count < mini(page.lines.size(), _HudCard.MOST_ROWS):
		var next: float = button_height + 2.0 if count < tall_rows else text_height
		if count > 0 and used + next > room:
			break
		used += next
		count += 1
	# Every page is as tall, so that the button which turns them stays under the finger.
	list.custom_minimum_size = Vector2(0.0, used + heading_height if count < page.lines.size() else 0.0)
	return maxi(count, 1)

func show_rows(page: _HudPage, count: int, em: float) -> void:
	var pages: int = maxi(1, ceili(float(page.lines.size()) / count))
	var shown: int = page_index % pages
	var lines: Array[_HudRow.__Line] = []
	lines.assign(page.lines.slice(shown * count, (shown + 1) * count))
	_HudRow.fill(rows, lines, em, 1.3 if page.has_places else 0.0, 4.2 if page.has_places else 0.0)
	more.offer(_HudWords.say("Page {page}/{pages}", {
		"page": shown + 1,
		"pages": pages,
	}) if pages > 1 else "", 2.2 * em)

func turn_page() -> void:
	page_index += 1
	turned.emit()

## It takes two presses on the same racer, since the rows shift as people come and go.
func on_remove(row: int) -> void:
	var id: int = rows[row].racer_id
	if id == doubted_id:
		removal_asked.emit(id)
	doubted_id = 0 if id == doubted_id else id
	turned.emit()
