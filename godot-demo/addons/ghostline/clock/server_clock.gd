# Generated from sdk/src/clock/server_clock.ts. Edit that file, not this one.
## Estimates the server clock from a monotonic local one. No message arrives before it was sent, so each one bounds
## the offset between the clocks. Stalls only loosen a bound: the tightest on each side counts, and none is averaged.
extends RefCounted

const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")

const MAX_DRIFT: float = 0.0002

const SYNCED_BOUND_SECONDS: float = 0.05

const MIN_ROUND_TRIPS: int = 8

const SETTLED_ROUND_TRIPS: int = 12

const BETTERED_SECONDS: float = 0.004

const RECENT_ROUND_TRIPS: int = 5

const MAX_SLACK_SECONDS: float = 0.008

const FORGETTING_RATE: float = 0.00001

const SLEW_RATE: float = 0.02

const GROSS_ERROR_SECONDS: float = 0.1

const FAST_SLEW_RATE: float = 0.5

const QUICK_ROUND_TRIPS: int = 40

const SYNCING_PING_SECONDS: float = 0.1

const SYNCED_PING_SECONDS: float = 0.5

## While set, the estimate slews and never steps back.
var racing: bool = false
var _lowest_offset: float = -INF
var _highest_offset: float = INF
var _bounded_at: float = 0.0
## Half of the narrowest that the bounds have lately been. It stands in for the upper bound while there is none.
var _one_way_seconds: float = 0.0
var _jumped_at: float = -INF
var _has_estimate: bool = false
var _offset: float = 0.0
var _target_offset: float = 0.0
var _slew_rate: float = 0.0
var _slewing_since: float = 0.0
var _latest_read: float = -INF
var _synced: bool = false
var _round_trips: int = 0
var _round_trips_since_bettered: int = 0
var _bettered_bound: float = INF
var _recent_seconds: Array[float] = []

## A ping left at `sent_local`, was stamped `server_time`, and its pong came at `received_local`.
func add_round_trip(sent_local: float, server_time: float, received_local: float) -> void:
	if not is_finite(server_time) or received_local < sent_local:
		return
	_age_bounds(received_local)
	# A ping from before a sleep was timed on a clock that has since lost time.
	if sent_local >= _jumped_at:
		_bound_above(server_time - sent_local)
	_bound_below(server_time - received_local, received_local)
	_count_round_trip(received_local - sent_local)
	_aim(received_local)

## A message stamped `server_time` came at `received_local`.
func add_probe(server_time: float, received_local: float) -> void:
	if not is_finite(server_time):
		return
	_age_bounds(received_local)
	_bound_below(server_time - received_local, received_local)
	_aim(received_local)

## The server time at a local time.
func time_at(local: float) -> float:
	if local > _latest_read:
		_latest_read = local
	return local + _offset_at(local)

func set_racing(is_racing: bool) -> void:
	racing = is_racing

func is_synced() -> bool:
	return _synced

## The most that the estimate can be off, as of the last sample. Infinite until a round trip bounds it.
func error_bound_seconds() -> float:
	var offset: float = _offset_at(maxf(_latest_read, _bounded_at))
	return maxf(_highest_offset - offset, offset - _lowest_offset)

## The median of the last few round trips, or 0 before the first.
func round_trip_seconds() -> float:
	if _recent_seconds.is_empty():
		return 0.0
	var sorted: Array[float] = _recent_seconds.duplicate()
	sorted.sort()
	return sorted[sorted.size() >> 1]

func ping_interval_seconds() -> float:
	var polished: bool = _synced and _round_trips >= _ServerClock.QUICK_ROUND_TRIPS
	return _ServerClock.SYNCED_PING_SECONDS if polished else _ServerClock.SYNCING_PING_SECONDS

func _offset_at(local: float) -> float:
	return move_toward(_offset, _target_offset, maxf(local - _slewing_since, 0.0) * _slew_rate)

func _age_bounds(local: float) -> void:
	if local <= _bounded_at:
		return
	var drift: float = (local - _bounded_at) * _ServerClock.MAX_DRIFT
	_lowest_offset -= drift
	_highest_offset += drift
	_bounded_at = local

## Bounds that cross prove that a clock jumped, as the local one does in a sleep. The newer bound is the true one.
func _bound_below(offset: float, local: float) -> void:
	_lowest_offset = maxf(_lowest_offset, offset)
	if offset <= _highest_offset:
		return
	_highest_offset = INF
	_jumped_at = local
	_start_syncing()

func _bound_above(offset: float) -> void:
	_highest_offset = minf(_highest_offset, offset)
	if offset >= _lowest_offset:
		return
	_lowest_offset = -INF
	_start_syncing()

func _start_syncing() -> void:
	_synced = false
	_round_trips = 0
	_bettered_bound = INF

func _count_round_trip(seconds: float) -> void:
	_recent_seconds.append(seconds)
	if _recent_seconds.size() > _ServerClock.RECENT_ROUND_TRIPS:
		_recent_seconds.remove_at(0)
	var bound: float = (_highest_offset - _lowest_offset) / 2.0
	if is_finite(bound):
		_round_trips += 1
	if _synced or not is_finite(bound):
		return
	# Pongs that a stall held back come in one heap, and say nothing of what the path allows.
	if seconds < bound * 3.0:
		_round_trips_since_bettered += 1
	if bound < _bettered_bound - _ServerClock.BETTERED_SECONDS:
		_bettered_bound = bound
		_round_trips_since_bettered = 0
	var tight: bool = bound <= _ServerClock.SYNCED_BOUND_SECONDS
	var settled: bool = _round_trips_since_bettered >= _ServerClock.SETTLED_ROUND_TRIPS
	var waited_enough: bool = _round_trips >= _ServerClock.SETTLED_ROUND_TRIPS * 10
	_synced = _round_trips >= _ServerClock.MIN_ROUND_TRIPS and (tight or settled or waited_enough)

func _aim(local: float) -> void:
	var now: float = maxf(local, _latest_read)
	var elapsed: float = now - _slewing_since
	_offset = _offset_at(now)
	_slewing_since = now
	_target_offset = _choose_offset(elapsed)
	var error: float = _target_offset - _offset
	if not racing or not _has_estimate or error > _ServerClock.GROSS_ERROR_SECONDS:
		_offset = _target_offset
	_has_estimate = true
	_slew_rate = _ServerClock.FAST_SLEW_RATE if error < -_ServerClock.GROSS_ERROR_SECONDS else _ServerClock.SLEW_RATE

func _choose_offset(elapsed: float) -> float:
	var half_width: float = (_highest_offset - _lowest_offset) / 2.0
	if not _synced:
		if not is_finite(half_width) or _jumped_at > -INF:
			return _lowest_offset + minf(_one_way_seconds, half_width)
		_one_way_seconds = half_width
	var remembered: float = _one_way_seconds + elapsed * _ServerClock.FORGETTING_RATE
	_one_way_seconds = clampf(remembered, half_width - _ServerClock.MAX_SLACK_SECONDS, half_width)
	# Bounds that have only loosened are no reason to move: the middle would follow whichever is refreshed less often.
	var least: float = _lowest_offset + _one_way_seconds
	return clampf(_target_offset, least, maxf(least, _highest_offset - _one_way_seconds))
