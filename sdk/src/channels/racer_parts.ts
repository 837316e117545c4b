import { _Level } from '../course/level';
import { _Space } from '../course/space';
import { _Visuals } from './visuals';

export namespace _RacerParts {
  export const BODY_CLASSES = ['VehicleBody3D', 'CharacterBody3D', 'CharacterBody2D', 'RigidBody3D', 'RigidBody2D'];
}

/** The nodes of a racer. In an arcade kart an unseen ball has the position, and another node the heading and the looks. */
export class _RacerParts extends RefCounted {
  /** The client's `racer`. The root of a car's scene may never move. */
  root: Node;
  body: Node;
  /** Null where the body is its own model. */
  model: Node | null = null;
  has_had_model: boolean = false;

  /** With no `named_model`, one is looked for if the body shows nothing. */
  constructor(given: Node, named_model: Node | null) {
    this.root = given;
    this.body = _RacerParts.moving_body_in(given);
    const found = named_model === null ? this.find_model() : named_model;
    const is_alike: boolean = _Space.is_spatial(found) && found instanceof Node2D === this.body instanceof Node2D;
    this.has_had_model = is_alike && found !== this.body;
    if (this.has_had_model) this.model = found;
  }

  has_model(): boolean {
    return is_instance_valid(this.model) && (this.model as Node).is_inside_tree();
  }

  /** A game may add or swap its model at any time. */
  is_outdated(): boolean {
    return !this.has_model() && is_instance_valid(this.body) && this.find_model() !== null;
  }

  /** What others should see. */
  look(): Node {
    return this.has_model() ? (this.model as Node) : this.body;
  }

  /** How far the model's origin is above the body's. Any other offset is its lag behind a moving body. */
  lift_meters(pixels_per_meter: float): float {
    if (!this.has_model() || !is_instance_valid(this.body)) return 0.0;
    const model_height: float = _Space.transform_of(this.model, pixels_per_meter).origin.y;
    return model_height - _Space.transform_of(this.body, pixels_per_meter).origin.y;
  }

  /** The node at a synced property's path, which may lead from the body, the root or the model. */
  node_at(path: NodePath, property: string): Node | null {
    let first: Node | null = null;
    for (const base of [this.body, this.root, this.model] as unknown[]) {
      const node = is_instance_valid(base) ? (base as Node).get_node_or_null(path) : null;
      if (node !== null && node.get(property.get_slice(':', 0)) !== null) return node;
      if (first === null) first = node;
    }
    return first;
  }

  private find_model(): Node | null {
    if (!_Level.is_dynamic(this.body) || _RacerParts.shown_count(this.body) > 0) return null;
    // A root that leaves its ball to roll free follows it itself.
    if (this.body.get('top_level') === true && _RacerParts.shown_count(this.root) > 0) return this.root;
    let best: Node | null = null;
    let most: int = 0;
    for (const node of this.root.find_children('*', '', true, false)) {
      if (!this.may_be_model(node)) continue;
      const count: int = _RacerParts.shown_count(node);
      if (count <= most) continue;
      best = node;
      most = count;
    }
    return best;
  }

  private may_be_model(node: Node): boolean {
    if (!_Space.is_spatial(node) || _Level.is_dynamic(node) || _Level.holds(node, this.body)) return false;
    let above: Node | null = node;
    while (above !== null && above !== this.root) {
      if (above instanceof Camera3D || above instanceof Camera2D || above.has_meta(_Level.GHOST_KEY)) return false;
      if (above instanceof CanvasLayer || above instanceof Viewport) return false;
      if (above !== this.body && _Level.is_dynamic(above)) return false;
      above = above.get_parent();
    }
    return node.get('top_level') === true || !this.body.is_ancestor_of(node);
  }

  /** The drawn nodes under `top` that are not hidden within it. */
  private static shown_count(top: Node): int {
    let count: int = 0;
    for (const part of _Visuals.nodes_of(top)) {
      if (!_Visuals.is_drawn(part)) continue;
      let above: Node = part;
      while (above !== top && above.get('visible') !== false) above = above.get_parent() as Node;
      if (above === top) count += 1;
    }
    return count;
  }

  private static moving_body_in(top: Node): Node {
    if (top instanceof CollisionObject3D || top instanceof CollisionObject2D) return top;
    for (const kind of _RacerParts.BODY_CLASSES) {
      for (const found of top.find_children('*', kind, true, false)) {
        if (found.get('freeze') !== true) return found;
      }
    }
    return top;
  }
}
