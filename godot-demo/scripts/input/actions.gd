# Generated from godot-demo/src/input/actions.ts. Edit that file, not this one.
## Presses input actions from code.
extends RefCounted
class_name Actions

## Sets an axis, from -1 to 1.
static func push(negative: String, positive: String, amount: float) -> void:
	Actions.hold(negative, -amount)
	Actions.hold(positive, amount)

static func hold(action: String, strength: float) -> void:
	if strength > 0.0:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)
