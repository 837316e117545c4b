import { _Job } from '../../work/job';
import { _Space } from '../space';
import { _Mesh } from './mesh';
import { _Packing } from './packing';
import { _Shapes2D } from './shapes_2d';
import { _Shapes3D } from './shapes_3d';
import { _Solid } from './solid';

export namespace _Geometry {
  export const MAX_TRIANGLES: int = 200000;
  export const MAX_MOVERS: int = 256;
  export const MAX_POSES: int = 200000;
  export const MAX_CONVEX_POINTS: int = 4096;
  export const MAX_BYTES: int = 25165824;
  export const MAX_DEFLATED_BYTES: int = 4194304;
}

/** The `geometry` of the course file. It copies what it needs of the scene first, and can then do without it. */
@tool
export class _Geometry extends RefCounted {
  /** What is too large, or "". The geometry is then empty. */
  excess: string = '';
  deflated: PackedByteArray = PackedByteArray();
  private _job: _Job;
  private _pixels_per_meter: float;
  private _shapes: Dictionary<string, unknown>[] = [];
  private _solids: Dictionary<string, unknown>[] = [];
  private _movers: Dictionary<string, unknown>[] = [];
  private _unknown_movers: Dictionary<int, boolean> = {};
  private _triangle_count: int = 0;
  private _pose_count: int = 0;
  private _most_convex_points: int = 0;
  /** By the id of a solid's source: its JSON or its _Mesh, what it counts as, and its index in `_shapes`. */
  private _copies: Dictionary = {};
  private _triangles_by_source: Dictionary<int, int> = {};
  private _index_by_source: Dictionary<int, int> = {};
  private _index_by_shape: Dictionary = {};

  constructor(pixels_per_meter: float, job: _Job) {
    this._pixels_per_meter = pixels_per_meter;
    this._job = job;
  }

  copy_shape(solid: _Solid): void {
    if (!is_instance_valid(solid.source)) return;
    const source = solid.source as Resource | Node;
    const id: int = solid.source_id;
    if (!this._copies.has(id)) {
      const copy: unknown =
        source instanceof Shape2D ? _Shapes2D.copy_of(source, this._pixels_per_meter) : _Shapes3D.copy_of(source);
      this._copies.set(id, copy);
      this._triangles_by_source.set(
        id,
        copy instanceof _Mesh ? copy.triangle_count() : _Shapes3D.triangle_count(source),
      );
      if (source instanceof ConvexPolygonShape3D)
        this._most_convex_points = maxi(this._most_convex_points, source.points.size());
    }
    this._triangle_count += this._triangles_by_source.get(id);
  }

  /** Due once the shapes are copied. */
  has_room_for_movers(count: int): boolean {
    return (
      this.fits(this._triangle_count, _Geometry.MAX_TRIANGLES, 'triangles') &&
      this.fits(count, _Geometry.MAX_MOVERS, 'moving bodies')
    );
  }

  /** In the order of their indexes. What stands on one that is not known is loose. */
  add_mover(json: Dictionary<string, unknown>, is_known: boolean): void {
    if (!is_known) this._unknown_movers.set(this._movers.size(), true);
    this._movers.append(json);
    this._pose_count += (json.get('poses') as unknown[]).size();
  }

  /** Due last. */
  write(solids: _Solid[], form: _Packing.Form): void {
    this._job.needs_no_scene = true;
    const is_fit: boolean =
      this.fits(this._pose_count, _Geometry.MAX_POSES, 'poses of movers') &&
      this.fits(this._most_convex_points, _Geometry.MAX_CONVEX_POINTS, 'points in one convex shape');
    if (is_fit) {
      this._job.each(this._copies.keys(), this.convert_shape);
      this._job.each(solids, this.add_solid);
    }
    this._job.add(this.pack.bind(form));
  }

  to_json(): Dictionary<string, unknown> {
    if (!this.excess.is_empty()) return { shapes: [], solids: [], movers: [] };
    return { shapes: this._shapes, solids: this._solids, movers: this._movers };
  }

  /** For one that is only sent. Freeing so many values takes milliseconds too. */
  keep_only_deflated(): void {
    for (const held of [this._index_by_shape, this._copies, this._shapes, this._solids, this._movers] as unknown[])
      this._job.add(this.empty.bind(held));
  }

  private empty(held: unknown): void {
    Callable.create(held, 'clear').call();
  }

  private fits(count: int, limit: int, what: string): boolean {
    if (count > limit && this.excess.is_empty()) this.excess = `has ${count} ${what}, and the limit is ${limit}`;
    return this.excess.is_empty();
  }

  private convert_shape(id: int): void {
    const copy: unknown = this._copies.get(id);
    if (copy instanceof _Mesh) {
      copy.convert(this._job);
      this._job.add(this.add_mesh.bind(id, copy));
    } else this.add_shape(id, copy as Dictionary<string, unknown>);
  }

  private add_mesh(id: int, mesh: _Mesh): void {
    this.add_shape(id, mesh.to_json());
  }

  /** Equal shapes are stored once, and empty ones not at all. */
  private add_shape(id: int, shape: Dictionary<string, unknown>): void {
    if (shape.is_empty()) return;
    const index: int = this._index_by_shape.get_or_add(shape, this._shapes.size()) as int;
    if (index === this._shapes.size()) this._shapes.append(shape);
    this._index_by_source.set(id, index);
  }

  private add_solid(solid: _Solid): void {
    if (!this._index_by_source.has(solid.source_id)) return;
    const json: Dictionary<string, unknown> = {
      shape: this._index_by_source.get(solid.source_id),
      transform: _Space.transform_json(solid.transform),
      kind: 'fixed',
    };
    if (solid.kind === _Solid.Kind.LOOSE || this._unknown_movers.has(solid.mover)) json.set('kind', 'loose');
    else if (solid.kind === _Solid.Kind.PASSABLE) json.set('kind', 'passable');
    if (solid.mover >= 0) json.set('mover', solid.mover);
    if (!solid.opened_by.is_empty()) json.set('openedBy', solid.opened_by);
    this._solids.append(json);
  }

  private pack(form: _Packing.Form): void {
    const packing = new _Packing(this.to_json(), form, this._job);
    this._job.add(this.deflate.bind(packing, form));
  }

  private deflate(packing: _Packing, form: _Packing.Form): void {
    const was_empty: boolean = !this.excess.is_empty();
    if (was_empty || this.fits(packing.text.size(), _Geometry.MAX_BYTES, 'bytes as JSON'))
      this.deflated = packing.text.compress(FileAccess.COMPRESSION_DEFLATE);
    if (!this.fits(this.deflated.size(), _Geometry.MAX_DEFLATED_BYTES, 'bytes when compressed') && !was_empty)
      this.pack(form);
  }
}
