import { _Level } from '../level';
import { _AnimationDriver } from './animation_driver';
import { _Driver } from './driver';
import { _PathDriver } from './path_driver';
import { _ScriptDriver } from './script_driver';

/** What this folder reads of a GhostlineMover. */
export interface MoverNode extends Node {
  driver: Node | null;
  animation: string;
  period_seconds: float;
  throws_racers: boolean;
  offset_seconds: float;
}

/** Works out from the scene what drives a mover and which bodies it moves. */
@tool
export class _MoverSetup extends RefCounted {
  /** The AnimationPlayer or PathFollow that the mover uses, or null for a script. */
  static driving_node(mover: MoverNode): Node | null {
    if (is_instance_valid(mover.driver)) return mover.driver;
    const parent: Node | null = mover.get_parent();
    if (parent === null || mover.has_connections('pose_requested')) return null;
    if (parent instanceof AnimationPlayer || _MoverSetup.is_follower(parent)) return parent;
    for (const around of [mover as Node, parent]) {
      for (const child of around.get_children()) {
        if (child instanceof AnimationPlayer || _MoverSetup.is_follower(child)) return child;
      }
    }
    const outer: Node | null = parent.get_parent();
    if (outer === null || _MoverSetup.is_follower(outer)) return outer;
    for (const child of outer.get_children()) {
      if (child instanceof AnimationPlayer && _MoverSetup.animates(child, mover.animation, parent)) return child;
    }
    return null;
  }

  static is_follower(node: Node | null): boolean {
    return node instanceof PathFollow3D || node instanceof PathFollow2D;
  }

  static make_driver(mover: MoverNode): _Driver {
    const node = _MoverSetup.driving_node(mover);
    if (node instanceof AnimationPlayer) {
      const chosen = _AnimationDriver.choose(node, mover.animation);
      return chosen.is_empty() ? new _Driver() : new _AnimationDriver(node, chosen);
    }
    if (node !== null && _MoverSetup.is_follower(node)) return new _PathDriver(node, mover.period_seconds);
    return new _ScriptDriver(mover, mover.period_seconds);
  }

  /** The nodes that a driver moves, those behind a RemoteTransform included. */
  static moved_nodes(driver: _Driver): Node[] {
    const found: Node[] = [];
    const roots = driver.targets();
    let next: int = 0;
    while (next < roots.size()) {
      const root = roots[next];
      next += 1;
      const is_level = _MoverSetup.holds_course(root);
      for (const node of _Level.subtree(root)) {
        // A mover that hangs directly in the level could mean any body, so it gets only those made to move.
        if (is_level && !_Level.is_animatable(node)) continue;
        const remote = _Level.remote_target(node);
        if (remote !== null && !roots.has(remote)) roots.append(remote);
        // A character is a platform if it is the part itself, and a passenger if it stands deeper within one.
        const is_part: boolean = node === root || (node.get_parent() === root && !_Level.is_body(root));
        const matters =
          remote !== null ||
          (is_part && _Level.is_character(node)) ||
          (_Level.is_body(node) && !_Level.is_dynamic(node));
        if (matters && !found.has(node)) found.append(node);
      }
    }
    return found;
  }

  static holds_course(node: Node): boolean {
    if (!node.is_inside_tree()) return false;
    for (const course of node.get_tree().get_nodes_in_group(_Level.COURSES)) {
      if (_Level.holds(node, course)) return true;
    }
    return false;
  }

  private static animates(player: AnimationPlayer, wanted: string, node: Node): boolean {
    const chosen = _AnimationDriver.choose(player, wanted);
    return !chosen.is_empty() && new _AnimationDriver(player, chosen).targets().has(node);
  }
}
