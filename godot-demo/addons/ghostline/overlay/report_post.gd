# Generated from sdk/src/overlay/report_post.ts. Edit that file, not this one.
## Sends reports one at a time, each until a server has it, so that those made in one outage all arrive.
extends RefCounted

const _Link := preload("res://addons/ghostline/link/link.gd")
const _ReportPost := preload("res://addons/ghostline/overlay/report_post.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## The server drops a report that comes sooner after the last.
const PERIOD_SECONDS: float = 2.0

const MAX_WAITING: int = 5

var added_at: float = -INF
var waiting: Array[String] = []
## The instance of the link that carries the first one waiting, or 0.
var carrier: int = 0
var sent_at: float = 0.0
var delivered_at: float = -INF

func is_waiting() -> bool:
	return not waiting.is_empty()

func add(json: String) -> void:
	if waiting.size() == _ReportPost.MAX_WAITING:
		waiting.remove_at(1)
	waiting.append(json)
	added_at = _Link.local_time()

func serve(session: _Session) -> void:
	if session == null or waiting.is_empty() or session.link.state != _Link.State.OPEN:
		return
	var link: _Link = session.link
	if link.get_instance_id() != carrier:
		if link.polled_at - delivered_at < _ReportPost.PERIOD_SECONDS:
			return
		if session.send_report(waiting[0]):
			carrier = link.get_instance_id()
		sent_at = link.polled_at
	elif link.backlog_seconds() < link.polled_at - sent_at:
		# All that is unacknowledged is newer than the report.
		waiting.remove_at(0)
		carrier = 0
		delivered_at = link.polled_at
