import { _Level } from '../level';

/** The scene's racers, which are no part of its level. */
@tool
export class _Racers extends RefCounted {
  /** The topmost node of each. */
  wholes: Node[] = [];
  /** Until a racer says otherwise, it has Godot's default mask. */
  mask: int = 1;
  private _has_body: boolean = false;
  private _excepted_ids: Dictionary = {};

  /** The mask and the exceptions are those of `racer`, or else of the first client's. */
  constructor(course: Node, racer: Node | null) {
    if (racer !== null) this.add(racer, course);
    for (const each of _Racers.of_clients(course.get_tree())) this.add(each, course);
  }

  static of_clients(tree: SceneTree): Node[] {
    const racers: Node[] = [];
    for (const client of tree.get_nodes_in_group(_Level.CLIENTS)) {
      if (is_instance_valid(client.get('racer'))) racers.append(client.get('racer') as Node);
    }
    return racers;
  }

  passes_through(body_id: int): boolean {
    return this._excepted_ids.has(body_id);
  }

  /** Whether the body with this id belongs to a racer. */
  hold(body_id: int): boolean {
    const body = instance_from_id(body_id) as Node | null;
    if (body === null) return false;
    for (const index of range(this.wholes.size())) {
      if (is_instance_valid(this.wholes[index]) && _Level.holds(this.wholes[index], body)) return true;
    }
    return false;
  }

  /** The racer may be a body, a part of one, or a node that holds some. */
  private add(racer: Node, course: Node): void {
    let whole: Node | null = racer;
    while (whole !== null && !_Level.is_dynamic(whole)) whole = whole.get_parent();
    if (whole === null) whole = racer;
    if (_Level.holds(whole, course)) return;
    this.wholes.append(whole);
    for (const part of _Level.subtree(whole)) {
      if (!this._has_body && (part instanceof PhysicsBody3D || part instanceof PhysicsBody2D)) this.take_body(part);
    }
  }

  private take_body(body: Node): void {
    this._has_body = true;
    this.mask = body.get('collision_mask') as int;
    for (const other of body.call('get_collision_exceptions') as unknown[]) {
      if (is_instance_valid(other)) this._excepted_ids.set((other as Node).get_instance_id(), true);
    }
  }
}
