import { _Space } from '../space';
import { _Solid } from './solid';

/** Lists a body's collision shapes, in the world, and whether each blocks a racer. */
@tool
export class _BodyShapes extends RefCounted {
  private _mask: int;
  private _pixels_per_meter: float;
  private _found: _Solid[] = [];
  private _pieces_by_tile: Dictionary = {};

  constructor(racer_mask: int, pixels_per_meter: float) {
    this._mask = racer_mask;
    this._pixels_per_meter = pixels_per_meter;
  }

  of(body: Node): _Solid[] {
    this._found = [];
    if (body instanceof CollisionObject3D) this.add_body_3d(body);
    else if (body instanceof CollisionObject2D) this.add_body_2d(body);
    else if (body instanceof GridMap) this.add_grid(body);
    else if (body instanceof TileMapLayer) this.add_tiles(body);
    else if (body instanceof CSGShape3D) this.add(body, body.global_transform, this.meets(body.collision_layer));
    return this._found;
  }

  private meets(layers: int): boolean {
    return (layers & this._mask) !== 0;
  }

  private add(source: Resource | Node | null, transform: Transform3D, is_met: boolean, is_open: boolean = false): void {
    if (source === null || source instanceof SeparationRayShape3D || source instanceof SeparationRayShape2D) return;
    if (!transform.is_finite() || transform.basis.determinant() === 0.0) return;
    const solid = new _Solid(source, transform, is_met && !is_open);
    solid.is_open = is_open;
    this._found.append(solid);
  }

  private add_flat(shape: Shape2D | null, transform: Transform2D, is_met: boolean, is_open: boolean): void {
    this.add(shape, _Space.transform_from_2d(transform, this._pixels_per_meter), is_met, is_open);
  }

  /** A body whose processing is disabled is taken out of physics. */
  private static is_switched_off(body: Node): boolean {
    let node: Node | null = body;
    while (node !== null && node.process_mode === Node.PROCESS_MODE_INHERIT) node = node.get_parent();
    return node !== null && node.process_mode === Node.PROCESS_MODE_DISABLED;
  }

  private add_body_3d(body: CollisionObject3D): void {
    const is_met = this.meets(body.collision_layer) && !_BodyShapes.is_switched_off(body);
    for (const holder of body.get_shape_owners()) {
      const transform = gd.ops.mul(body.global_transform, body.shape_owner_get_transform(holder));
      for (const index of range(body.shape_owner_get_shape_count(holder))) {
        this.add(body.shape_owner_get_shape(holder, index), transform, is_met, body.is_shape_owner_disabled(holder));
      }
    }
  }

  private add_body_2d(body: CollisionObject2D): void {
    const is_met = this.meets(body.collision_layer) && !_BodyShapes.is_switched_off(body);
    for (const holder of body.get_shape_owners()) {
      const transform = gd.ops.mul(body.global_transform, body.shape_owner_get_transform(holder));
      const is_open = body.is_shape_owner_disabled(holder) || body.is_shape_owner_one_way_collision_enabled(holder);
      for (const index of range(body.shape_owner_get_shape_count(holder))) {
        this.add_flat(body.shape_owner_get_shape(holder, index), transform, is_met, is_open);
      }
    }
  }

  private add_grid(grid: GridMap): void {
    if (grid.mesh_library === null) return;
    const items = grid.mesh_library.get_item_list();
    const scale = gd.ops.mul(Vector3.ONE, grid.cell_scale);
    for (const cell of grid.get_used_cells()) {
      const item: int = grid.get_cell_item(cell);
      if (!items.has(item)) continue;
      const local = Transform3D(grid.get_cell_item_basis(cell).scaled(scale), grid.map_to_local(cell));
      const placed = gd.ops.mul(grid.global_transform, local);
      // Shapes and their transforms alternate.
      const shapes = grid.mesh_library.get_item_shapes(item);
      for (const index of range(0, shapes.size(), 2)) {
        const transform = gd.ops.mul(placed, shapes[index + 1] as Transform3D);
        this.add(shapes[index] as Shape3D, transform, this.meets(grid.collision_layer));
      }
    }
  }

  private add_tiles(map: TileMapLayer): void {
    const tiles = map.tile_set;
    if (tiles === null || tiles.get_physics_layers_count() === 0) return;
    for (const cell of map.get_used_cells()) {
      const tile = map.get_cell_tile_data(cell);
      if (tile === null) continue;
      const placed = gd.ops.mul(map.global_transform, _BodyShapes.cell_transform(map, cell));
      for (const layer of range(tiles.get_physics_layers_count())) {
        const is_met =
          map.enabled && map.collision_enabled && this.meets(tiles.get_physics_layer_collision_layer(layer));
        for (const polygon of range(tile.get_collision_polygons_count(layer))) {
          const is_open = tile.is_collision_polygon_one_way(layer, polygon);
          for (const piece of this.pieces_of(tile, layer, polygon)) this.add_flat(piece, placed, is_met, is_open);
        }
      }
    }
  }

  private static cell_transform(map: TileMapLayer, cell: Vector2i): Transform2D {
    const flip = Vector2(map.is_cell_flipped_h(cell) ? -1.0 : 1.0, map.is_cell_flipped_v(cell) ? -1.0 : 1.0);
    const across = Vector2(flip.x, 0.0);
    const down = Vector2(0.0, flip.y);
    const center = map.map_to_local(cell);
    return map.is_cell_transposed(cell) ? Transform2D(down, across, center) : Transform2D(across, down, center);
  }

  private pieces_of(tile: TileData, layer: int, polygon: int): Shape2D[] {
    const key: int[] = [tile.get_instance_id(), layer, polygon];
    if (this._pieces_by_tile.has(key)) return this._pieces_by_tile.get(key) as Shape2D[];
    const pieces: Shape2D[] = [];
    const outline = tile.get_collision_polygon_points(layer, polygon);
    if (outline.size() < 3) return pieces;
    for (const points of Geometry2D.decompose_polygon_in_convex(outline)) {
      const piece = new ConvexPolygonShape2D();
      piece.points = points;
      pieces.append(piece);
    }
    this._pieces_by_tile.set(key, pieces);
    return pieces;
  }
}
