export namespace _Cells {
  export const BYTES: int = 12;
  export const TILE_MAP_HEADER_BYTES: int = 2;
}

/** The cells that a GridMap or a TileMapLayer had at one moment. They are copied at once, as a scene file stores them. */
@tool
export class _Cells extends RefCounted {
  private _bytes: PackedByteArray;
  /** The file has 16 bits for a coordinate, and a running game more. */
  private _corner: Vector2i = Vector2i.ZERO;

  constructor(map: Node) {
    if (map instanceof TileMapLayer) {
      this._bytes = map.tile_map_data.slice(_Cells.TILE_MAP_HEADER_BYTES);
      this._corner = map.get_used_rect().position;
    } else this._bytes = ((map.get('data') as Dictionary).get('cells') as PackedInt32Array).to_byte_array();
  }

  count(): int {
    return floori(float(this._bytes.size()) / _Cells.BYTES);
  }

  grid_place(index: int): Vector3i {
    const at: int = index * _Cells.BYTES;
    return Vector3i(this._bytes.decode_s16(at), this._bytes.decode_s16(at + 2), this._bytes.decode_s16(at + 4));
  }

  grid_item(index: int): int {
    return this.field(index, 4);
  }

  grid_orientation(index: int): int {
    return this.field(index, 5) & 31;
  }

  tile_place(index: int): Vector2i {
    const corner: Vector2i = this._corner;
    const across: int = (this.field(index, 0) - corner.x) & 0xffff;
    const down: int = (this.field(index, 1) - corner.y) & 0xffff;
    return Vector2i(corner.x + across, corner.y + down);
  }

  /** With the flags that flip it. */
  tile_alternative(index: int): int {
    return this.field(index, 5);
  }

  /** Null for a cell that is erased, or holds a scene. */
  tile_data(index: int, tiles: TileSet): TileData | null {
    if (!tiles.has_source(this.field(index, 2))) return null;
    const atlas = gd.as(tiles.get_source(this.field(index, 2)), TileSetAtlasSource);
    const at = Vector2i(this.field(index, 3), this.field(index, 4));
    const alternative: int = this.tile_alternative(index);
    if (atlas === null || !atlas.has_tile(at) || !atlas.has_alternative_tile(at, alternative)) return null;
    return atlas.get_tile_data(at, alternative);
  }

  private field(index: int, word: int): int {
    return this._bytes.decode_u16(index * _Cells.BYTES + word * 2);
  }
}
