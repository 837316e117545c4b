/** The link's figures at the moment of [method GhostlineClient.get_stats]. */
export class GhostlineStats extends RefCounted {
  /** Seconds that a message takes to the server and back. */
  round_trip_seconds: float = 0.0;
  /** The most that [method GhostlineClient.get_server_time] can be off by, in seconds. */
  clock_error_seconds: float = INF;
  /** Seconds by which ghosts are drawn late. */
  ghost_delay_seconds: float = 0.0;
  /** The age in seconds of the oldest message that the server has not acknowledged. Under 1 on a good link. */
  backlog_seconds: float = 0.0;
  /** Bytes of messages sent since joining, without the transport's framing. */
  bytes_sent: int = 0;
  /** Bytes of messages received since joining, without the transport's framing. */
  bytes_received: int = 0;
  /** This racer's strikes in the current or last race. */
  strikes: int = 0;
}
