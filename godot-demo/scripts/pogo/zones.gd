# Generated from godot-demo/src/pogo/zones.ts. Edit that file, not this one.
## A zone only tells the server what to expect; the game does the pushing. This looks up what applies where.
extends RefCounted
class_name Zones

var _zones: Array[GhostlineZone3D] = []

func _init(tree: SceneTree) -> void:
	for node: Node in tree.get_nodes_in_group("zones"):
		if node is GhostlineZone3D:
			_zones.append(node)

func find(kind: GhostlineZone3D.Kind, point: Vector3) -> GhostlineZone3D:
	for zone: GhostlineZone3D in _zones:
		if zone.kind == kind and zone.contains(point):
			return zone
	return null

func gravity_scale_at(point: Vector3) -> float:
	var zone: GhostlineZone3D = find(GhostlineZone3D.Kind.GRAVITY, point)
	return 1.0 if zone == null else zone.gravity_scale

func wind_at(point: Vector3) -> Vector3:
	var zone: GhostlineZone3D = find(GhostlineZone3D.Kind.WIND, point)
	return Vector3.ZERO if zone == null else zone.get_wind()
