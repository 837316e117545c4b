# Generated from godot-demo/src/ui/palette.ts. Edit that file, not this one.
## The colours that scripts need. Those of scenes and of the theme are in look/.
extends RefCounted
class_name Palette

const INK: Color = Color("#2a2344")

const PAPER: Color = Color("#fff8ec")

const GOLD: Color = Color("#ffc940")
