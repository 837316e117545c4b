# Generated from godot-demo/src/ui/race_view.ts. Edit that file, not this one.
## Turns the client's signals into screens.
extends Control
class_name RaceView

enum Phase { LOBBY, COUNTDOWN, RACING, FINISHED, RESULTS, FAILED }

signal leave_pressed
var _race: Race
var _client: GhostlineClient
var _hud: Hud = Hud.new()
var _touch: TouchControls = TouchControls.new()
var _announcer: Announcer = Announcer.new()
var _menu: Menu = Menu.new()
var _overlay: GhostlineOverlay = GhostlineOverlay.new()
var _phase: RaceView.Phase = RaceView.Phase.LOBBY
var _my_id: int = -1
var _racers: Array[GhostlineRacer] = []
# In server time.
var _start_time: float = 0.0
var _clock_seconds: float = 0.0

func _init(race: Race) -> void:
	_race = race
	_client = race.client

func _ready() -> void:
	Widgets.cover(self)
	for screen: Variant in [_hud, _touch, _menu, _announcer]:
		add_child(screen)
	# The announcer tells of trouble in the game's own style.
	_overlay.show_notices = false
	add_child(_overlay)
	_hud.respawn_pressed.connect(_client.respawn)
	_menu.ready_pressed.connect(_on_ready_pressed)
	_menu.retry_pressed.connect(_client.join)
	_menu.leave_pressed.connect(func() -> void: leave_pressed.emit())
	_client.joined.connect(_on_joined)
	_client.lobby_changed.connect(_on_lobby_changed)
	_client.countdown_started.connect(_on_countdown_started)
	_client.race_started.connect(_on_race_started)
	_client.checkpoint_passed.connect(_on_checkpoint_passed)
	_client.checkpoint_missed.connect(_warn_of_missed_gate)
	_client.lap_completed.connect(_on_lap_completed)
	_client.standings_changed.connect(func(all: Array[GhostlineStanding]) -> void: _hud.show_standings(all, _my_id))
	_client.corrected.connect(func(reason: String) -> void: _announcer.warn(reason, 5.0))
	_client.disqualified.connect(_on_disqualified)
	_client.finished.connect(_on_finished)
	_client.race_ended.connect(_on_race_ended)
	_client.ghost_added.connect(_on_ghost_added)
	_client.connection_changed.connect(_on_connection_changed)
	_client.failed.connect(_on_failed)
	_enter(RaceView.Phase.LOBBY)
	_menu.show_connecting(_race.options.server)

func _process(_delta: float) -> void:
	var guide: GateGuide = _race.guide
	var race_seconds: float = _client.get_server_time() - _start_time
	if _phase == RaceView.Phase.COUNTDOWN:
		_announcer.announce(str(maxi(ceili(-race_seconds), 1)), 1.0)
	elif _phase == RaceView.Phase.RACING:
		if not guide.is_done():
			_clock_seconds = race_seconds
		if guide.has_overshot():
			_warn_of_missed_gate(guide.passed % guide.gates.size())
	if not _hud.visible:
		return
	var gate: int = guide.gates.size() if guide.is_done() else (guide.passed % guide.gates.size()) + 1
	_hud.show_progress(_clock_seconds, "Lap " + str(guide.lap()) + "/" + str(guide.laps) + "   Gate " + str(gate) + "/" + str(guide.gates.size()))

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("leave"):
		leave_pressed.emit()

func _enter(phase: RaceView.Phase) -> void:
	_phase = phase
	_hud.visible = phase >= RaceView.Phase.COUNTDOWN and phase <= RaceView.Phase.FINISHED
	_touch.visible = _hud.visible and DisplayServer.is_touchscreen_available()
	_menu.visible = not _hud.visible
	_overlay.place = GhostlineOverlay.Place.TOP_CENTER if _hud.visible else GhostlineOverlay.Place.TOP_RIGHT
	_announcer.announce("", 0.0)
	_announcer.warn("", 0.0)

func _on_joined(racer_id: int) -> void:
	_my_id = racer_id

func _on_lobby_changed(racers: Array[GhostlineRacer]) -> void:
	_racers = racers
	if _phase == RaceView.Phase.LOBBY:
		_menu.show_lobby(_client.room, racers)

func _on_ready_pressed() -> void:
	_client.set_ready(true)
	_enter(RaceView.Phase.LOBBY)
	_on_lobby_changed(_racers)

func _show_connecting() -> void:
	_enter(RaceView.Phase.LOBBY)
	_menu.show_connecting(_client.server_url)

func _on_countdown_started(seconds: float) -> void:
	_enter(RaceView.Phase.COUNTDOWN)
	_start_time = _client.get_server_time() + seconds
	_clock_seconds = 0.0
	_hud.clear_splits()
	_race.level.camera.orbiting = false

func _on_race_started() -> void:
	_enter(RaceView.Phase.RACING)
	_announcer.announce("GO!", 0.8)

func _on_checkpoint_passed(index: int, time: float) -> void:
	_hud.add_split("Gate " + str(index + 1), time)

func _warn_of_missed_gate(index: int) -> void:
	_announcer.warn("You missed gate " + str(index + 1) + ". Go back through it, or respawn.", 2.0)

func _on_lap_completed(lap: int, _time: float) -> void:
	if lap == _race.guide.laps - 1:
		_announcer.announce("Last lap", 1.5)

func _on_finished(place: int, time: float) -> void:
	_enter(RaceView.Phase.FINISHED)
	_clock_seconds = time
	_announcer.announce("You win!" if place == 1 else "Place " + str(place), INF)

func _on_disqualified(reason: String) -> void:
	_enter(RaceView.Phase.FINISHED)
	_announcer.announce("Disqualified", INF)
	_announcer.warn(reason, INF)

func _on_race_ended(results: Array[GhostlineResult]) -> void:
	_enter(RaceView.Phase.RESULTS)
	_menu.show_results(results, _my_id)

func _on_ghost_added(racer_id: int, ghost: Node) -> void:
	if ghost is PogoGhost:
		ghost.paint(Palette.of_ghost(racer_id))

func _on_connection_changed(state: GhostlineClient.Connection) -> void:
	if state == GhostlineClient.Connection.CONNECTING:
		_show_connecting()
	var is_down: bool = state == GhostlineClient.Connection.RECONNECTING
	_announcer.warn("Reconnecting… Keep going: your gates still count.", INF if is_down else 0.0)

func _on_failed(_code: GhostlineClient.Failure, message: String) -> void:
	_enter(RaceView.Phase.FAILED)
	_menu.show_failure(message)
