/** One player's line on a [GhostlineLeaderboard]. */
export class GhostlineBestTime extends RefCounted {
  /** From 1. Of two equal times, the earlier leads. */
  place: int = 0;
  /** The player's own text. Show it in a [Label], not as BBCode. */
  name: string = '';
  /** In seconds. It includes what a grid slot ahead of the start saved. */
  time: float = 0.0;
  /** Whether it is this client's player. */
  is_local: boolean = false;
  /** For [method GhostlineClient.request_run]. It is empty for a time whose run the server does not have. */
  run_id: string = '';
  /** On a server with [code]--verify[/code]: "pending", "verified", "unverified" or "unchecked". Otherwise it is empty. */
  verification: string = '';
}
