# Generated from godot-demo/src/input/touch_controls.ts. Edit that file, not this one.
## A stick that appears under the left thumb, and a big-hop button under the right.
extends Control
class_name TouchControls

const RADIUS: float = 70.0

const NO_FINGER: int = -1

var _stick_finger: int = TouchControls.NO_FINGER
var _hop_finger: int = TouchControls.NO_FINGER
var _stick_center: Vector2 = Vector2.ZERO
var _tilt: Vector2 = Vector2.ZERO

func _ready() -> void:
	Widgets.cover(self)
	visibility_changed.connect(_let_go)

func _input(event: InputEvent) -> void:
	if not is_visible_in_tree():
		return
	if event is InputEventScreenDrag and event.index == _stick_finger:
		_set_tilt(((event.position - _stick_center) / TouchControls.RADIUS))
	elif event is InputEventScreenTouch:
		if event.pressed:
			_put_down(event.index, event.position)
		else:
			_lift(event.index)

func _draw() -> void:
	var home: Vector2 = Vector2(140.0, size.y - 120.0)
	var center: Vector2 = home if _stick_finger == TouchControls.NO_FINGER else _stick_center
	_draw_pad(center, Color(Palette.INK, 0.35))
	var knob: Vector2 = (center + (_tilt.limit_length() * TouchControls.RADIUS))
	draw_circle(knob, 30.0, Color(Palette.PAPER, 0.9), true, -1.0, true)
	var button: Vector2 = Vector2(size.x - home.x, home.y)
	var is_held: bool = _hop_finger != TouchControls.NO_FINGER
	_draw_pad(button, Color(Palette.GOLD, 0.8) if is_held else Color(Palette.INK, 0.35))
	var font: Font = get_theme_default_font()
	var corner: Vector2 = (button + Vector2(-TouchControls.RADIUS, 8.0))
	var centered: HorizontalAlignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	if font != null:
		draw_string(font, corner, "BIG HOP", centered, 2.0 * TouchControls.RADIUS, 22)

func _draw_pad(center: Vector2, fill: Color) -> void:
	draw_circle(center, TouchControls.RADIUS, fill)
	draw_circle(center, TouchControls.RADIUS, Color(Palette.PAPER, 0.8), false, 2.0, true)

func _put_down(finger: int, point: Vector2) -> void:
	# The top of the screen belongs to the buttons there.
	if point.y < size.y * 0.3:
		return
	if point.x < size.x * 0.5:
		_stick_finger = finger
		_stick_center = point
	else:
		_hop_finger = finger
		Input.action_press("big_hop")
	queue_redraw()

func _lift(finger: int) -> void:
	if finger == TouchControls.NO_FINGER:
		return
	if finger == _stick_finger:
		_stick_finger = TouchControls.NO_FINGER
		_set_tilt(Vector2.ZERO)
	elif finger == _hop_finger:
		_hop_finger = TouchControls.NO_FINGER
		Input.action_release("big_hop")
		queue_redraw()

func _let_go() -> void:
	_lift(_stick_finger)
	_lift(_hop_finger)

# Each axis is clamped alone, so that steering costs no speed.
func _set_tilt(tilt: Vector2) -> void:
	_tilt = tilt.clampf(-1.0, 1.0)
	Actions.push("steer_left", "steer_right", _tilt.x)
	Actions.push("accelerate", "brake", _tilt.y)
	queue_redraw()
