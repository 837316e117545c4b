import { _Job } from '../../work/job';
import { _Space } from '../space';

export namespace _Mesh {
  export const POINTS_A_STEP: int = 256;
}

/** Turns a copy of a mesh's corners, or of a height map, into the points and triangles of the course file. */
@tool
export class _Mesh extends RefCounted {
  /** Three points a triangle, clockwise seen from the side that blocks. */
  corners: PackedVector3Array = PackedVector3Array();
  is_two_sided: boolean = false;
  /** For a height map, in place of `corners`: rows of `width`. */
  heights: PackedFloat32Array = PackedFloat32Array();
  width: int = 0;
  private _index_by_point: Dictionary = {};
  private _points: PackedFloat64Array = PackedFloat64Array();
  private _triangles: PackedInt32Array = PackedInt32Array();

  static of_corners(points: PackedVector3Array, has_two_sides: boolean): _Mesh {
    const mesh = new _Mesh();
    mesh.corners = points;
    mesh.is_two_sided = has_two_sides;
    return mesh;
  }

  static of_height_map(map: HeightMapShape3D): _Mesh {
    const mesh = new _Mesh();
    mesh.heights = map.map_data;
    mesh.width = map.map_width;
    return mesh;
  }

  /** It is known without converting, so an outsize level costs no time. */
  triangle_count(): int {
    if (this.width > 0) return 2 * (this.width - 1) * (this.depth() - 1);
    return floori(this.corners.size() / 3.0) * (this.is_two_sided ? 2 : 1);
  }

  convert(job: _Job): void {
    if (this.width > 0) job.each(range(0, this.heights.size(), _Mesh.POINTS_A_STEP), this.add_heights);
    else if (this.corners.size() >= 3) job.each(range(0, this.corners.size(), _Mesh.POINTS_A_STEP), this.add_corners);
    job.add(this.conclude);
  }

  /** Once it is converted. Empty if it has no face. */
  to_json(): Dictionary<string, unknown> {
    if (this._triangles.is_empty()) return {};
    return { type: 'mesh', points: this._points, triangles: this._triangles };
  }

  private depth(): int {
    return floori(float(this.heights.size()) / this.width);
  }

  private add_corners(first: int): void {
    for (const corner of this.corners.slice(first, first + _Mesh.POINTS_A_STEP)) {
      const count: int = this._index_by_point.size();
      const index: int = this._index_by_point.get_or_add(corner, count) as int;
      if (index === count) this.add_point(corner);
      this._triangles.append(index);
    }
  }

  private add_heights(first: int): void {
    const heights = this.heights;
    const width: int = this.width;
    const middle_row: float = (this.depth() - 1) * 0.5;
    for (const here of range(first, mini(first + _Mesh.POINTS_A_STEP, heights.size()))) {
      const row: int = floori(float(here) / width);
      const column: int = here - row * width;
      const height: float = is_finite(heights[here]) ? heights[here] : 0.0;
      this.add_point(Vector3(column - (width - 1) * 0.5, height, row - middle_row));
      if (row === 0 || column === 0) continue;
      // A height that is not a number makes a hole.
      const diagonal: float = heights[here - width] + heights[here - 1];
      if (is_finite(diagonal + heights[here - width - 1]))
        this._triangles.append_array(PackedInt32Array([here - width - 1, here - width, here - 1]));
      if (is_finite(diagonal + heights[here]))
        this._triangles.append_array(PackedInt32Array([here - width, here, here - 1]));
    }
  }

  private add_point(point: Vector3): void {
    this._points.append(snappedf(point.x, _Space.PRECISION));
    this._points.append(snappedf(point.y, _Space.PRECISION));
    this._points.append(snappedf(point.z, _Space.PRECISION));
  }

  private conclude(): void {
    this._index_by_point.clear();
    if (!this.is_two_sided) return;
    const backs = this._triangles.duplicate();
    backs.reverse();
    this._triangles.append_array(backs);
  }
}
