import { _Space } from './space';

export namespace _Origin {
  /** Without the start as a witness, a shorter move may be gates that bob. */
  export const LEAST_JUMP_METERS: float = 1.0;
  export const SAME_METERS: float = 0.01;
  /** Of a coordinate, for its 32-bit rounding. */
  export const PRECISION: float = 0.0000005;
}

/**
 * Follows a floating origin: a game that moves its whole level to keep the racer near (0, 0, 0). A few gates and the
 * start are the witnesses. The course stays where they first were, so nothing on the wire shifts.
 */
@tool
export class _Origin extends RefCounted {
  /** A place in the scene, less the same place on the course, in metres. */
  shift: Vector3 = Vector3.ZERO;
  private witnesses: Node[] = [];
  private places: Vector3[] = [];
  /** The first of them in 3D, and its place. This is asked twice a frame. */
  private first: Node3D | null = null;
  private first_place: Vector3 = Vector3.ZERO;
  private start_id: int = 0;
  private gates_hash: int = 0;
  private pixels_per_meter: float = 100.0;

  /** Other gates than the last time are a new level, which has not shifted. `start` is null if it roams. */
  watch(gates: Node[], start: Node | null, scale: float): void {
    const ids: int[] = [];
    for (const gate of gates) ids.append(gate.get_instance_id());
    if (ids.hash() === this.gates_hash) this.follow();
    else this.shift = Vector3.ZERO;
    this.gates_hash = ids.hash();
    this.pixels_per_meter = scale;
    this.start_id = start === null ? 0 : start.get_instance_id();
    const chosen: Node[] = [];
    if (start !== null) chosen.append(start);
    for (const index of range(gates.size())) {
      if (index === 0 || index === gates.size() >> 1 || index === gates.size() - 1) chosen.append(gates[index]);
    }
    this.note(chosen);
  }

  /** Brings `shift` up to date, and returns it. */
  follow(): Vector3 {
    if (is_instance_valid(this.first) && (this.first as Node3D).is_inside_tree()) {
      if ((this.first as Node3D).get_global_position() === this.first_place) return this.shift;
    }
    if (this.witnesses.is_empty()) return this.shift;
    if (this.is_present(0) && this.place_of(this.witnesses[0]) === this.places[0]) return this.shift;
    const present: Node[] = [];
    const moves: Vector3[] = [];
    const unmoved: Node[] = [];
    let farthest: float = 0.0;
    for (const index of range(this.witnesses.size())) {
      if (!this.is_present(index)) continue;
      const place: Vector3 = this.place_of(this.witnesses[index]);
      present.append(this.witnesses[index]);
      moves.append(gd.ops.sub(place, this.places[index]));
      if (place === this.places[index]) unmoved.append(this.witnesses[index]);
      farthest = maxf(farthest, maxf(place.length(), this.places[index].length()));
    }
    // A level that has left the tree may come back.
    if (present.is_empty()) return this.shift;
    if (unmoved.is_empty()) {
      const move: Vector3 = _Origin.commonest(moves, _Origin.SAME_METERS + farthest * _Origin.PRECISION);
      const has_start: boolean = present.size() > 1 && present[0].get_instance_id() === this.start_id;
      if (has_start || move.length() >= _Origin.LEAST_JUMP_METERS) this.shift = gd.ops.add(this.shift, move);
    }
    this.note(unmoved.is_empty() ? present : unmoved);
    return this.shift;
  }

  private is_present(index: int): boolean {
    return is_instance_valid(this.witnesses[index]) && this.witnesses[index].is_inside_tree();
  }

  private place_of(node: Node): Vector3 {
    if (node instanceof Node3D) return node.get_global_position();
    return _Space.transform_of(node, this.pixels_per_meter).origin;
  }

  private note(nodes: Node[]): void {
    this.witnesses = nodes;
    this.places.clear();
    for (const node of nodes) this.places.append(this.place_of(node));
    this.first = nodes.is_empty() ? null : gd.as(nodes[0], Node3D);
    if (this.first !== null) this.first_place = this.places[0];
  }

  private static commonest(moves: Vector3[], tolerance: float): Vector3 {
    let best: Vector3 = moves[0];
    let most: int = 0;
    for (const move of moves) {
      let count: int = 0;
      for (const other of moves) count += int(move.distance_to(other) <= tolerance);
      if (count <= most) continue;
      best = move;
      most = count;
    }
    return best;
  }
}
