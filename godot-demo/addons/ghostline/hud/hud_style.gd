# Generated from sdk/src/hud/hud_style.ts. Edit that file, not this one.
## The game's theme, fitted to the screen. It changes the sizes of fonts, since scaled text would blur, and adds what the
## game has not said about the HUD's own type variations. Every other item comes from the game.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _HudStyle := preload("res://addons/ghostline/hud/hud_style.gd")
const _ScreenFit := preload("res://addons/ghostline/overlay/screen_fit.gd")

const TITLE: String = "GhostlineHudTitle"

const HEADLINE: String = "GhostlineHudHeadline"

const SMALL: String = "GhostlineHudSmall"

const CARD: String = "GhostlineHudCard"

const PANEL: String = "GhostlineHudPanel"

const NOTICE: String = "GhostlineHudNotice"

const OWN_ROW: String = "GhostlineHudOwnRow"

const QUIET_BUTTON: String = "GhostlineHudQuietButton"

## Text is at least this large in the units of `_ScreenFit`, and the screen's shorter side holds this many ems.
const LEAST_TEXT_UNITS: float = 16.0

const LEAST_EMS: float = 21.0

var theme: Theme = Theme.new()
## The height of ordinary text in the canvas, which is the unit of the HUD's layout.
var em: float
var game: Control
var growth: float

## `themed` has the game's theme.
func _init(themed: Control, screen: _ScreenFit) -> void:
	game = themed
	var size: float = themed.get_theme_font_size("font_size", "Label")
	var most: float = minf(screen.area.size.x, screen.area.size.y) / _HudStyle.LEAST_EMS
	em = roundf(maxf(minf(maxf(size, _HudStyle.LEAST_TEXT_UNITS * screen.canvas_per_unit), most), 1.0))
	growth = em / size
	theme.set_font_size("font_size", "Label", int(em))
	theme.set_font_size("font_size", "Button", roundi(themed.get_theme_font_size("font_size", "Button") * growth))
	theme.set_type_variation(_HudStyle.QUIET_BUTTON, "Button")
	add_label(_HudStyle.TITLE, 1.6)
	add_label(_HudStyle.HEADLINE, 3.4)
	add_label(_HudStyle.SMALL, 0.85)
	add_panel(_HudStyle.CARD, 0.9)
	add_panel(_HudStyle.PANEL, 0.5)
	add_panel(_HudStyle.NOTICE, 0.6)
	add_own_row()
	outline_headline()
	theme.set_constant("separation", "BoxContainer", roundi(0.4 * em))
	theme.set_constant("h_separation", "HFlowContainer", roundi(0.4 * em))

## Plain text: it reads no markup, and the HUD translates its own words itself.
static func label(parent: Node, variation: String = "") -> Label:
	var made: Label = Label.new()
	made.theme_type_variation = variation
	parent.add_child(made)
	return made

## A line that is cut short where it does not fit. A name can pile accents up, so its height moves nothing.
static func line(parent: Node, variation: String = "") -> Label:
	var holder: Control = Control.new()
	holder.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	holder.mouse_filter = Control.MOUSE_FILTER_IGNORE
	holder.clip_contents = true
	parent.add_child(holder)
	var made: Label = _HudStyle.label(holder, variation)
	made.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	made.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_CENTER
	made.grow_vertical = Control.GROW_DIRECTION_BOTH
	made.anchor_right = 1.0
	made.anchor_bottom = 1.0
	return made

static func paragraph(parent: Node, variation: String = "") -> Label:
	var made: Label = _HudStyle.label(parent, variation)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return made

## A row or a column. Like a `panel`, it lets clicks and touches through to the game.
static func stack(parent: Node, is_vertical: bool) -> BoxContainer:
	var made: BoxContainer = BoxContainer.new()
	made.vertical = is_vertical
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(made)
	return made

static func panel(parent: Node, variation: String) -> PanelContainer:
	var made: PanelContainer = PanelContainer.new()
	made.theme_type_variation = variation
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(made)
	return made

func add_label(variation: String, ems: float) -> void:
	var own: int = game.get_theme_font_size("font_size", variation)
	var is_own: bool = own != game.get_theme_font_size("font_size", "Label") and own != game.get_theme_default_font_size()
	theme.set_type_variation(variation, "Label")
	theme.set_font_size("font_size", variation, maxi(1, roundi(own * growth if is_own else ems * em)))

func add_panel(variation: String, padding_ems: float) -> void:
	var type: String = variation if game.has_theme_stylebox("panel", variation) else "PanelContainer"
	var box: StyleBox = (game.get_theme_stylebox("panel", type)).duplicate()
	var padding: float = padding_ems * em
	box.content_margin_left = maxf(box.get_margin(Side.SIDE_LEFT), padding)
	box.content_margin_right = maxf(box.get_margin(Side.SIDE_RIGHT), padding)
	box.content_margin_top = maxf(box.get_margin(Side.SIDE_TOP), 0.7 * padding)
	box.content_margin_bottom = maxf(box.get_margin(Side.SIDE_BOTTOM), 0.7 * padding)
	theme.set_type_variation(variation, "PanelContainer")
	theme.set_stylebox("panel", variation, box)

## A tint of the text's colour, which suits a light theme and a dark one.
func add_own_row() -> void:
	theme.set_type_variation(_HudStyle.OWN_ROW, "PanelContainer")
	if game.has_theme_stylebox("panel", _HudStyle.OWN_ROW):
		return
	var tint: StyleBoxFlat = StyleBoxFlat.new()
	tint.bg_color = Color(game.get_theme_color("font_color", "Label"), 0.2)
	tint.set_corner_radius_all(roundi(0.25 * em))
	tint.expand_margin_left = 0.25 * em
	tint.expand_margin_right = 0.25 * em
	theme.set_stylebox("panel", _HudStyle.OWN_ROW, tint)

## It has no panel, and must be read over any level.
func outline_headline() -> void:
	var own: int = game.get_theme_constant("outline_size", _HudStyle.HEADLINE)
	theme.set_constant("outline_size", _HudStyle.HEADLINE, roundi(own * growth if own > 0 else 0.6 * em))
	if own > 0:
		return
	var is_light: bool = game.get_theme_color("font_color", "Label").get_luminance() > 0.5
	theme.set_color("font_outline_color", _HudStyle.HEADLINE, Color.BLACK if is_light else Color.WHITE)
