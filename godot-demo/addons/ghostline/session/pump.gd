# Generated from sdk/src/session/pump.ts. Edit that file, not this one.
## Runs one client's session from the tree's own frame signals. They come before every node's turn and also while the
## tree is paused, so neither the order of nodes, their priorities nor their process modes matter.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Application := preload("res://addons/ghostline/session/application.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Monitors := preload("res://addons/ghostline/session/monitors.gd")
const _Parking := preload("res://addons/ghostline/session/parking.gd")
const _Pump := preload("res://addons/ghostline/session/pump.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## In a race the socket is read in every other frame at 60 a second. Ghosts come far less often.
const POLL_REST_SECONDS: float = 0.025

## The values of `GhostlineClient.Connection`.
enum Connection { OFFLINE, CONNECTING, CONNECTED, RECONNECTING }

var session: _Session = null
var connection: Connection = _Pump.Connection.OFFLINE
var monitors: _Monitors
var rig: _Rig
var tree: SceneTree = null
## The session that this client left behind when it left the tree.
var parked: _Session = null
var is_seat_announced: bool = false
## The local time from which the link is polled again.
var poll_at: float = 0.0

func _init(client_rig: _Rig) -> void:
	rig = client_rig
	monitors = _Monitors.new(client_rig.client)

## Keeps the present seat if it is the one wanted, and otherwise takes that one.
func apply(wanted: _Application, readiness: int) -> void:
	var code: int = wanted.check(rig.racer, rig.course)
	if code != 0:
		fail(code, wanted.error_reason)
		return
	if session != null and wanted.is_same(session.application):
		return
	parked = null
	leave()
	if rig.client.is_inside_tree():
		start(wanted, readiness)

## Adopts the session that a reloaded scene left behind, or starts a new one.
func start(wanted: _Application, readiness: int) -> void:
	var tree: SceneTree = rig.client.get_tree()
	var adopted: _Session = _Parking.of(tree).adopt(wanted, rig.client.get_path())
	var session: _Session = _Session.new(wanted) if adopted == null else adopted
	self.tree = tree
	self.session = session
	is_seat_announced = false
	poll_at = 0.0
	if readiness != _Session.Readiness.UNSAID:
		session.chosen_readiness = readiness
	session.take_rig(rig)
	tree.process_frame.connect(on_frame)
	tree.physics_frame.connect(before_step)
	report_connection(session)
	if adopted != null and self.session == session:
		session.recap(rig)

## Gives the seat up.
func leave() -> void:
	if parked != null and parked.rig == null:
		parked.link.leave()
	if session == null:
		return
	session.race.flush()
	session.link.leave()
	session.race.end(rig)
	park()
	rig.stage.clear()
	set_connection(_Pump.Connection.OFFLINE)

## Keeps the seat for a moment, for the client of the next scene.
func park() -> void:
	if session == null or tree == null:
		return
	tree.process_frame.disconnect(on_frame)
	tree.physics_frame.disconnect(before_step)
	session.race.flush()
	session.rig = null
	session.split_screen.withdraw()
	_Parking.of(tree).park(session, rig.client.get_path())
	parked = session
	session = null

func fail(code: int, reason: String) -> void:
	leave()
	rig.announce("failed", [code, reason])

func on_frame() -> void:
	var session: _Session = self.session
	if session == null:
		return
	var now: float = _Link.local_time()
	if now >= poll_at:
		poll(session)
	if self.session == session:
		session.draw(rig, now)

func poll(session: _Session) -> void:
	var link: _Link = session.link
	link.poll()
	var may_rest: bool = session.race.phase == _Race.Phase.RACING and not link.needs_every_frame()
	poll_at = link.polled_at + _Pump.POLL_REST_SECONDS if may_rest else 0.0
	if link.state != _Link.State.OPEN or connection != _Pump.Connection.CONNECTED:
		report_connection(session)
	if not link.inbox.is_empty():
		session.drain(rig)
	if self.session != session:
		return
	# Only now, so that the game hears all that the server said before it closed.
	if link.state == _Link.State.CLOSED:
		report_failure(link)
	else:
		session.answer(rig)

func before_step() -> void:
	if self.session == null:
		return
	var session: _Session = self.session
	var delta: float = rig.client.get_physics_process_delta_time()
	rig.refresh.call()
	if self.session != session or rig.course == null:
		return
	# Deferred calls run when the last node has had its step.
	if session.race.before_step(rig, delta):
		after_step.call_deferred(session, delta)

func after_step(session: _Session, delta: float) -> void:
	if self.session == session:
		rig.refresh.call()
	if self.session == session:
		session.race.after_step(rig, delta)

func report_connection(session: _Session) -> void:
	var link: _Link = session.link
	if link.seat_id < 0:
		set_connection(_Pump.Connection.CONNECTING)
	elif link.state == _Link.State.OPEN:
		set_connection(_Pump.Connection.CONNECTED)
	elif link.state != _Link.State.CLOSED:
		set_connection(_Pump.Connection.RECONNECTING)
	if link.seat_id < 0 or is_seat_announced or self.session != session:
		return
	is_seat_announced = true
	rig.announce("joined", [link.seat_id])

func report_failure(link: _Link) -> void:
	var code: int = link.error_code
	# Told now, so the next scene must not adopt the session and be told again.
	link.error_code = 0
	fail(code, link.error_reason)

func set_connection(next: Connection) -> void:
	if next == connection:
		return
	connection = next
	rig.announce("connection_changed", [next])
