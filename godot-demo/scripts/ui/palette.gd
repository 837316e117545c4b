# Generated from godot-demo/src/ui/palette.ts. Edit that file, not this one.
## The colours that scripts need. Those of scenes and of the theme are in look/.
extends RefCounted
class_name Palette

const INK: Color = Color("#2a2344")

const PAPER: Color = Color("#fff8ec")

const MUTED: Color = Color("#bcb3dc")

const GOLD: Color = Color("#ffc940")

const CORAL: Color = Color("#ff6b6b")

const MINT: Color = Color("#6fe3b4")

const GHOSTS: Array[String] = ["#4db5ff", "#b583ff", "#ff7fc4", "#ffd84d", "#35dcd2", "#6f7dff", "#ffffff", "#b6e848"]

static func of_ghost(racer_id: int) -> Color:
	return Color(Palette.GHOSTS[racer_id % Palette.GHOSTS.size()])
