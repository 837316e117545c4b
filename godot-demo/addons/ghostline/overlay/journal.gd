# Generated from sdk/src/overlay/journal.ts. Edit that file, not this one.
## All that an overlay remembers: the last minute of figures and events, and what it has yet to show or send.
extends RefCounted

const _Journal := preload("res://addons/ghostline/overlay/journal.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Notice := preload("res://addons/ghostline/overlay/notice.gd")
const _ReportPost := preload("res://addons/ghostline/overlay/report_post.gd")

const KEPT_SECONDS: float = 60.0

const SAMPLE_SECONDS: float = 1.0

const MAX_EVENTS: int = 200

const MAX_TEXT_LENGTH: int = 400

const META: String = "_ghostline_journals"

var samples: Array[Dictionary] = []
var events: Array[Dictionary] = []
var notice: _Notice = _Notice.new()
var post: _ReportPost = _ReportPost.new()
var next_sample_at: float = 0.0

## The journal that the last scene's overlay left behind, or a new one.
static func adopt(tree: SceneTree) -> _Journal:
	var parked: Array = tree.get_meta(_Journal.META, [])
	# Siblings leave the tree in the reverse of their order, so the last one parked is the first to come back.
	return _Journal.new() if parked.is_empty() else (parked.pop_back())

func park(tree: SceneTree) -> void:
	if not tree.has_meta(_Journal.META):
		tree.set_meta(_Journal.META, [])
	(tree.get_meta(_Journal.META)).append(self)

func sample_when_due(stats: GhostlineStats, now: float) -> void:
	if now < next_sample_at:
		return
	next_sample_at = maxf(next_sample_at + _Journal.SAMPLE_SECONDS, now + _Journal.SAMPLE_SECONDS / 2.0)
	var sample: Dictionary = {
		"at": now,
		"round_trip": snappedf(stats.round_trip_seconds, 0.001),
		"clock_error": null,
		"ghost_delay": snappedf(stats.ghost_delay_seconds, 0.001),
		"backlog": snappedf(stats.backlog_seconds, 0.001),
	}
	if is_finite(stats.clock_error_seconds):
		sample.set("clock_error", snappedf(stats.clock_error_seconds, 0.001))
	samples.append(sample)
	_Journal.forget_old(samples, now)

func log_event(event_name: String, text: String) -> void:
	var event: Dictionary = {
		"at": _Link.local_time(),
		"name": event_name,
		"text": text.left(_Journal.MAX_TEXT_LENGTH),
	}
	if events.size() == _Journal.MAX_EVENTS:
		events.remove_at(0)
	events.append(event)

## A copy of the last minute's entries, with `at` counted from now.
static func last_minute(entries: Array[Dictionary], now: float) -> Array[Dictionary]:
	_Journal.forget_old(entries, now)
	var copies: Array[Dictionary] = entries.duplicate(true)
	for copy: Dictionary in copies:
		copy.set("at", snappedf((copy.get("at")) - now, 0.01))
	return copies

static func forget_old(entries: Array[Dictionary], now: float) -> void:
	while not entries.is_empty() and (entries[0].get("at")) < now - _Journal.KEPT_SECONDS:
		entries.remove_at(0)
