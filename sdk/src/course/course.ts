import { _JobQueue } from '../work/job_queue';
import { _BodyExtent } from './body_extent';
import { _CourseVersions } from './course_versions';
import { _Gates } from './gates';
import { _Level, CourseNode } from './level';
import { _LineUp } from './line_up';
import { _MoverClock } from './movers/mover_clock';
import { _MoverGroup } from './movers/mover_group';
import { _MoverPath } from './movers/mover_path';
import { _Origin } from './origin';
import { _Outline } from './outline';
import { _RespawnPoints } from './respawn_points';
import { _GeometryReading } from './solids/geometry_reading';
import { _Packing } from './solids/packing';
import { _Stocktake } from './solids/stocktake';
import { _Surfaces } from './solids/surfaces';
import { _Tally } from './solids/tally';
import { _Space } from './space';
import { _Spot } from './spot';

export namespace _Course {
  /** The keys of an outline that hold places. */
  export const PLACED_KEYS = ['start', 'gates', 'zones', 'respawnPoints', 'grid', 'botPath'];
}

/** What stands behind a GhostlineCourse: its poses in metres, its movers and its course file. */
@tool
export class _Course extends RefCounted {
  /** The GhostlineCourse. The game may free it while others still hold this object. */
  node: CourseNode;
  movers: _MoverClock;
  origin: _Origin = new _Origin();
  /** The respawn points of the last outline, in its order. */
  private point_ids: int[] = [];
  surfaces: _Surfaces;
  /** The last outline from before a floating origin moved the scene. */
  private unshifted: Dictionary = {};
  /** Where the start was when it was first seen, for a start that is the racer itself. */
  private first_start_pose: Transform3D = Transform3D.IDENTITY;
  private noted_start_id: int = 0;
  private does_start_roam: boolean = false;

  constructor(course_node: CourseNode) {
    this.node = course_node;
    this.movers = new _MoverClock(course_node);
    this.surfaces = new _Surfaces(course_node);
  }

  static behind(course_node: Node): _Course {
    return course_node.get('_model') as _Course;
  }

  /** Remembers the start, and then the level, before the game can change them. */
  note_scene(): void {
    this.note_start();
    this.note_level.call_deferred();
  }

  is_2d(): boolean {
    return _Level.is_2d(this.node);
  }

  /** The course file without `geometry`. Only `body` depends on the racer. It reads a large level in one long frame. */
  outline(racer: Node | null): Dictionary<string, unknown> {
    const json = this.outline_without_solids(racer);
    if (!this.has_surfaces()) return json;
    const loaded = this.surfaces.as_loaded(this.shifted_movers());
    loaded.job.finish();
    if (loaded.has_scenery) json.set('geometrySummary', loaded.summary.to_json());
    return json;
  }

  /** With no `geometrySummary` either. */
  outline_without_solids(racer: Node | null): Dictionary<string, unknown> {
    this.note_start();
    if (racer !== null && is_instance_valid(this.node.start) && _Level.holds(racer, this.node.start as Node))
      this.does_start_roam = true;
    const start = is_instance_valid(this.node.start) && !this.does_start_roam ? this.node.start : null;
    this.origin.watch(_Gates.of(this.node), start, this.node.pixels_per_meter);
    const group = this.shifted_movers();
    // A start or a gate on a moving part counts where it is when the race starts.
    group.pose(0.0);
    const json = _Outline.of(this.node, this.start_pose().origin);
    group.restore();
    this.point_ids.clear();
    for (const point of _RespawnPoints.of(this.node)) this.point_ids.append(point.get_instance_id());
    if (this.origin.shift === Vector3.ZERO) this.unshifted = json.duplicate();
    for (const key of _Course.PLACED_KEYS) {
      if (this.unshifted.has(key)) json.set(key, this.unshifted.get(key));
    }
    const extent = racer === null ? null : _BodyExtent.of(racer, this.node);
    if (extent !== null && extent.known) json.set('body', extent.to_dictionary());
    _CourseVersions.stamp(json);
    return json;
  }

  /** The solids as `racer` meets them, for a file. Past the size limits it warns, and holds none. */
  geometry(racer: Node | null): Dictionary<string, unknown> {
    const reading = this.read_geometry(racer, _Packing.Form.FILE);
    reading.job.finish();
    reading.warn();
    return reading.geometry.to_json();
  }

  read_geometry(racer: Node | null, form: _Packing.Form): _GeometryReading {
    const group = this.shifted_movers();
    return new _GeometryReading(this.node, group, this.origin, this.surfaces.as_loaded(group), racer, form);
  }

  /** The `movers` of the geometry alone. */
  mover_paths(): Dictionary[] {
    const paths: Dictionary[] = [];
    if (!this.has_surfaces()) return paths;
    const group = this.shifted_movers();
    group.pose(0.0);
    for (const body of group.bodies) {
      const path = new _MoverPath(body, group);
      for (const step of range(1, path.steps + 1)) path.sample(step);
      path.conclude();
      paths.append(path.to_json(0));
    }
    group.restore();
    return paths;
  }

