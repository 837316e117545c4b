# Generated from sdk/src/data/ghostline_stats.ts. Edit that file, not this one.
## The link's figures at the moment of [method GhostlineClient.get_stats].
extends RefCounted
class_name GhostlineStats

## Seconds that a message takes to the server and back.
var round_trip_seconds: float = 0.0
## The most that [method GhostlineClient.get_server_time] can be off by, in seconds.
var clock_error_seconds: float = INF
## Seconds by which ghosts are drawn late.
var ghost_delay_seconds: float = 0.0
## The age in seconds of the oldest message that the server has not acknowledged. Under 1 on a good link.
var backlog_seconds: float = 0.0
## Bytes of messages sent since joining, without the transport's framing.
var bytes_sent: int = 0
## Bytes of messages received since joining, without the transport's framing.
var bytes_received: int = 0
## This racer's strikes in the current or last race.
var strikes: int = 0
