import { _Gates } from '../gates';
import { _Level, CourseNode } from '../level';
import { _Space } from '../space';
import { _Solid } from './solid';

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
  /** The body whose solids are being added. */
  private _body_id: int = 0;
  private _body_meters: float = 0.0;
  private _body_bounds: AABB = AABB();

  constructor(course: CourseNode) {
    const marks: Node[] = _Gates.of(course).duplicate();
    if (is_instance_valid(course.start)) marks.append(course.start as Node);
    if (marks.is_empty()) return;
    let route = AABB(_Space.pose_of(marks[0], course.pixels_per_meter).origin, Vector3.ZERO);
    for (const mark of marks) route = route.expand(_Space.pose_of(mark, course.pixels_per_meter).origin);
    this._least_span_meters = maxf(this._least_span_meters, route.size.length() / 2.0);
  }

  /** Measures a solid that is placed in the world. Those of one body come together, and `end_body` after the last. */
  add(solid: _Solid): void {
    if (solid.is_dynamic) return;
    if (solid.body_id !== this._body_id) {
      this.end_body();
      this._body_id = solid.body_id;
      this._body_bounds = AABB(solid.transform.origin, Vector3.ZERO);
    }
    const placed = gd.ops.mul(solid.transform, AABB(gd.ops.div(solid.size, -2.0), solid.size));
    solid.meters = placed.size.length();
    this._body_meters += solid.meters;
    this._body_bounds = this._body_bounds.merge(placed);
  }

  end_body(): void {
    const meters: float = this._body_meters;
    const bounds: AABB = this._body_bounds;
    this._total_meters += meters;
    this._body_meters = 0.0;
    let node = instance_from_id(this._body_id) as Node | null;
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