  /** Null for a course whose solids do not count. */
  take_stock(earlier: _Stocktake | null): _Stocktake | null {
    if (!this.has_surfaces()) return null;
    return this.stocktake_of(this.surfaces.tally(this.shifted_movers()), earlier);
  }

  /** For when the game may be about to free the level, which must not have to wait for this. */
  take_rough_stock(earlier: _Stocktake | null): _Stocktake | null {
    if (!this.has_surfaces()) return null;
    return this.stocktake_of(new _Tally(this.node, this.shifted_movers(), false), earlier);
  }

  /** Whether this is the frame in which a large level is noted, which leaves little time for other work. */
  is_noting_level(): boolean {
    if (this.surfaces.loaded === null) this.note_level();
    return this.has_surfaces() && this.surfaces.is_being_noted();
  }

  has_surfaces(): boolean {
    return this.node.check_surfaces && this.node.is_inside_tree();
  }

  /** The index of the moving body that `part` belongs to, or -1. */
  mover_index_of(part: Node | null): int {
    return this.movers.group().index_of(part);
  }

  /** On the course. Every other pose here is in the scene, which `origin` may have shifted. */
  mover_pose(index: int): Transform3D {
    return this.shifted_movers().pose_of(index);
  }

  pose_of(part: Node): Transform3D {
    return _Space.pose_of(part, this.node.pixels_per_meter);
  }

  set_pose(part: Node, pose: Transform3D): void {
    _Space.set_pose(part, pose, this.node.pixels_per_meter);
  }

  /** Where a racer comes back that has passed this many gates, over all laps. */
  respawn_pose(passed: int): Transform3D {
    return this.spot_after(passed).pose;
  }

  /** Before the first gate, that is its `slot` on the grid, which counts from 1 as an `alternative` does. */
  spot_after(passed: int, slot: int = 0, alternative: int = 0): _Spot {
    const gates = _Gates.of(this.node);
    const group = this.movers.group();
    const scale: float = this.node.pixels_per_meter;
    let spot = new _Spot();
    group.pose(0.0);
    if (passed > 0 && !gates.is_empty()) {
      const ways = _Gates.ways_of(this.node)[(passed - 1) % gates.size()] as Array<unknown>;
      spot = _Gates.spot_of(ways[mini(alternative, ways.size() - 1)] as Node, scale);
    } else if (is_instance_valid(this.node.start)) {
      spot.pose = this.slot_pose(slot);
      spot.is_start = true;
      spot.is_marked = true;
      if (!gates.is_empty()) spot.onward = _Gates.onward_from(spot.pose.origin, gates, scale);
    }
    group.restore();
    return spot;
  }

  /** For a racer that has passed this many gates. Null if the game has removed that respawn point. */
  spot_at_point(index: int, passed: int): _Spot | null {
    const gates = _Gates.of(this.node);
    if (index >= this.point_ids.size() || gates.is_empty()) return null;
    const point = gd.as(instance_from_id(this.point_ids[index]), Node);
    if (point === null || !point.is_inside_tree()) return null;
    const group = this.movers.group();
    group.pose(0.0);
    const spot = _RespawnPoints.spot_of(point, gates[passed % gates.size()], this.node.pixels_per_meter);
    group.restore();
    return spot;
  }

  private stocktake_of(tally: _Tally, earlier: _Stocktake | null): _Stocktake {
    return new _Stocktake(tally, this.surfaces.loaded, earlier, _JobQueue.of(this.node.get_tree()));
  }

  private shifted_movers(): _MoverGroup {
    const group = this.movers.group();
    group.shift = this.origin.follow();
    return group;
  }

  /** A slot that is not turned faces as the start does. */
  private slot_pose(slot: int): Transform3D {
    const start: Transform3D = this.start_pose();
    if (slot < 1) return start;
    const slots = _LineUp.slots_of(this.node);
    if (slot > slots.size()) return start;
    const pose: Transform3D = this.pose_of(slots[slot - 1]);
    return pose.basis.is_equal_approx(Basis.IDENTITY) ? Transform3D(start.basis, pose.origin) : pose;
  }

  private start_pose(): Transform3D {
    this.note_start();
    if (this.does_start_roam) return this.first_start_pose.translated(this.origin.follow());
    return _Space.pose_of(this.node.start, this.node.pixels_per_meter);
  }

  private note_start(): void {
    if (!is_instance_valid(this.node.start) || Engine.is_editor_hint()) return;
    const start = this.node.start as Node;
    if (start.get_instance_id() === this.noted_start_id || !start.is_inside_tree()) return;
    this.noted_start_id = start.get_instance_id();
    this.first_start_pose = this.pose_of(start);
    this.does_start_roam = _Level.is_dynamic(start);
  }

  private note_level(): void {
    if (is_instance_valid(this.node) && this.has_surfaces()) this.surfaces.note_level(this.shifted_movers());
  }
}
