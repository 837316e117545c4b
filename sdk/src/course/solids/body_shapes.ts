import { _Job } from '../../work/job';
import { _Level } from '../level';
import { _Space } from '../space';
import { _Cells } from './cells';
import { _Layout } from './layout';
import { _Solid } from './solid';
import { _Summary } from './summary';

/** Lists a body's collision shapes, in the world, and whether each blocks a racer. */
@tool
export class _BodyShapes extends RefCounted {
  private _mask: int;
  private _pixels_per_meter: float;
  private _job: _Job;
  /** The body that is being read, and its solids so far. */
  private _body_id: int = 0;
  private _is_dynamic: boolean = false;
  private _found: _Solid[] = [];
  /** By the id of a shape, the first static solid that has it. */
  private _measured: Dictionary = {};
  private _pieces_by_tile: Dictionary = {};

  constructor(racer_mask: int, pixels_per_meter: float, job: _Job) {
    this._job = job;
    this._mask = racer_mask;
    this._pixels_per_meter = pixels_per_meter;
  }

  /** With the body at `pose`. The solids of its `cells`, if it is tiled, are added by the job's next steps. */
  of(body: Node, pose: unknown, cells: _Cells | null): _Solid[] {
    const found: _Solid[] = [];
    this._found = found;
    this._body_id = body.get_instance_id();
    this._is_dynamic = _Level.is_dynamic(body);
    if (body instanceof CollisionObject3D) this.add_body_3d(body, pose as Transform3D);
    else if (body instanceof CollisionObject2D) this.add_body_2d(body, pose as Transform2D);
    else if (body instanceof CSGShape3D) this.add(body, pose as Transform3D, this.meets(body.collision_layer));
    else if (cells !== null)
      this._job.each(range(cells.count()), this.add_cell.bind(cells, this._body_id, pose, found));
    return found;
  }

  private meets(layers: int): boolean {
    return (layers & this._mask) !== 0;
  }

  private add(source: Resource | Node | null, transform: Transform3D, is_met: boolean, is_open: boolean = false): void {
    if (source === null || source instanceof SeparationRayShape3D || source instanceof SeparationRayShape2D) return;
    if (!transform.is_finite() || transform.basis.determinant() === 0.0) return;
    const solid = new _Solid(source, transform, is_met && !is_open);
    solid.is_open = is_open;
    solid.body_id = this._body_id;
    solid.is_dynamic = this._is_dynamic;
    if (!this._is_dynamic) this.measure(solid, source);
    this._found.append(solid);
  }

  private measure(solid: _Solid, source: Resource | Node): void {
    const first = this._measured.get_or_add(solid.source_id, solid) as _Solid;
    solid.size = first === solid ? _Summary.size_of(source, this._pixels_per_meter) : first.size;
    solid.sample = first === solid ? _Layout.sample_of(source) : first.sample;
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

  private add_body_3d(body: CollisionObject3D, pose: Transform3D): void {
    const is_met = this.meets(body.collision_layer) && !_BodyShapes.is_switched_off(body);
    for (const holder of body.get_shape_owners()) {
      const transform = gd.ops.mul(pose, body.shape_owner_get_transform(holder));
      for (const index of range(body.shape_owner_get_shape_count(holder))) {
        this.add(body.shape_owner_get_shape(holder, index), transform, is_met, body.is_shape_owner_disabled(holder));
      }
    }
  }

  private add_body_2d(body: CollisionObject2D, pose: Transform2D): void {
    const is_met = this.meets(body.collision_layer) && !_BodyShapes.is_switched_off(body);
    for (const holder of body.get_shape_owners()) {
      const transform = gd.ops.mul(pose, body.shape_owner_get_transform(holder));
      const is_open = body.is_shape_owner_disabled(holder) || body.is_shape_owner_one_way_collision_enabled(holder);
      for (const index of range(body.shape_owner_get_shape_count(holder))) {
        this.add_flat(body.shape_owner_get_shape(holder, index), transform, is_met, is_open);
      }
    }
  }

  private add_cell(index: int, cells: _Cells, map_id: int, pose: unknown, found: _Solid[]): void {
    const map = instance_from_id(map_id);
    this._found = found;
    this._body_id = map_id;
    this._is_dynamic = false;
    if (map instanceof GridMap) this.add_grid_cell(map, pose as Transform3D, cells, index);
    else if (map instanceof TileMapLayer) this.add_tile(map, pose as Transform2D, cells, index);
  }

  private add_grid_cell(grid: GridMap, pose: Transform3D, cells: _Cells, index: int): void {
    const item: int = cells.grid_item(index);
    if (grid.mesh_library === null || !grid.mesh_library.get_item_list().has(item)) return;
    const scale = gd.ops.mul(Vector3.ONE, grid.cell_scale);
    const basis = grid.get_basis_with_orthogonal_index(cells.grid_orientation(index)).scaled(scale);
    const placed = gd.ops.mul(pose, Transform3D(basis, grid.map_to_local(cells.grid_place(index))));
    // Shapes and their transforms alternate.
    const shapes = grid.mesh_library.get_item_shapes(item);
    for (const at of range(0, shapes.size(), 2)) {
      const transform = gd.ops.mul(placed, shapes[at + 1] as Transform3D);
      this.add(shapes[at] as Shape3D, transform, this.meets(grid.collision_layer));
    }
  }

  private add_tile(map: TileMapLayer, pose: Transform2D, cells: _Cells, index: int): void {
    const tiles = map.tile_set;
    if (tiles === null || tiles.get_physics_layers_count() === 0) return;
    const tile = cells.tile_data(index, tiles);
    if (tile === null) return;
    const center = map.map_to_local(cells.tile_place(index));
    const placed = gd.ops.mul(pose, _BodyShapes.tile_transform(center, cells.tile_alternative(index)));
    for (const layer of range(tiles.get_physics_layers_count())) {
      const is_met = map.enabled && map.collision_enabled && this.meets(tiles.get_physics_layer_collision_layer(layer));
      for (const polygon of range(tile.get_collision_polygons_count(layer))) {
        const is_open = tile.is_collision_polygon_one_way(layer, polygon);
        for (const piece of this.pieces_of(tile, layer, polygon)) this.add_flat(piece, placed, is_met, is_open);
      }
    }
  }

  private static tile_transform(center: Vector2, flags: int): Transform2D {
    const across = Vector2((flags & TileSetAtlasSource.TRANSFORM_FLIP_H) === 0 ? 1.0 : -1.0, 0.0);
    const down = Vector2(0.0, (flags & TileSetAtlasSource.TRANSFORM_FLIP_V) === 0 ? 1.0 : -1.0);
    const is_transposed: boolean = (flags & TileSetAtlasSource.TRANSFORM_TRANSPOSE) !== 0;
    return is_transposed ? Transform2D(down, across, center) : Transform2D(across, down, center);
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
