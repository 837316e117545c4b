import { _RacerParts } from '../channels/racer_parts';
import { _Course } from '../course/course';
import { _Spot } from '../course/spot';
import { GhostlineRacer } from '../data/ghostline_racer';
import { _GhostStage } from '../ghosts/ghost_stage';
import { _State } from '../motion/state';
import { _Placement } from '../racer/placement/placement';
import { _Finder } from './finder';

/** One client's part of the scene as it is now: its racer, its course and its ghosts. */
export class _SceneBinding extends RefCounted {
  /** The game places its own racer, and must do so now. */
  placement_requested = gd.signal<[pose: unknown]>();
  placed = gd.signal();
  course_replaced = gd.signal();

  client: ClientNode;
  stage: _GhostStage = new _GhostStage();
  placement: _Placement = new _Placement();
  /** The racer's body. Null unless it is in the tree. */
  racer: Node | null = null;
  /** Valid while `racer` is. */
  parts: _RacerParts | null = null;
  course: _Course | null = null;
  /** Changes whenever `racer` does. */
  racer_instance: int = 0;
  course_instance: int = 0;
  /** The racer's place on the grid, from 1, or 0 for the start. */
  slot: int = 0;
  /** Where the game's first racer was before anything placed it, on the course. */
  home: Vector3 = Vector3.INF;
  synced_properties: NodePath[] = [];
  private ghost_scene: PackedScene | null = null;
  private course_node: Node | null = null;
  private opacity: float = -1.0;
  private met_parts: _RacerParts | null = null;
  /** The client's `racer` and `model`, as `parts` was made from them. */
  private given_racer: Node | null = null;
  private given_model: Node | null = null;
  /** The gate count of the checkpoint that the racer was last sent to. */
  destination: int = 0;
  /** How often it has been sent. */
  sendings: int = 0;
  private alternative: int = 0;
  private respawn_point: int = -1;

  constructor(owner: ClientNode) {
    this.client = owner;
    this.stage.process_mode = Node.PROCESS_MODE_ALWAYS;
    owner.add_child(this.stage, false, Node.INTERNAL_MODE_BACK);
  }

