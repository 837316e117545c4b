import { _Course } from '../course/course';
import { _GhostStage } from '../ghosts/ghost_stage';
import { _Placement } from '../racer/placement/placement';
import { _Finder } from './finder';

/** One client's part of the scene as it is now: its racer, its course and its ghosts. */
export class _SceneBinding extends RefCounted {
  /** The game places its own racer, and must do so now. */
  placement_requested = gd.signal<[pose: unknown]>();
  course_replaced = gd.signal();

  client: ClientNode;
  stage: _GhostStage = new _GhostStage();
  placement: _Placement = new _Placement();
  /** Null unless it is in the tree. */
  racer: Node | null = null;
  course: _Course | null = null;
  /** Changes whenever `racer` does. */
  racer_instance: int = 0;
  course_instance: int = 0;
  synced_properties: NodePath[] = [];
  private ghost_scene: PackedScene | null = null;
  private course_node: Node | null = null;
  private met_instance: int = 0;
  private given_instance: int = 0;
  private body: Node | null = null;

  constructor(owner: ClientNode) {
    this.client = owner;
    this.stage.process_mode = Node.PROCESS_MODE_ALWAYS;
    owner.add_child(this.stage, false, Node.INTERNAL_MODE_BACK);
  }

  /** Reads the client's properties again. It is due whenever the game's code may have run. */
  refresh(): void {
    const client = this.client;
    const is_restyled =
      this.ghost_scene !== client.ghost_scene || !is_same(this.synced_properties, client.synced_properties);
    // This runs twice in each physics step, and nearly always nothing has changed.
    if (!is_restyled && is_instance_valid(this.racer) && is_instance_valid(this.course_node)) {
      const is_bound: boolean = client.racer === this.racer && client.course === this.course_node;
      if (is_bound && (this.racer as Node).is_inside_tree() && (this.course_node as Node).is_inside_tree()) return;
    }
    if (!client.is_inside_tree()) return;
    // A client that outlives its scene goes on with the next scene's course, or takes a new seat if that differs.
    const had_course: int = this.course_instance;
    if (had_course === 0) this.find_course();
    if (!(this.bind(client.racer, client.course) || is_restyled) || this.course === null) return;
    this.ghost_scene = client.ghost_scene;
    this.synced_properties = client.synced_properties;
    this.stage.configure(this.racer, this.course, this.ghost_scene, this.synced_properties);
    if (this.course_instance !== had_course) this.course_replaced.emit();
  }

  /** Gives the client the nearest course, unless it has one. */
  find_course(): void {
    if (!is_instance_valid(this.client.course)) this.client.set('course', _Finder.course_for(this.client));
  }

  /** The client is leaving the tree. */
  unbind(): void {
    this.bind(null, null);
  }

  /** Sends the racer to the checkpoint after `passed` gates, or asks the game to. */
  send_to(passed: int): void {
    if (this.racer === null || this.course === null) return;
    if (this.client.auto_place) this.placement.place(this.racer, this.course, passed);
    else this.placement_requested.emit(this.placement.game_pose(this.racer, this.course, passed));
  }

  /** Undoes what the game's step did to the racer, unless the game has taken placement over. */
  hold_at(passed: int): void {
    if (this.racer !== null && this.course !== null && this.client.auto_place) {
      this.placement.hold(this.racer, this.course, passed);
    }
  }

  /** The racer's, in metres, or far from everything when there is none. */
  position(): Vector3 {
    if (this.racer instanceof Node3D) return this.racer.global_position;
    return this.racer === null || this.course === null ? Vector3.INF : this.course.pose_of(this.racer).origin;
  }

  /** Lets the course's movers run freely again. */
  release_movers(): void {
    if (this.course !== null && is_instance_valid(this.course_node))
      this.course.movers.release(this.client.get_instance_id());
  }

  /** Takes the client's nodes, which may have been freed. Returns whether either has changed. */
  private bind(new_racer: unknown, new_course: unknown): boolean {
    this.racer = is_instance_valid(new_racer) ? this.body_of(new_racer as Node) : null;
    this.course_node =
      is_instance_valid(new_course) && (new_course as Node).is_inside_tree() ? (new_course as Node) : null;
    const racer_now: int = this.racer === null ? 0 : this.racer.get_instance_id();
    const course_now: int = this.course_node === null ? 0 : this.course_node.get_instance_id();
    if (racer_now === this.racer_instance && course_now === this.course_instance) return false;
    this.racer_instance = racer_now;
    this.course_instance = course_now;
    this.course = this.course_node === null ? null : _Course.behind(this.course_node);
    if (this.racer !== null && this.course !== null && racer_now !== this.met_instance) {
      this.met_instance = racer_now;
      this.placement.meet(this.racer, this.course);
    }
    return true;
  }

  /** The root of a car's scene may never move. Then the racer is the body in it. */
  private body_of(given: Node): Node | null {
    if (given.get_instance_id() !== this.given_instance || !is_instance_valid(this.body)) {
      this.given_instance = given.get_instance_id();
      this.body = _SceneBinding.moving_body_in(given);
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
