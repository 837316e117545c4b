extends "res://kit.gd"
## Builds seeded levels out of all that can make a body loose, and reports the outline of each. It runs on any addon.

var random := RandomNumberGenerator.new()
var kept: Array[Node] = []


func _ready():
	var outlines := []
	for level_seed in int(Probe.args().levels):
		random.seed = level_seed
		kept.clear()
		var root: Node = add(Node3D.new())
		var course := course_3d(root)
		grow(root, 3)
		await ticks(2)
		outlines.append(course.get("_model").outline(null) if "_model" in course else course.call("_outline", null))
		root.free()
	Probe.finish({outlines = outlines})


func grow(parent: Node, depth: int):
	for _child in random.randi_range(1, 3) if depth > 0 else 0:
		var node := part(parent)
		match random.randi() % 16:
			0, 1: scripted(node)
			2: add(scripted(Node3D.new()), node)
			3: kept.append(node)
			4: node.add_to_group("ghostline_fixed")
			5: node.add_to_group("ghostline_loose")
			6: add(Area3D.new(), node).body_entered.connect(print)
			7: animate(node, {".:process_mode": [0, 0]})
			8: animate(node, {".:rotation": [Vector3.ZERO, Vector3.ZERO]})
			9:
				animate(node, {".:rotation": [Vector3.ZERO, Vector3.ZERO]})
				add(GhostlineMover.new(), node)
				kept.append(node.get_node("Shape") if node.has_node("Shape") else node)
		if random.randf() < 0.3:
			node.scene_file_path = "res://part.tscn"
		grow(node, depth - 1 - random.randi() % 2)


func part(parent: Node) -> Node:
	var place := Vector3(random.randi() % 9, -1, -(random.randi() % 9))
	match random.randi() % 6:
		0: return box(StaticBody3D.new(), place, Vector3(8, 1, 60), parent)
		1, 2: return box(StaticBody3D.new(), place, Vector3.ONE, parent)
		3: return box(AnimatableBody3D.new(), place, Vector3.ONE, parent)
	return add(Node3D.new(), parent)
