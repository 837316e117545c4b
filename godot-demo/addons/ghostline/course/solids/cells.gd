# Generated from sdk/src/course/solids/cells.ts. Edit that file, not this one.
## The cells that a GridMap or a TileMapLayer had at one moment. They are copied at once, as a scene file stores them.
@tool
extends RefCounted

const _Cells := preload("res://addons/ghostline/course/solids/cells.gd")

const BYTES: int = 12

const TILE_MAP_HEADER_BYTES: int = 2

var _bytes: PackedByteArray
## The file has 16 bits for a coordinate, and a running game more.
var _corner: Vector2i = Vector2i.ZERO

func _init(map: Node) -> void:
	if map is TileMapLayer:
		_bytes = map.tile_map_data.slice(_Cells.TILE_MAP_HEADER_BYTES)
		_corner = map.get_used_rect().position
	else:
		_bytes = ((map.get("data")).get("cells")).to_byte_array()

func count() -> int:
	return floori(float(_bytes.size()) / _Cells.BYTES)

func grid_place(index: int) -> Vector3i:
	var at: int = index * _Cells.BYTES
	return Vector3i(_bytes.decode_s16(at), _bytes.decode_s16(at + 2), _bytes.decode_s16(at + 4))

func grid_item(index: int) -> int:
	return field(index, 4)

func grid_orientation(index: int) -> int:
	return field(index, 5) & 31

func tile_place(index: int) -> Vector2i:
	var corner: Vector2i = _corner
	var across: int = (field(index, 0) - corner.x) & 0xffff
	var down: int = (field(index, 1) - corner.y) & 0xffff
	return Vector2i(corner.x + across, corner.y + down)

## With the flags that flip it.
func tile_alternative(index: int) -> int:
	return field(index, 5)

## Null for a cell that is erased, or holds a scene.
func tile_data(index: int, tiles: TileSet) -> TileData:
	if not tiles.has_source(field(index, 2)):
		return null
	var atlas: TileSetAtlasSource = tiles.get_source(field(index, 2)) as TileSetAtlasSource
	var at: Vector2i = Vector2i(field(index, 3), field(index, 4))
	var alternative: int = tile_alternative(index)
	if atlas == null or not atlas.has_tile(at) or not atlas.has_alternative_tile(at, alternative):
		return null
	return atlas.get_tile_data(at, alternative)

func field(index: int, word: int) -> int:
	return _bytes.decode_u16(index * _Cells.BYTES + word * 2)
