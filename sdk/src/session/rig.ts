import { _GhostStage } from '../ghosts/ghost_stage';
import { GhostlineCourse } from '../nodes/ghostline_course';
import { _Placement } from '../racer/placement/placement';

/**
 * The scene's side of a session: one client's racer, course and ghosts, and the way to its signals. A session
 * outlives a scene reload by taking the new client's rig.
 */
export class _Rig extends RefCounted {
  /** Asks the client to emit one of its signals. The game's handlers run at once, and may leave or change the scene. */
  announced = gd.signal<[signal_name: string, values: unknown[]]>();

  /** Has the client bring the fields below up to date. It is due whenever the game's code may have run. */
  refresh: () => void;

  /** Null unless it is in the tree. */
  racer: Node | null = null;
  course: GhostlineCourse | null = null;
  /** Changes whenever `racer` does. */
  racer_instance: int = 0;
  course_instance: int = 0;
  racer_state: int = 0;
  synced_properties: NodePath[] = [];
  ghost_scene: PackedScene | null = null;
  auto_place: boolean = true;
  auto_ready: boolean = true;
  client: Node;
  stage: _GhostStage;
  placement: _Placement = new _Placement();
  private met_instance: int = 0;
  private given_instance: int = 0;
  private body: Node | null = null;

  constructor(owner: Node, ghost_stage: _GhostStage, update: () => void) {
    this.refresh = update;
    this.client = owner;
    this.stage = ghost_stage;
  }

  /** Takes the client's nodes, which may have been freed. Returns whether either has changed. */
  bind(new_racer: unknown, new_course: unknown): boolean {
    this.racer = is_instance_valid(new_racer) ? this.body_of(new_racer as Node) : null;
    this.course =
      is_instance_valid(new_course) && (new_course as Node).is_inside_tree() ? (new_course as GhostlineCourse) : null;
    const racer_now: int = this.racer === null ? 0 : this.racer.get_instance_id();
    const course_now: int = this.course === null ? 0 : this.course.get_instance_id();
    if (racer_now === this.racer_instance && course_now === this.course_instance) return false;
    this.racer_instance = racer_now;
    this.course_instance = course_now;
    if (this.racer !== null && this.course !== null && racer_now !== this.met_instance) {
      this.met_instance = racer_now;
      this.placement.meet(this.racer, this.course._model);
    }
    return true;
  }

  announce(signal_name: string, values: unknown[] = []): void {
    this.announced.emit(signal_name, values);
  }

  /** Sends the racer to the checkpoint after `passed` gates, or asks the game to. */
  send_to(passed: int): void {
    if (this.racer === null || this.course === null) return;
    if (this.auto_place) this.placement.place(this.racer, this.course._model, passed);
    else this.announce('placement_requested', [this.placement.game_pose(this.racer, this.course._model, passed)]);
  }

  /** Undoes what the game's step did to the racer, unless the game has taken placement over. */
  hold_at(passed: int): void {
    if (this.auto_place && this.racer !== null && this.course !== null) {
      this.placement.hold(this.racer, this.course._model, passed);
    }
  }

  /** The racer's, in metres, or far from everything when there is none. */
  position(): Vector3 {
    if (this.racer instanceof Node3D) return this.racer.global_position;
    return this.racer === null || this.course === null ? Vector3.INF : this.course._model.pose_of(this.racer).origin;
  }

  /** The root of a car's scene may never move. Then the racer is the body in it. */
  private body_of(given: Node): Node | null {
    if (given.get_instance_id() !== this.given_instance || !is_instance_valid(this.body)) {
      this.given_instance = given.get_instance_id();
      this.body = _Rig.moving_body_in(given);
    }
    return this.body !== null && this.body.is_inside_tree() ? this.body : null;
  }

  private static moving_body_in(root: Node): Node {
    if (root instanceof CollisionObject3D || root instanceof CollisionObject2D) return root;
    for (const kind of ['VehicleBody3D', 'CharacterBody3D', 'CharacterBody2D', 'RigidBody3D', 'RigidBody2D']) {
      for (const body of root.find_children('*', kind, true, false)) {
        if (body.get('freeze') !== true) return body;
      }
    }
    return root;
  }
}
