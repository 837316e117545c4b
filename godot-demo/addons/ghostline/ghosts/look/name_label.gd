# Generated from sdk/src/ghosts/look/name_label.ts. Edit that file, not this one.
## The racer's name above a default ghost. Neither kind of label reads markup.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _NameLabel := preload("res://addons/ghostline/ghosts/look/name_label.gd")

const NODE_NAME: String = "GhostName"

const MAX_CHARACTERS: int = 24

const RANGE_METERS: float = 80.0

const WIDTH_PIXELS: float = 400.0

## Label3D's own.
const FONT_SIZE_3D: int = 32

const OUTLINE_3D: int = 8

const OUTLINE_2D: int = 4

## The first text in a size, and the first with an outline, each take milliseconds. This meets them one by one.
func load_font(flat: bool, job: _Job) -> void:
	var size: int = ThemeDB.fallback_font_size if flat else _NameLabel.FONT_SIZE_3D
	var outline: int = _NameLabel.OUTLINE_2D if flat else _NameLabel.OUTLINE_3D
	job.each([Vector2i(size, 0), Vector2i(size, outline)], load_size)
	job.add(shape_text.bind(size))

func load_size(size: Vector2i) -> void:
	var text_server: TextServer = TextServerManager.get_primary_interface()
	for face: RID in (ThemeDB.fallback_font).get_rids():
		text_server.font_get_glyph_size(face, size, 1)

func shape_text(size: int) -> void:
	(ThemeDB.fallback_font).get_string_size("Ghost", HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT, -1.0, size)

static func above_3d(bounds: AABB, ghost: Node3D, near_meters: float) -> Label3D:
	var label: Label3D = Label3D.new()
	label.name = _NameLabel.NODE_NAME
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.fixed_size = true
	label.pixel_size = 0.0011
	label.outline_size = _NameLabel.OUTLINE_3D
	label.vertical_alignment = VerticalAlignment.VERTICAL_ALIGNMENT_BOTTOM
	label.visibility_range_begin = near_meters
	label.visibility_range_end = _NameLabel.RANGE_METERS
	var top: Transform3D = Transform3D(Basis.IDENTITY, Vector3(0.0, bounds.end.y + 0.2, 0.0))
	label.transform = (ghost.transform.affine_inverse() * top)
	return label

## It is placed in the world, so that a mirrored ghost does not mirror it. See `offset_2d`.
static func above_2d() -> Label:
	var label: Label = Label.new()
	label.name = _NameLabel.NODE_NAME
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.top_level = true
	label.size = Vector2(_NameLabel.WIDTH_PIXELS, 24.0)
	label.horizontal_alignment = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	label.add_theme_constant_override("outline_size", _NameLabel.OUTLINE_2D)
	label.add_theme_color_override("font_outline_color", Color.BLACK)
	return label

## Scales a 2D label to suit the racer, and gives its place relative to the ghost.
static func offset_2d(label: Label, bounds: AABB) -> Vector2:
	var scale: float = clampf(bounds.size.y / 64.0, 0.4, 2.0)
	label.scale = Vector2(scale, scale)
	return Vector2((-scale * _NameLabel.WIDTH_PIXELS) / 2.0, bounds.position.y - 26.0 * scale)

## One short line, whatever the name holds.
static func text_for(racer_name: String, away: bool) -> String:
	var text: String = racer_name.strip_escapes()
	for line_break in PackedInt32Array([0x85, 0x2028, 0x2029]):
		text = text.replace(char(line_break), " ")
	# A mark that reverses the direction of text would also reverse what follows the name.
	for mark in PackedInt32Array([0x202d, 0x202e]):
		text = text.replace(char(mark), "")
	if text.length() > _NameLabel.MAX_CHARACTERS:
		text = "" + str(text.left(_NameLabel.MAX_CHARACTERS - 1)) + "…"
	return "" + str(text) + " (away)" if away else text
