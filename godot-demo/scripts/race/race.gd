# Generated from godot-demo/src/race/race.ts. Edit that file, not this one.
## Puts a level online. This is all the networking that the game needs; RaceView shows what happens.
extends Node
class_name Race

var client: GhostlineClient
var level: Level
var guide: GateGuide
var options: Options
## Null unless the player races one.
var trial: TimeTrial = null
var _set_off_usec: int = 0

func _init(raced_level: Level, chosen: Options) -> void:
	level = raced_level
	client = raced_level.client
	options = chosen
	guide = GateGuide.new(raced_level.course, raced_level.pogo)
	if chosen.time_trial:
		trial = TimeTrial.new(client)

func _ready() -> void:
	client.server_url = options.server
	client.room = options.room if options.queue == "" else ""
	# In a room that nobody else would name.
	if trial != null:
		client.room = "Time trial " + str(randi() % 1000000)
	client.queue = options.queue
	client.min_players = options.players
	client.loads_courses = options.cup
	client.player_name = options.player_name
	client.player_data = Looks.data_for(options.look)
	client.auto_ready = options.autopilot
	# A script that waits for one race would rather hear that the server is gone.
	client.auto_rejoin = not options.quit_after_race
	client.placement_requested.connect(_on_placement_requested)
	client.ghost_added.connect(_on_ghost_added)
	client.countdown_started.connect(_on_countdown_started)
	client.race_started.connect(_on_race_started)
	client.checkpoint_passed.connect(func(_index: int, _time: float) -> void: guide.confirm())
	client.corrected.connect(func(_reason: String) -> void: guide.rewind())
	client.disqualified.connect(func(_reason: String) -> void: level.set_racing(false))
	client.race_ended.connect(_on_race_ended)
	client.connection_changed.connect(_on_connection_changed)
	client.failed.connect(_on_failed)
	guide.completed.connect(_on_completed)
	add_child(guide)
	if trial != null:
		add_child(trial)
	if options.autopilot:
		add_child(Autopilot.new(level.pogo, guide, options.autopilot_seed))
	client.join()

func _physics_process(_delta: float) -> void:
	if level.pogo.is_physics_processing() and level.has_fallen():
		client.respawn()

func quit_if_asked() -> void:
	if not options.quit_after_race:
		return
	client.leave()
	get_tree().quit()

func _on_placement_requested(pose: Variant) -> void:
	level.pogo.place(pose)

func _on_ghost_added(racer_id: int, ghost: Node) -> void:
	if ghost is PogoGhost:
		ghost.paint(Looks.suit_of(ghost.racer_data, racer_id))

func _on_countdown_started(_seconds: float) -> void:
	guide.restart()
	level.camera.orbiting = false

func _on_race_started() -> void:
	_set_off_usec = Time.get_ticks_usec()
	level.set_racing(true)

func _on_completed() -> void:
	print("true_time " + str(str((Time.get_ticks_usec() - _set_off_usec) / 1000000.0).pad_decimals(3)))

func _on_race_ended(_results: Array[GhostlineResult]) -> void:
	level.set_racing(false)
	level.return_to_start()
	if not options.cup:
		quit_if_asked()

# The overlay can leave for another server in mid-race.
func _on_connection_changed(state: GhostlineClient.Connection) -> void:
	if state == GhostlineClient.Connection.OFFLINE:
		level.set_racing(false)

func _on_failed(_code: GhostlineClient.Failure, message: String) -> void:
	level.set_racing(false)
	printerr(message)
	if options.quit_after_race:
		get_tree().quit(1)
