import { _RacerParts } from '../channels/racer_parts';
import { _Course } from '../course/course';
import { _Finder } from '../scene/finder';
import { _SceneBinding } from '../scene/scene_binding';
import { _Race } from '../session/race';
import { _Session } from '../session/session';

/** What a replay finds around it: a client, a course and a racer, any of which may be missing. */
export class _ReplayScene extends RefCounted {
  /** The client's own signal, with the gates passed over all laps. */
  checkpoint_passed = gd.signal<[index: int, time: float, passed: int]>();

  /** These are as of the last `look_around`. */
  binding: _SceneBinding | null = null;
  session: _Session | null = null;
  course: _Course | null = null;
  parts: _RacerParts | null = null;
  lift_meters: float = 0.0;
  private replay: Node;
  private client: Node | null = null;
  private own_parts: _RacerParts | null = null;
  private own_lift_meters: float = 0.0;

  constructor(owner: Node) {
    this.replay = owner;
  }

  /** The two are the replay's properties, whose nodes may have been freed. */
  look_around(given_client: unknown, given_racer: unknown): void {
    if (is_instance_valid(given_client)) this.follow(given_client as Node);
    else if (!is_instance_valid(this.client)) this.follow(_Finder.nearest(this.replay, _Finder.CLIENTS));
    this.binding = this.client === null ? null : (this.client.get('_scene') as _SceneBinding);
    this.session = this.client === null ? null : (this.client.call('_session') as _Session | null);
    if (this.binding !== null) this.binding.refresh();
    this.find_course();
    this.find_racer(given_racer);
  }

  /** The replay is leaving the tree. */
  leave(): void {
    this.release_movers();
    this.follow(null);
    this.course = null;
  }

  is_race_on(): boolean {
    return this.session !== null && this.session.race.phase !== _Race.Phase.LOBBY;
  }

  /** A race comes first. */
  set_movers(sim: float): void {
    if (this.is_race_on()) this.release_movers();
    else if (this.course !== null) this.course.movers.set_sim(sim, this.replay.get_instance_id());
  }

  release_movers(): void {
    if (this.course !== null && is_instance_valid(this.course.node))
      this.course.movers.release(this.replay.get_instance_id());
  }

  /** Godot draws an interpolated racer up to a step behind its physics. */
  seconds_drawn_behind(): float {
    const model: Node = this.parts === null ? this.replay : this.parts.look();
    if (!model.is_physics_interpolated_and_enabled()) return 0.0;
    return (1.0 - Engine.get_physics_interpolation_fraction()) * this.replay.get_physics_process_delta_time();
  }

  private follow(next: Node | null): void {
    if (!is_instance_valid(this.client)) this.client = null;
    if (next === this.client) return;
    if (this.client !== null) this.client.disconnect('checkpoint_passed', this.on_checkpoint);
    this.client = next;
    if (next !== null) next.connect('checkpoint_passed', this.on_checkpoint);
  }

  private on_checkpoint(index: int, time: float): void {
    if (this.session !== null) this.checkpoint_passed.emit(index, time, this.session.race.gates.last_confirmed);
  }

  private find_course(): void {
    if (this.binding !== null) this.course = this.binding.course;
    else if (this.course === null || !is_instance_valid(this.course.node) || !this.course.node.is_inside_tree()) {
      const node = _Finder.course_for(this.replay);
      this.course = node === null ? null : _Course.behind(node);
    }
  }

  private find_racer(given: unknown): void {
    this.parts = this.binding !== null && this.binding.racer !== null ? this.binding.parts : null;
    if (this.binding !== null) this.lift_meters = this.binding.stage.lift_meters;
    if (!is_instance_valid(given) || (this.parts !== null && is_same(this.parts.root, given))) return;
    if (this.own_parts === null || !is_instance_valid(this.own_parts.body) || !is_same(this.own_parts.root, given)) {
      this.own_parts = new _RacerParts(given as Node, null);
      this.own_lift_meters = this.own_parts.lift_meters(
        this.course === null ? 100.0 : this.course.node.pixels_per_meter,
      );
    }
    this.parts = this.own_parts;
    this.lift_meters = this.own_lift_meters;
  }
}
