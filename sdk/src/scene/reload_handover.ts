import { _Link } from '../link/link';
import { _JoinRequest } from './join_request';
import { _Stay } from './stay';

export namespace _ReloadHandover {
  export const META: string = '_ghostline_handover';
}

/**
 * Serves the stays that no client has: one whose scene is being reloaded, until the new scene's client adopts it,
 * and one that is leaving, until the server has been told. It lives in the tree's metadata, which spares an autoload.
 */
export class _ReloadHandover extends RefCounted {
  private tree: SceneTree;
  private stays: _Stay[] = [];
  private client_paths: NodePath[] = [];
  /** On each link's own clock, which does not count a slow scene load. */
  private deadlines: float[] = [];

  constructor(scene_tree: SceneTree) {
    this.tree = scene_tree;
    scene_tree.root.tree_exiting.connect(this.close_all);
  }

  static of(tree: SceneTree): _ReloadHandover {
    if (!tree.has_meta(_ReloadHandover.META)) tree.set_meta(_ReloadHandover.META, new _ReloadHandover(tree));
    return tree.get_meta(_ReloadHandover.META) as _ReloadHandover;
  }

  keep(stay: _Stay, client_path: NodePath): void {
    if (this.stays.is_empty()) this.tree.process_frame.connect(this.serve);
    this.stays.append(stay);
    this.client_paths.append(client_path);
    this.deadlines.append(stay.session.link.awake + _Stay.LEVELLESS_SECONDS);
  }

  /** Leaves that stay's room, unless a client has adopted it. */
  give_up(stay: _Stay): void {
    if (this.stays.has(stay)) stay.session.leave();
  }

  /** Gives a stay back to the client that left it, unless it has been adopted or given up. */
  take_back(stay: _Stay): boolean {
    const index: int = this.stays.find(stay);
    if (index < 0 || stay.session.has_left) return false;
    this.remove(index);
    return true;
  }

  /** The kept stay that has the seat which this request asks for, if any. */
  adopt(wanted: _JoinRequest, client_path: NodePath): _Stay | null {
    let best: int = -1;
    let best_score: int = 0;
    for (const index of range(this.stays.size())) {
      const stay = this.stays[index];
      if (stay.session.has_left || !wanted.is_same_seat(stay.request)) continue;
      // Either may differ: a game can draw a random name, and a node made from code gets a new path.
      const score: int =
        2 * int(wanted.hello.name === stay.request.hello.name) + int(client_path === this.client_paths[index]);
      if (score === 0) continue;
      if (!stay.can_race(wanted)) stay.session.leave();
      // Siblings leave the tree in the reverse of their order, so the last one kept is the first to come back.
      else if (score >= best_score) {
        best = index;
        best_score = score;
      }
    }
    return best < 0 ? null : this.remove(best);
  }

  private remove(index: int): _Stay {
    const stay = this.stays[index];
    this.stays.remove_at(index);
    this.client_paths.remove_at(index);
    this.deadlines.remove_at(index);
    if (this.stays.is_empty()) this.tree.process_frame.disconnect(this.serve);
    return stay;
  }

  private serve(): void {
    for (const index of range(this.stays.size() - 1, -1, -1)) {
      const stay = this.stays[index];
      const session = stay.session;
      session.link.poll();
      if (stay.reporter.is_unloaded) session.idle();
      else if (session.link.awake >= this.deadlines[index] && !session.has_left)
        this.deadlines[index] += stay.wait_for_level();
      if (session.link.awake < this.deadlines[index]) continue;
      session.leave();
      if (session.link.state === _Link.State.CLOSED) this.remove(index);
    }
  }

  /** The game is quitting. */
  private close_all(): void {
    while (!this.stays.is_empty()) {
      const session = this.remove(0).session;
      session.leave();
      session.link.poll();
    }
  }
}
