import { _Level } from '../level';
import { _Driver } from './driver';
import { _MoverSetup, MoverNode } from './mover_setup';

/** What stands behind a GhostlineMover: it takes a moving part over, and poses it for a time. */
@tool
export class _Mover extends RefCounted {
  /** The GhostlineMover. The game may free it while a group still holds this object. */
  node: MoverNode;
  /** The course that runs it outside a race. */
  private course_id: int = 0;
  /** The course on which it is being raced. */
  private raced_by: int = 0;
  private bound: _Driver | null = null;
  private moved: Node[] = [];
  private remotes: Node[] = [];
  private synced_ids: int[] = [];
  private played_frame: int = -1;

  constructor(mover_node: MoverNode) {
    this.node = mover_node;
  }

  static behind(mover_node: Node): _Mover {
    return mover_node.get('_model') as _Mover;
  }

  is_present(): boolean {
    return is_instance_valid(this.node) && this.node.is_inside_tree();
  }

  join_course(id: int): void {
    this.course_id = id;
  }

  has_course(): boolean {
    return is_instance_id_valid(this.course_id);
  }

  /** 0 lets it go. */
  claim_for_race(racing_course_id: int): void {
    this.raced_by = racing_course_id;
  }

  /** Whether a race has it, or it has already moved in this physics step. */
  is_taken(): boolean {
    return is_instance_id_valid(this.raced_by) || this.played_frame === Engine.get_physics_frames();
  }

  /** Takes the part over on first use, by when the scripts around it have set it up. */
  driver(): _Driver {
    if (this.bound !== null) return this.bound;
    const made = _MoverSetup.make_driver(this.node);
    this.bound = made;
    for (const part of _MoverSetup.moved_nodes(made)) {
      if (_Level.is_body(part)) this.moved.append(part);
      else this.remotes.append(part);
      // With it on, a body ignores its parents' moves, and all but the last of its own in a step.
      if (_Level.is_animatable(part) && part.get('sync_to_physics')) {
        part.set('sync_to_physics', false);
        this.synced_ids.append(part.get_instance_id());
      }
    }
    made.take();
    return made;
  }

  bodies(): Node[] {
    this.driver();
    const present: Node[] = [];
    for (const index of range(this.moved.size())) {
      if (is_instance_valid(this.moved[index])) present.append(this.moved[index]);
    }
    return present;
  }

  /** It does nothing once the node has left the tree. */
  pose(sim: float): void {
    if (this.bound === null || !is_instance_valid(this.node)) return;
    this.bound.pose(sim + this.node.offset_seconds);
    this.update_remotes();
  }

  play(from: float, to: float, has_jumped: boolean): void {
    if (!this.is_present()) return;
    const playing = this.driver();
    const offset: float = this.node.offset_seconds;
    this.played_frame = Engine.get_physics_frames();
    playing.play(from + offset, to + offset);
    this.update_remotes();
    if (!has_jumped) return;
    for (const part of playing.targets()) part.reset_physics_interpolation();
  }

  /** Gives the part back to whatever moved it before. */
  release(): void {
    if (this.bound !== null) this.bound.release();
    for (const id of this.synced_ids) {
      const body = instance_from_id(id) as Node | null;
      if (body !== null) body.set('sync_to_physics', true);
    }
    this.bound = null;
    this.course_id = 0;
    this.moved.clear();
    this.remotes.clear();
    this.synced_ids.clear();
  }

  private update_remotes(): void {
    for (const index of range(this.remotes.size())) {
      if (is_instance_valid(this.remotes[index])) this.remotes[index].call('force_update_transform');
    }
  }
}
