# Generated from godot-demo/src/pogo/pogo_ghost.ts. Edit that file, not this one.
## Another racer, as a tinted pogo with a name tag. The client sets the `racer_` members of a ghost scene's root.
extends Node3D
class_name PogoGhost

const OPACITY: float = 0.75

const LONGEST_NAME: int = 16

var racer_name: String = ""
var racer_away: bool = false
var racer_data: Dictionary = {}
@onready
var _tag: Label3D = get_node("Tag")

func _ready() -> void:
	set_process(DisplayServer.get_name() != "headless")

func paint(color: Color) -> void:
	var suit: StandardMaterial3D = _glass(color)
	var trim: StandardMaterial3D = _glass(color.lightened(0.65))
	for part: Node in find_children("*", "MeshInstance3D"):
		if part is MeshInstance3D:
			part.material_override = suit if part.is_in_group("suit") else trim
	_tag.modulate = color.lightened(0.5)

func _process(_delta: float) -> void:
	var title: String = racer_name.left(PogoGhost.LONGEST_NAME)
	_tag.text = "" + str(title) + " (away)" if racer_away else title

func _glass(color: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = Color(color, PogoGhost.OPACITY)
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	material.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS
	# A ghost between the camera and the player must not hide the way.
	material.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA
	material.distance_fade_min_distance = 4.0
	material.distance_fade_max_distance = 8.0
	return material
