# Generated from sdk/src/nodes/ghostline_overlay.ts. Edit that file, not this one.
## The playtester's view of the link.
##
## Add it anywhere in a scene that has a [GhostlineClient], or as an autoload. It shows the link's quality and says
## what went wrong in plain words. From it a playtester can send a report, and change the server, room and name.
@icon("../icons/overlay.svg")
extends CanvasLayer
class_name GhostlineOverlay

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _Journal := preload("res://addons/ghostline/overlay/journal.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Notice := preload("res://addons/ghostline/overlay/notice.gd")
const _OverlayView := preload("res://addons/ghostline/overlay/overlay_view.gd")
const _Report := preload("res://addons/ghostline/overlay/report.gd")
const _ReportPost := preload("res://addons/ghostline/overlay/report_post.gd")
const _ScreenFit := preload("res://addons/ghostline/overlay/screen_fit.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _TesterSettings := preload("res://addons/ghostline/overlay/tester_settings.gd")
const _Words := preload("res://addons/ghostline/overlay/words.gd")

## A place at the edge of the screen's safe area.
enum Place {
	## The top left corner.
	TOP_LEFT,
	## The middle of the top edge.
	TOP_CENTER,
	## The top right corner.
	TOP_RIGHT,
	## The bottom left corner.
	BOTTOM_LEFT,
	## The middle of the bottom edge.
	BOTTOM_CENTER,
	## The bottom right corner.
	BOTTOM_RIGHT,
}

const _REFRESH_SECONDS: float = 0.25

const _RECEIPT_SECONDS: float = 4.0

const _LAYER: int = 100

## The client to show. If unset, the nearest one in the tree is used.
@export
var client: GhostlineClient = null
## Where the link's quality and the report button stand.
@export
var place: GhostlineOverlay.Place = GhostlineOverlay.Place.TOP_CENTER
## Tells of a lost link, a missed gate, a correction, a disqualification and a failure. Turn it off if the game does.
@export
var show_notices: bool = true
# Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
var _view: _OverlayView = _make_view()
var _journal: _Journal = _Journal.new()
var _followed: GhostlineClient = null
var _refresh_at: float = 0.0

## Does what the report button does: saves the last minute of figures and events under
## [code]user://ghostline_reports[/code], and sends it as soon as the link is up. Returns the file's path, or "" if
## it could not be written. A call within 2 seconds of the last does nothing, and returns "".
func send_report(note: String = "") -> String:
	if _Link.local_time() - _journal.post.added_at < _ReportPost.PERIOD_SECONDS:
		return ""
	var shown: GhostlineClient = _find_client()
	var server_time: float = 0.0 if shown == null else shown.get_server_time()
	var json: String = _Report.compose(_journal, note, server_time, _stats_of(shown).strikes)
	_journal.post.add(json)
	if _view.card != null:
		_view.card.note.clear()
	_refresh_at = 0.0
	return _Report.save(json)

# Every client calls this just before it reads its address.
func _before_join(joining: GhostlineClient) -> void:
	if _find_client() == joining:
		_TesterSettings.new().apply_to(joining)

func _make_view() -> _OverlayView:
	var view: _OverlayView = _OverlayView.new()
	view.process_mode = Node.PROCESS_MODE_ALWAYS
	view.report_asked.connect(send_report)
	view.rejoined.connect(func() -> void: _journal.notice.dismiss())
	view.bar.status.tapped.connect(_open_card)
	layer = GhostlineOverlay._LAYER
	add_child(view, false, Node.INTERNAL_MODE_BACK)
	add_to_group(_Finder.OVERLAYS)
	tree_entered.connect(_on_entered)
	tree_exiting.connect(_on_exiting)
	return view

func _on_entered() -> void:
	_journal = _Journal.adopt(get_tree())
	get_tree().process_frame.connect(_on_frame)
	_on_frame.call_deferred()

func _on_exiting() -> void:
	_journal.park(get_tree())
	get_tree().process_frame.disconnect(_on_frame)
	_follow(null)

func _find_client() -> GhostlineClient:
	if is_instance_valid(client):
		_follow(client)
	elif not is_inside_tree():
		_follow(null)
	else:
		_follow(_Finder.nearest(self, _Finder.CLIENTS))
	return _followed

func _follow(next: GhostlineClient) -> void:
	if not is_instance_valid(_followed):
		_followed = null
	if next == _followed:
		return
	if _followed != null:
		_followed._logged.disconnect(_hear)
	_followed = next
	if next != null:
		next._logged.connect(_hear)
	if _view.card != null:
		_view.card.form.edit(next)

func _hear(signal_name: String, values: Array) -> void:
	var sentence: String = _Words.sentence(signal_name, values)
	if sentence == "":
		return
	_journal.log_event(signal_name, sentence)
	_journal.notice.hear(signal_name, sentence)
	_refresh_at = 0.0

func _open_card() -> void:
	_view.open_card(_find_client())
	_refresh_at = 0.0

func _on_frame() -> void:
	var now: float = _Link.local_time()
	if (now < _refresh_at and _view.card == null) or not is_inside_tree():
		return
	_refresh_at = now + GhostlineOverlay._REFRESH_SECONDS
	var shown: GhostlineClient = _find_client()
	var stats: GhostlineStats = _stats_of(shown)
	var session: _Session = null if shown == null else shown._session()
	# With no link, as in the first frame of a reloaded scene, the figures are zeros that would read as a perfect one.
	if session != null:
		_journal.sample_when_due(stats, now)
	_journal.post.serve(session)
	if visible:
		_present(_Words.quality_of(0 if shown == null else shown._driver.connection, stats), stats, now)

func _present(quality: _Words.Quality, stats: GhostlineStats, now: float) -> void:
	var post: _ReportPost = _journal.post
	var notice: _Notice = _journal.notice
	_view.bar.present(quality, notice.text_for(quality, now) if show_notices else "")
	var button: String = "Report"
	if now - post.added_at < GhostlineOverlay._RECEIPT_SECONDS:
		button = "Saved" if post.is_waiting() else "Sent"
	_view.bar.report.text = button
	if _view.card != null:
		_view.card.present(quality, stats, notice.latest, _receipt())
	var is_low: bool = place >= GhostlineOverlay.Place.BOTTOM_LEFT
	_view.fit(_ScreenFit.of(get_viewport()), place % 3, is_low)

func _receipt() -> String:
	var post: _ReportPost = _journal.post
	if not is_finite(post.added_at):
		return "A report holds the last minute of these figures and of race events."
	return "Your report goes out as soon as the link is up." if post.is_waiting() else "Your report was sent. Thank you."

func _stats_of(shown: GhostlineClient) -> GhostlineStats:
	return GhostlineStats.new() if shown == null else shown.get_stats()
