import { _Level } from '../course/level';
import { _PlacementJoints } from '../racer/placement/placement_joints';
import { _SceneBinding } from './scene_binding';

/**
 * Keeps clients that share a room and a world out of each other's way. Their racers leave from one spot, so they must
 * not collide, and each ghost is drawn once: not for a racer who is there in person, and not by two clients.
 */
export class _SplitScreen extends RefCounted {
  /** The instance ids of all sessions' objects, oldest first. */
  private static everyone: int[] = [];

  /** False while this is the only session, and has nothing to undo. */
  is_needed: boolean = false;
  private address: string;
  private seat_id: int = -1;
  private scene_id: int = 0;
  /** What the exceptions below were made for. */
  private parted_ids: int[] = [];
  /** In pairs: the instance id of one of this racer's bodies, and the RID of a body that it passes through. */
  private exceptions: unknown[] = [];

  /** `room_address` is equal for the clients of one room. */
  constructor(room_address: string) {
    this.address = room_address;
    _SplitScreen.everyone.append(this.get_instance_id());
    for (const id of _SplitScreen.everyone) {
      const each = gd.as(instance_from_id(id), _SplitScreen);
      if (each !== null) each.is_needed = true;
    }
  }

  /** Once a frame while `is_needed`, after the ghosts are drawn. */
  update(scene: _SceneBinding, seat: int, is_racing: boolean): void {
    this.scene_id = scene.get_instance_id();
    this.seat_id = seat;
    const racer_ids: int[] = [];
    const shown_ids: int[] = [];
    let is_older: boolean = true;
    const ids: int[] = _SplitScreen.everyone.duplicate();
    for (const id of ids) {
      const other = gd.as(instance_from_id(id), _SplitScreen);
      if (other === null) _SplitScreen.everyone.erase(id);
      else if (other === this) is_older = false;
      else if (this.is_beside(other)) {
        const beside = instance_from_id(other.scene_id) as _SceneBinding;
        if (is_racing) racer_ids.append(beside.racer_instance);
        shown_ids.append(other.seat_id);
        if (is_older) shown_ids.append_array(beside.stage.cast_ids());
      }
    }
    scene.stage.veil(shown_ids);
    if (!racer_ids.is_empty()) racer_ids.push_front(scene.racer_instance);
    if (racer_ids.hash() !== this.parted_ids.hash()) this.part(racer_ids);
    this.is_needed = _SplitScreen.everyone.size() > 1;
  }

  /** The client has left the room, or its scene has gone. */
  withdraw(): void {
    const nobody: int[] = [];
    this.scene_id = 0;
    this.part(nobody);
  }

  private is_beside(other: _SplitScreen): boolean {
    const racer = this.racer();
    const partner = other.racer();
    if (racer === null || partner === null || racer === partner || other.address !== this.address) return false;
    return _Level.share_world(racer, partner, racer instanceof Node2D);
  }

  private racer(): Node | null {
    const scene = gd.as(instance_from_id(this.scene_id), _SceneBinding);
    const node = scene === null ? null : gd.as(instance_from_id(scene.racer_instance), Node);
    return node !== null && node.is_inside_tree() ? node : null;
  }

  /** Lets the first of these racers pass through the others, and nothing else that it did not before. */
  private part(racer_ids: int[]): void {
    for (const index of range(0, this.exceptions.size(), 2)) {
      const body = instance_from_id(this.exceptions[index] as int);
      const passed = this.exceptions[index + 1] as RID;
      if (body instanceof PhysicsBody3D) PhysicsServer3D.body_remove_collision_exception(body.get_rid(), passed);
      else if (body instanceof PhysicsBody2D) PhysicsServer2D.body_remove_collision_exception(body.get_rid(), passed);
    }
    this.exceptions.clear();
    this.parted_ids = racer_ids;
    for (const index of range(1, racer_ids.size())) {
      for (const own of _SplitScreen.bodies_of(racer_ids[0])) {
        for (const theirs of _SplitScreen.bodies_of(racer_ids[index])) this.except(own, theirs);
      }
    }
  }

  private except(own: Node, theirs: Node): void {
    if ((own.call('get_collision_exceptions') as Array<unknown>).has(theirs)) return;
    own.call('add_collision_exception_with', theirs);
    this.exceptions.append_array([own.get_instance_id(), theirs.call('get_rid')]);
  }

  private static bodies_of(racer_id: int): Node[] {
    const racer = instance_from_id(racer_id);
    const bodies: Node[] = [];
    if (!(racer instanceof PhysicsBody3D || racer instanceof PhysicsBody2D)) return bodies;
    bodies.append(racer);
    bodies.append_array(_PlacementJoints.bodies_tied_to(racer));
    return bodies;
  }
}
