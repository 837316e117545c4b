import { _Link } from '../link/link';
import { _Protocol } from '../wire/protocol';

export namespace _Rejoin {
  export const PATIENCE_SECONDS: float = 300.0;
  export const SHORTEST_WAIT_SECONDS: float = 1.0;
  /** Spreads the games of one server, which all lost it at once. */
  export const SPREAD_SECONDS: float = 2.0;
  export const META: string = '_ghostline_lost_servers';
}

/** Decides whether `auto_rejoin` tries again. What it knows is in the tree's metadata, so it outlives a scene reload. */
export class _Rejoin extends RefCounted {
  /** `code` has just ended a link to `url`. */
  static is_worth_trying(tree: SceneTree, url: string, code: int, had_seat: boolean): boolean {
    const lost_at: Dictionary<string, float> = tree.get_meta(_Rejoin.META, {}) as Dictionary<string, float>;
    const is_seat_gone: boolean =
      code === _Protocol.ErrorCode.SEAT_LOST || code === _Protocol.ErrorCode.CONNECTION_LOST;
    if (code === _Protocol.ErrorCode.SERVER_STOPPING || (had_seat && is_seat_gone)) {
      lost_at.set(url, _Link.local_time());
      tree.set_meta(_Rejoin.META, lost_at);
      return true;
    }
    const may_pass: boolean = code === _Protocol.ErrorCode.UNREACHABLE || code === _Protocol.ErrorCode.SERVER_FULL;
    return may_pass && lost_at.has(url) && _Link.local_time() - lost_at.get(url) < _Rejoin.PATIENCE_SECONDS;
  }

  /** It leaves the game's random numbers alone. */
  static wait_seconds(): float {
    return _Rejoin.SHORTEST_WAIT_SECONDS + (_Rejoin.SPREAD_SECONDS * (Time.get_ticks_usec() % 256)) / 256.0;
  }
}
