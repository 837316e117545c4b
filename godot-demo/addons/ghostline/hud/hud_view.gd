# Generated from sdk/src/hud/hud_view.ts. Edit that file, not this one.
## The HUD's controls. This one has the game's theme, and the frame in it has that theme fitted to the screen.
extends Control

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _HudCard := preload("res://addons/ghostline/hud/hud_card.gd")
const _HudModel := preload("res://addons/ghostline/hud/hud_model.gd")
const _HudRace := preload("res://addons/ghostline/hud/hud_race.gd")
const _HudStyle := preload("res://addons/ghostline/hud/hud_style.gd")
const _HudView := preload("res://addons/ghostline/hud/hud_view.gd")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")
const _ScreenFit := preload("res://addons/ghostline/overlay/screen_fit.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

const NOTICE_EMS: float = 26.0

## The height of the playtester's overlay, in its own units.
const OVERLAY_UNITS: float = 56.0

## None of the game's controls, such as a chat box, has taken it.
signal input_left_over(event: InputEvent)
var card: _HudCard = _HudCard.new()
var race: _HudRace = _HudRace.new()
## The card starts below the overlay. So do the panels on an upright screen, where it has no room between them.
var is_under_overlay: bool = false
var frame: Control = Control.new()
var notice_panel: PanelContainer
var notice: Label
var screen: _HudModel.Screen = _HudModel.Screen.NOTHING
var area: Rect2 = Rect2()
var card_size: Vector2 = Vector2.ZERO
var em: float = 16.0
var is_fitted: bool = false
var is_presented: bool = false
## Text that wraps knows its height only once it has been laid out, so a card is presented again a frame later.
var is_card_settled: bool = true

func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	set_anchors_preset(Control.PRESET_FULL_RECT)
	# A name that happens to be one of the game's translation keys stays as it was typed.
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	process_mode = Node.PROCESS_MODE_ALWAYS
	_HudView.cover(self, frame)
	_HudView.cover(frame, race)
	_HudView.cover(frame, card)
	race.hide()
	card.hide()
	var foot: BoxContainer = _HudStyle.stack(frame, true)
	foot.set_anchors_preset(Control.PRESET_FULL_RECT)
	foot.alignment = BoxContainer.ALIGNMENT_END
	notice_panel = _HudStyle.panel(foot, _HudStyle.NOTICE)
	notice_panel.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	notice_panel.hide()
	notice = _HudStyle.paragraph(notice_panel)
	notice.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	card.turned.connect(outdate)

func _notification(what: int) -> void:
	var is_restyled: bool = what == Control.NOTIFICATION_THEME_CHANGED or what == Control.NOTIFICATION_RESIZED
	if is_restyled or what == Node.NOTIFICATION_TRANSLATION_CHANGED:
		is_fitted = false

func _unhandled_input(event: InputEvent) -> void:
	input_left_over.emit(event)

## The model has changed.
func outdate() -> void:
	is_presented = false

func is_outdated() -> bool:
	return not is_presented or not is_fitted

## Once a frame.
func update(model: _HudModel, now: float) -> void:
	var screen: _HudModel.Screen = model.screen()
	# One who watches is told of no countdown.
	if screen == _HudModel.Screen.RACE and not model.results.is_empty():
		model.clear()
	if is_outdated() or screen != self.screen:
		present(model, screen, now)
	elif not is_card_settled:
		is_card_settled = true
		card.present(model, em, card_size, now)
	if race.visible:
		race.tick(model, now)
	elif card.is_visible_in_tree():
		card.keep_focus(now)
	var is_down: bool = model.session != null and model.session.connection() == _Session.Connection.RECONNECTING
	notice_panel.visible = is_down or now < model.notice_until
	if not notice_panel.visible:
		return
	if now < model.notice_until:
		notice.text = model.notice
	elif model.is_racing():
		notice.text = _HudWords.say("Reconnecting… Keep going: your gates still count.")
	else:
		notice.text = _HudWords.say("Reconnecting…")

func present(model: _HudModel, screen: _HudModel.Screen, now: float) -> void:
	if not is_fitted:
		fit()
	is_presented = true
	self.screen = screen
	race.visible = screen == _HudModel.Screen.RACE
	card.visible = not race.visible and screen != _HudModel.Screen.NOTHING
	is_card_settled = not card.visible
	if race.visible:
		race.present(model, em, area.size)
	if card.visible:
		card.present(model, em, card_size, now)
	else:
		card.close()

func fit() -> void:
	var screen: _ScreenFit = _ScreenFit.of(get_viewport())
	var style: _HudStyle = _HudStyle.new(self, screen)
	is_fitted = true
	frame.theme = style.theme
	em = style.em
	area = screen.area
	var covered: float = _HudView.OVERLAY_UNITS * screen.canvas_per_unit if is_under_overlay else 0.0
	race.offset_top = covered if area.size.x < area.size.y else 0.0
	card.offset_top = covered
	card_size = Vector2(area.size.x, area.size.y - covered)
	var canvas: Vector2 = get_viewport_rect().size
	var margins: Vector2 = Vector2(area.position.x, canvas.x - area.end.x)
	# In a language that is written from the right, Godot mirrors the offsets, and a phone's notch stays where it is.
	frame.offset_left = margins.y if is_layout_rtl() else margins.x
	frame.offset_right = -margins.x if is_layout_rtl() else -margins.y
	frame.offset_top = area.position.y
	frame.offset_bottom = area.end.y - canvas.y
	notice_panel.custom_minimum_size = Vector2(minf(area.size.x, _HudView.NOTICE_EMS * em), 0.0)

static func cover(parent: Control, child: Control) -> void:
	child.mouse_filter = Control.MOUSE_FILTER_IGNORE
	child.set_anchors_preset(Control.PRESET_FULL_RECT)
	parent.add_child(child)
