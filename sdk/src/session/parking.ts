import { _Link } from '../link/link';
import { _Application } from './application';
import { _Session } from './session';

export namespace _Parking {
  export const PARKED_SECONDS: float = 3.0;
  export const META: string = '_ghostline_parking';
}

/**
 * Serves the sessions that no client has: one whose scene is being reloaded, until the new scene's client adopts it,
 * and one that is leaving, until the server has been told. It lives in the tree's metadata, which spares an autoload.
 */
export class _Parking extends RefCounted {
  private tree: SceneTree | null = null;
  private sessions: _Session[] = [];
  private client_paths: NodePath[] = [];
  /** On each link's own clock, which does not count a slow scene load. */
  private deadlines: float[] = [];

  static of(tree: SceneTree): _Parking {
    if (tree.has_meta(_Parking.META)) return tree.get_meta(_Parking.META) as _Parking;
    const parking = new _Parking();
    tree.set_meta(_Parking.META, parking);
    parking.tree = tree;
    tree.root.tree_exiting.connect(parking.close_all);
    return parking;
  }

  park(session: _Session, client_path: NodePath): void {
    if (this.sessions.is_empty() && this.tree !== null) this.tree.process_frame.connect(this.serve);
    this.sessions.append(session);
    this.client_paths.append(client_path);
    this.deadlines.append(session.link.awake + _Parking.PARKED_SECONDS);
  }

  /** The parked session that this application would only repeat, if any. */
  adopt(wanted: _Application, client_path: NodePath): _Session | null {
    let best: int = -1;
    let best_score: int = 0;
    for (const index of range(this.sessions.size())) {
      const session = this.sessions[index];
      const has_left = session.link.state >= _Link.State.LEAVING && session.link.error_code === 0;
      if (has_left || !wanted.is_same_seat(session.application)) continue;
      // Either may differ: a game can draw a random name, and a node made from code gets a new path.
      const score: int =
        2 * int(wanted.hello.name === session.application.hello.name) + int(client_path === this.client_paths[index]);
      if (score === 0) continue;
      if (!wanted.is_same_course(session.application)) session.link.leave();
      // Siblings leave the tree in the reverse of their order, so the last one parked is the first to come back.
      else if (score >= best_score) {
        best = index;
        best_score = score;
      }
    }
    return best < 0 ? null : this.remove(best);
  }

  private remove(index: int): _Session {
    const session = this.sessions[index];
    this.sessions.remove_at(index);
    this.client_paths.remove_at(index);
    this.deadlines.remove_at(index);
    if (this.sessions.is_empty() && this.tree !== null) this.tree.process_frame.disconnect(this.serve);
    return session;
  }

  private serve(): void {
    for (const index of range(this.sessions.size() - 1, -1, -1)) {
      const link = this.sessions[index].link;
      link.poll();
      if (link.awake < this.deadlines[index]) continue;
      link.leave();
      if (link.state === _Link.State.CLOSED) this.remove(index);
    }
  }

  /** The game is quitting. */
  private close_all(): void {
    while (!this.sessions.is_empty()) {
      const link = this.remove(0).link;
      link.leave();
      link.poll();
    }
  }
}
