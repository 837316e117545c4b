import { _Gates } from '../gates';
import { _Level, CourseNode } from '../level';
import { _Space } from '../space';
import { _Solid } from './solid';
import { _Summary } from './summary';

export namespace _Levels {
  /** Nothing shorter is a level. The referee takes a loose solid up to this long for a platform. */
  export const LONGEST_PLATFORM_METERS: float = 12.0;
}

/** Tells a level from a prop by its size, however few bodies it has: a GridMap is one body. */
@tool
export class _Levels extends RefCounted {
  private _meters_under: Dictionary = {};
  private _bounds_under: Dictionary = {};
  private _total_meters: float = 0.0;
  private _least_span_meters: float = _Levels.LONGEST_PLATFORM_METERS;
  private _size_by_source: Dictionary = {};
  private _pixels_per_meter: float;

  constructor(course: CourseNode) {
    this._pixels_per_meter = course.pixels_per_meter;
    const marks: Node[] = _Gates.of(course).duplicate();
    if (is_instance_valid(course.start)) marks.append(course.start as Node);
    if (marks.is_empty()) return;
    let route = AABB(_Space.pose_of(marks[0], this._pixels_per_meter).origin, Vector3.ZERO);
    for (const mark of marks) route = route.expand(_Space.pose_of(mark, this._pixels_per_meter).origin);
    this._least_span_meters = maxf(this._least_span_meters, route.size.length() / 2.0);
  }

  /** Measures the solids of a static body, which are placed in the world. */
  add(body: Node, solids: _Solid[]): void {
    if (solids.is_empty()) return;
    let meters: float = 0.0;
    let bounds = AABB(solids[0].transform.origin, Vector3.ZERO);
    for (const solid of solids) {
      if (!this._size_by_source.has(solid.source)) {
        this._size_by_source.set(solid.source, _Summary.size_of(solid.source, this._pixels_per_meter));
      }
      const size = this._size_by_source.get(solid.source) as Vector3;
      const placed = gd.ops.mul(solid.transform, AABB(gd.ops.div(size, -2.0), size));
      solid.meters = placed.size.length();
      meters += solid.meters;
      bounds = bounds.merge(placed);
    }
    this._total_meters += meters;
    let node: Node | null = body;
    while (node !== null) {
      this._meters_under.set(node, (this._meters_under.get(node, 0.0) as float) + meters);
      this._bounds_under.set(node, bounds.merge(this._bounds_under.get(node, bounds) as AABB));
      node = node.get_parent();
    }
  }

  /** Whether the solids under a node reach along half of the course or more. */
  spans_course(node: Node): boolean {
    return (this._bounds_under.get(node, AABB()) as AABB).size.length() > this._least_span_meters;
  }

  /** Whether they are also most of all that there is. */
  is_level_sized(node: Node): boolean {
    return this.spans_course(node) && (this._meters_under.get(node, 0.0) as float) * 2.0 > this._total_meters;
  }

  /** A level that is painted in tiles. A game may change its cells, and does not move it. */
  is_tiled_level(body: Node): boolean {
    return _Level.is_tiled(body) && this.spans_course(body);
  }
}
