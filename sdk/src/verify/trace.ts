import { _Course } from '../course/course';
import { _SceneBinding } from '../scene/scene_binding';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';

/** What the game did with a run's inputs. The server's `verify/trace.ts` reads it. */
export class _Trace extends RefCounted {
  /** Why the game could not play the run, or "". */
  problem: string = '';
  private outline: Dictionary = {};
  private racer_class: string = '';
  private scripts: string[] = [];
  /** Sim, x, y and z after each step. */
  private path: Array<float[]> = [];
  /** The messages of states that the client would have sent. */
  private states: string[] = [];
  private anchors: Dictionary[] = [];
  /** The solids that no mover has, by instance id, as they stood when the countdown began. */
  private still_poses: Dictionary<int, Transform3D> = {};
  private free_movers: string[] = [];
  private moves_between_steps: int = 0;
  private last_pose: Transform3D = Transform3D.IDENTITY;
  /** In the step before, and in this one. */
  private was_placed: boolean = true;
  private is_placed: boolean = false;

  note_game(scene: _SceneBinding, course_outline: Dictionary): void {
    this.outline = course_outline;
    this.racer_class = scene.client.racer_class;
    const course = scene.course;
    if (course === null) return;
    const kind: string = course.is_2d() ? 'StaticBody2D' : 'StaticBody3D';
    for (const body of scene.client.get_tree().root.find_children('*', kind, true, false)) {
      if (course.mover_index_of(body) < 0) this.still_poses.set(body.get_instance_id(), course.pose_of(body));
    }
  }

  note_message(message: _ClientMessage): void {
    if (message instanceof _ClientMessages.States) this.states.append(Marshalls.raw_to_base64(message.encode()));
  }

  before_step(scene: _SceneBinding, is_sent: boolean): void {
    this.is_placed = is_sent;
    const racer = scene.racer;
    if (racer === null || scene.course === null || racer instanceof RigidBody3D || racer instanceof RigidBody2D) return;
    if (!this.was_placed && !is_sent && scene.course.pose_of(racer) !== this.last_pose) this.moves_between_steps += 1;
  }

  note_anchor(index: int, sim: float, numbers: PackedFloat32Array): void {
    const met: Dictionary<string, unknown> = { index: index, sim: sim, numbers: numbers, isPlaced: this.was_placed };
    this.anchors.append(met);
  }

  /** `sim` is below 0 in the countdown. */
  after_step(scene: _SceneBinding, sim: float, is_sent: boolean): void {
    this.was_placed = this.is_placed || is_sent || sim < 0.0;
    const place: Vector3 = scene.position();
    if (scene.racer === null || scene.course === null || sim < 0.0 || !place.is_finite()) return;
    if (this.path.is_empty()) {
      this.note_scripts(scene.client.racer as Node);
      this.note_free_movers(scene.course);
    }
    const row: float[] = [sim, place.x, place.y, place.z];
    this.path.append(row);
    this.last_pose = scene.course.pose_of(scene.racer);
  }

  to_json(): string {
    const all: Dictionary<string, unknown> = {
      problem: this.problem,
      outline: this.outline,
      racerClass: this.racer_class,
      scripts: this.scripts,
      freeMovers: this.free_movers,
      path: this.path,
      states: this.states,
      anchors: this.anchors,
      movesBetweenSteps: this.moves_between_steps,
    };
    return JSON.stringify(all, '', false, true);
  }

  private note_free_movers(course: _Course): void {
    for (const id of this.still_poses.keys()) {
      const body = gd.as(instance_from_id(id), Node);
      if (body !== null && body.is_inside_tree() && course.pose_of(body) !== this.still_poses.get(id))
        this.free_movers.append(str(body.get_path()));
    }
  }

  private note_scripts(racer: Node): void {
    const nodes: Node[] = [racer];
    nodes.append_array(racer.find_children('*', '', true, false));
    for (const node of nodes) {
      const script = node.get_script() as Script | null;
      if (script !== null && !this.scripts.has(script.resource_path)) this.scripts.append(script.resource_path);
    }
  }
}
