# Generated from godot-demo/src/world/gate_arch.ts. Edit that file, not this one.
## What a gate looks like. The next one lights up.
extends Node3D
class_name GateArch

@export
var lit: Material = null

func set_title(title: String) -> void:
	(get_node("Title")).text = title

func set_next(is_next: bool) -> void:
	(get_node("Veil")).visible = is_next
	for part: Node in (get_node("Frame")).get_children():
		if part is MeshInstance3D:
			part.material_override = lit if is_next else null
