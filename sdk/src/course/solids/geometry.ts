import { _MoverGroup } from '../movers/mover_group';
import { _MoverPath } from '../movers/mover_path';
import { _Space } from '../space';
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
  /** With fewer numbers than this, the JSON is under both limits even before it is deflated. */
  export const FEW_NUMBERS: int = 200000;
}

/** The `geometry` of the course file. */
@tool
export class _Geometry extends RefCounted {
  /** What is too large, or "". The geometry is then empty. */
  excess: string = '';
  private _shapes: Dictionary<string, unknown>[] = [];
  private _solids: Dictionary<string, unknown>[] = [];
  private _movers: Dictionary<string, unknown>[] = [];
  private _index_by_source: Dictionary = {};
  private _index_by_shape: Dictionary = {};
  private _number_count: int = 0;

  /** It poses the movers at many times; the caller restores them. */
  constructor(solids: _Solid[], group: _MoverGroup) {
    if (!this.fits(_Geometry.count_triangles(solids), _Geometry.MAX_TRIANGLES, 'triangles')) return;
    if (!this.fits(group.bodies.size(), _Geometry.MAX_MOVERS, 'moving bodies')) return;
    let poses: int = 0;
    const is_known: boolean[] = [];
    for (const body of group.bodies) {
      const path = new _MoverPath(body, group.pixels_per_meter, group.shift);
      const json = path.to_json(this._movers.size());
      poses += (json.get('poses') as unknown[]).size();
      this._movers.append(json);
      is_known.append(path.is_known);
    }
    if (!this.fits(poses, _Geometry.MAX_POSES, 'poses of movers')) return;
    this._number_count += poses * 12;
    for (const solid of solids) this.add(solid, solid.mover < 0 || is_known[solid.mover], group.pixels_per_meter);
    if (this.excess.is_empty() && this._number_count > _Geometry.FEW_NUMBERS) this.check_bytes();
  }

  to_json(): Dictionary<string, unknown> {
    if (!this.excess.is_empty()) return { shapes: [], solids: [], movers: [] };
    return { shapes: this._shapes, solids: this._solids, movers: this._movers };
  }

  private static count_triangles(solids: _Solid[]): int {
    const count_by_source: Dictionary = {};
    let count: int = 0;
    for (const solid of solids) {
      if (!count_by_source.has(solid.source)) count_by_source.set(solid.source, _Shapes3D.triangle_count(solid.source));
      count += count_by_source.get(solid.source) as int;
    }
    return count;
  }

  private fits(count: int, limit: int, what: string): boolean {
    if (count > limit) this.excess = `has ${count} ${what}, and the limit is ${limit}`;
    return count <= limit;
  }

  private add(solid: _Solid, is_known: boolean, pixels_per_meter: float): void {
    const shape: int = this.shape_index(solid.source, pixels_per_meter);
    if (shape < 0) return;
    const json: Dictionary<string, unknown> = {
      shape: shape,
      transform: _Space.transform_json(solid.transform),
      kind: 'fixed',
    };
    if (solid.kind === _Solid.Kind.LOOSE || !is_known) json.set('kind', 'loose');
    else if (solid.kind === _Solid.Kind.PASSABLE) json.set('kind', 'passable');
    if (solid.mover >= 0) json.set('mover', solid.mover);
    if (!solid.opened_by.is_empty()) json.set('openedBy', solid.opened_by);
    this._solids.append(json);
    this._number_count += 16;
  }

  /** Equal shapes are stored once. An empty one has the index -1. */
  private shape_index(source: Resource | Node, pixels_per_meter: float): int {
    if (this._index_by_source.has(source)) return this._index_by_source.get(source) as int;
    const shape = source instanceof Shape2D ? _Shapes2D.to_json(source, pixels_per_meter) : _Shapes3D.to_json(source);
    if (source instanceof ConvexPolygonShape3D) {
      this.fits(source.points.size(), _Geometry.MAX_CONVEX_POINTS, 'points in one convex shape');
    }
    let index: int = -1;
    if (!shape.is_empty()) index = this._index_by_shape.get_or_add(shape, this._shapes.size()) as int;
    if (index === this._shapes.size()) {
      this._shapes.append(shape);
      this._number_count +=
        (shape.get('points', []) as unknown[]).size() + (shape.get('triangles', []) as unknown[]).size();
    }
    this._index_by_source.set(source, index);
    return index;
  }

  private check_bytes(): void {
    const bytes = JSON.stringify(this.to_json()).to_utf8_buffer();
    if (!this.fits(bytes.size(), _Geometry.MAX_BYTES, 'bytes as JSON')) return;
    this.fits(
      bytes.compress(FileAccess.COMPRESSION_DEFLATE).size(),
      _Geometry.MAX_DEFLATED_BYTES,
      'bytes when compressed',
    );
  }
}