  /** Reads the client's properties again. It is due whenever the game's code may have run. */
  refresh(): void {
    const client = this.client;
    if (client.ghost_opacity !== this.opacity) this.take_opacity();
    const is_restyled =
      this.ghost_scene !== client.ghost_scene || !is_same(this.synced_properties, client.synced_properties);
    // This runs twice in each physics step, and nearly always nothing has changed.
    if (!is_restyled && is_instance_valid(this.racer) && is_instance_valid(this.course_node)) {
      const is_bound: boolean =
        client.racer === this.given_racer && client.model === this.given_model && client.course === this.course_node;
      if (is_bound && (this.racer as Node).is_inside_tree() && (this.course_node as Node).is_inside_tree()) return;
    }
    if (!client.is_inside_tree()) return;
    // A client that outlives its scene goes on with the next scene's course, or takes a new seat if that differs.
    const had_course: int = this.course_instance;
    if (had_course === 0) this.find_course();
    if (!(this.bind(client.racer, client.course) || is_restyled) || this.course === null) return;
    this.ghost_scene = client.ghost_scene;
    this.synced_properties = client.synced_properties;
    const parts = this.racer === null ? null : this.parts;
    this.stage.parts = parts;
    this.stage.configure(parts === null ? null : parts.look(), this.course, this.ghost_scene, this.synced_properties);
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

  /** Sends the racer to the checkpoint after `passed` gates, or to a respawn point by its index, or asks the game to. */
  send_to(passed: int, by_alternative: int = 0, point: int = -1): void {
    this.destination = passed;
    this.alternative = by_alternative;
    this.respawn_point = point;
    this.sendings += 1;
    this.look_for_model();
    if (this.racer === null || this.parts === null || this.course === null) return;
    const spot = this.spot(this.course);
    if (this.client.auto_place) {
      this.placement.place(this.parts, this.course, spot);
      this.placed.emit();
    } else this.placement_requested.emit(this.placement.game_pose(this.parts, this.course, spot));
  }

  /** Undoes what the game's step did to the racer since it was sent, unless the game has taken placement over. */
  hold(): void {
    if (this.racer === null || this.parts === null || this.course === null || !this.client.auto_place) return;
    this.placement.hold(this.parts, this.course, this.spot(this.course));
  }

  /** The racer's on the course, in metres, or far from everything when there is none. */
  position(): Vector3 {
    if (this.racer === null || this.course === null) return Vector3.INF;
    const place = this.racer instanceof Node3D ? this.racer.global_position : this.course.pose_of(this.racer).origin;
    return gd.ops.sub(place, this.course.origin.follow());
  }

  /** How far the racer is from where it was last sent. */
  meters_from_destination(): float {
    if (this.racer === null || this.course === null) return INF;
    const point: Vector3 = this.placement.point_at(this.racer, this.spot(this.course));
    return this.course.pose_of(this.racer).origin.distance_to(point);
  }

  /** Learns from a state of the racer how to place it, and how its ghosts should look. */
  observe(state: _State): void {
    if (this.parts !== null && this.parts.has_had_model) this.look_for_model();
    if (this.parts === null || this.course === null) return;
    this.placement.observe(this.parts, this.course, state.velocity);
    this.stage.lift_meters = this.placement.model_lift_meters();
    this.stage.observe_racer(state);
  }

  /** The scene that the game picks for this racer's ghost, or null. */
  ghost_scene_for(racer: GhostlineRacer): PackedScene | null {
    const pick: Callable = this.client.pick_ghost_scene;
    if (!pick.is_valid()) return null;
    const picked: unknown = pick.call(racer);
    if (picked === null || picked instanceof PackedScene) return picked as PackedScene | null;
    push_warning('Ghostline: pick_ghost_scene must return a PackedScene or null. The ghost uses ghost_scene.');
    return null;
  }

  /** Lets the course's movers run freely again. */
  release_movers(): void {
    if (this.course !== null && is_instance_valid(this.course_node))
      this.course.movers.release(this.client.get_instance_id());
  }

  /** Takes the client's nodes, which may have been freed. Returns whether either has changed. */
  private bind(new_racer: unknown, new_course: unknown): boolean {
    const parts_before = this.parts;
    this.racer = is_instance_valid(new_racer) ? this.body_of(new_racer as Node) : null;
    this.course_node =
      is_instance_valid(new_course) && (new_course as Node).is_inside_tree() ? (new_course as Node) : null;
    const racer_now: int = this.racer === null ? 0 : this.racer.get_instance_id();
    const course_now: int = this.course_node === null ? 0 : this.course_node.get_instance_id();
    if (racer_now === this.racer_instance && course_now === this.course_instance && this.parts === parts_before)
      return false;
    this.racer_instance = racer_now;
    this.course_instance = course_now;
    this.course = this.course_node === null ? null : _Course.behind(this.course_node);
    if (this.racer !== null && this.parts !== null && this.course !== null && this.parts !== this.met_parts) {
      if (this.met_parts === null) this.home = this.position();
      this.met_parts = this.parts;
      this.placement.meet(this.parts, this.course);
      this.stage.lift_meters = this.placement.model_lift_meters();
    }
    return true;
  }

  private body_of(given: Node): Node | null {
    if (!given.is_inside_tree()) return null;
    const model = is_instance_valid(this.client.model) ? this.client.model : null;
    const is_same_racer: boolean = is_same(given, this.given_racer) && is_same(model, this.given_model);
    if (this.parts === null || !is_same_racer || !is_instance_valid(this.parts.body)) {
      this.given_racer = given;
      this.given_model = model;
      this.parts = new _RacerParts(given, model);
    }
    return this.parts.body.is_inside_tree() ? this.parts.body : null;
  }

  private look_for_model(): void {
    if (this.racer === null || this.parts === null || this.given_model !== null || !this.parts.is_outdated()) return;
    this.given_racer = null;
    this.refresh();
  }

  private spot(on: _Course): _Spot {
    const at_point = this.respawn_point < 0 ? null : on.spot_at_point(this.respawn_point, this.destination);
    return at_point === null ? on.spot_after(this.destination, this.slot, this.alternative) : at_point;
  }

  private take_opacity(): void {
    this.opacity = this.client.ghost_opacity;
    this.stage.set_opacity(this.opacity);
  }
}
