# Generated from sdk/src/ghosts/look/ghost_skin.ts. Edit that file, not this one.
## Makes a ghost translucent. It swaps materials, because the Compatibility renderer ignores a mesh's `transparency`.
## A fully opaque ghost has its own materials back.
extends RefCounted

const _GhostSkin := preload("res://addons/ghostline/ghosts/look/ghost_skin.gd")
const _NameLabel := preload("res://addons/ghostline/ghosts/look/name_label.gd")

const PLAIN_COLOR := Color(0.75, 0.85, 1.0)

const COLOR_PARAMETERS := ["albedo", "albedo_color", "color", "base_color"]

const TEXTURE_PARAMETERS := ["texture_albedo", "albedo_texture", "main_texture"]

## A material that is swapped for a translucent one.
class __Slot extends RefCounted:
	var node: Node = null
	var property: String = ""
	var original: Variant = null

var _ghost: Node
## The ghost has faded out when the camera is this near.
var _near_meters: float
var _swapped: bool = false
var _slots: Array[__Slot] = []
## The translucent twin of each material.
var _twins: Dictionary = {}
## The alpha of each colour that fades, by its object and then its property.
var _alphas: Dictionary = {}

func _init(ghost: Node, near_meters: float) -> void:
	_ghost = ghost
	_near_meters = near_meters

func set_opacity(opacity: float) -> void:
	if opacity < 1.0 and not _swapped:
		_swap()
	for object: Variant in _alphas.keys():
		if not is_instance_valid(object):
			continue
		var alphas: Dictionary = _alphas.get(object)
		for property: Variant in alphas.keys():
			(object).set_indexed(NodePath("" + str(property) + ":a"), (alphas.get(property)) * opacity)
	if opacity >= 1.0:
		_restore()

func _restore() -> void:
	for slot: _GhostSkin.__Slot in _slots:
		if is_instance_valid(slot.node) and slot.node != null:
			slot.node.set(slot.property, slot.original)
	_swapped = false
	_slots.clear()
	_twins.clear()
	_alphas.clear()

func _swap() -> void:
	_swapped = true
	if _ghost is CanvasItem:
		_fade(_ghost, "modulate")
		return
	_swap_on(_ghost)
	for node: Node in _ghost.find_children("*", "GeometryInstance3D", true, false):
		_swap_on(node)

func _swap_on(node: Node) -> void:
	if not (node is GeometryInstance3D) or node.name == _NameLabel.NODE_NAME:
		return
	if node.material_overlay != null:
		_put(node, "material_overlay", null)
	if node.material_override != null:
		_put(node, "material_override", _twin_of(node.material_override))
	elif node is SpriteBase3D:
		_fade(node, "modulate")
	elif node is Label3D:
		_fade(node, "modulate")
		_fade(node, "outline_modulate")
	elif node is MeshInstance3D:
		for surface in range(node.get_surface_override_material_count()):
			_put(node, "surface_material_override/" + str(surface), _twin_of(node.get_active_material(surface)))
	elif node is MultiMeshInstance3D:
		var mesh: Mesh = null if node.multimesh == null else node.multimesh.mesh
		var material: Material = mesh.surface_get_material(0) if mesh != null and mesh.get_surface_count() > 0 else null
		_put(node, "material_override", _twin_of(material))
	elif node.is_class("CSGPrimitive3D"):
		_put(node, "material", _twin_of(node.get("material") as Material))

func _put(node: Node, property: String, material: Material) -> void:
	var slot: __Slot = _GhostSkin.__Slot.new()
	slot.node = node
	slot.property = property
	slot.original = node.get(property)
	_slots.append(slot)
	node.set(property, material)

func _fade(object: Object, property: String) -> void:
	var alphas: Dictionary = _alphas.get_or_add(object, {})
	var color: Color = object.get(property)
	alphas.set(property, color.a)

func _twin_of(material: Material) -> Material:
	if _twins.has(material):
		return _twins.get(material)
	var twin: BaseMaterial3D = (material.duplicate()) if material is BaseMaterial3D else _likeness_of(material)
	twin.next_pass = null
	twin.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	twin.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA
	twin.distance_fade_min_distance = _near_meters
	twin.distance_fade_max_distance = _near_meters * 2.5
	_twins.set(material, twin)
	_fade(twin, "albedo_color")
	return twin

## A shader cannot be made translucent from outside, so its colour and texture go on a plain material.
func _likeness_of(material: Material) -> BaseMaterial3D:
	var likeness: StandardMaterial3D = StandardMaterial3D.new()
	likeness.albedo_color = _GhostSkin.PLAIN_COLOR
	if not (material is ShaderMaterial):
		return likeness
	for parameter: String in _GhostSkin.TEXTURE_PARAMETERS:
		var texture: Variant = material.get_shader_parameter(parameter)
		if not (texture is Texture2D):
			continue
		likeness.albedo_texture = texture
		likeness.albedo_color = Color.WHITE
	for parameter: String in _GhostSkin.COLOR_PARAMETERS:
		var color: Variant = material.get_shader_parameter(parameter)
		if typeof(color) == Variant.Type.TYPE_COLOR:
			likeness.albedo_color = color
	return likeness
