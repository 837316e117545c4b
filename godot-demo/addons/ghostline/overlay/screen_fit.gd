# Generated from sdk/src/overlay/screen_fit.ts. Edit that file, not this one.
## Where on a viewport the overlay may draw, and how large.
extends RefCounted

const _ScreenFit := preload("res://addons/ghostline/overlay/screen_fit.gd")

## The screen's shorter side in the overlay's units. On a phone, a unit is then about one density-independent pixel.
const TOUCH_UNITS: float = 390.0

const DESKTOP_UNITS: float = 720.0

## A small window or a pixel-art viewport gets at least this many pixels to a unit, so that text stays legible.
const LEAST_PIXELS_PER_UNIT: float = 0.75

const MARGIN_UNITS: float = 10.0

## In the viewport's canvas.
var area: Rect2
var canvas_per_unit: float
var pixels_per_unit: float

func _init(canvas: Rect2, safe: Rect2, pixels_per_canvas: float, is_touch: bool) -> void:
	var units: float = _ScreenFit.TOUCH_UNITS if is_touch else _ScreenFit.DESKTOP_UNITS
	var least: float = _ScreenFit.LEAST_PIXELS_PER_UNIT / pixels_per_canvas
	canvas_per_unit = maxf(minf(canvas.size.x, canvas.size.y) / units, least)
	pixels_per_unit = canvas_per_unit * pixels_per_canvas
	var usable: Rect2 = canvas.intersection(safe) if canvas.intersects(safe) else canvas
	area = usable.grow(-_ScreenFit.MARGIN_UNITS * canvas_per_unit)

static func of(viewport: Viewport) -> _ScreenFit:
	var canvas: Rect2 = viewport.get_visible_rect()
	var to_screen: Transform2D = viewport.get_screen_transform()
	var safe: Rect2 = canvas
	# On a desktop the safe area is about the monitor, not the window.
	if OS.has_feature("mobile"):
		var pixels: Rect2 = Rect2(DisplayServer.get_display_safe_area())
		var bottom: float = DisplayServer.window_get_size().y - DisplayServer.virtual_keyboard_get_height()
		var above_keyboard: Rect2 = pixels.grow_side(Side.SIDE_BOTTOM, minf(bottom - pixels.end.y, 0.0))
		safe = (to_screen.affine_inverse() * above_keyboard.abs())
	var is_stretched_image: bool = viewport is Window and viewport.content_scale_mode == Window.CONTENT_SCALE_MODE_VIEWPORT
	var pixels_per_canvas: float = 1.0 if is_stretched_image else maxf(viewport.get_final_transform().get_scale().y, 0.25)
	return _ScreenFit.new(canvas, safe, pixels_per_canvas, DisplayServer.is_touchscreen_available())
