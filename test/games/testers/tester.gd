extends Node
## An autoload that plays a game through its input actions alone, and reports what a player would see.

const ACTIONS := ["left", "right", "forward", "back", "jump", "reset", "left_2", "right_2", "jump_2"]

var args := Probe.args()
var rng := seeded(int(args.seed))
var clients: Array[GhostlineClient] = []
var is_racing := false
var has_ended := false
var ghosts_seen_at := 0.0
var ghosts := {}


## A subclass draws its members' values before any `_init` runs.
static func seeded(seed_value: int) -> RandomNumberGenerator:
	var made := RandomNumberGenerator.new()
	made.seed = seed_value
	return made


## Presses this physics step's keys for one player.
func play(_client: GhostlineClient, _body: Node) -> void:
	pass


## Numbers that tell how a racer or its ghost is turned and animated.
func look_of(_figure: Node) -> Dictionary:
	return {}


func body_of(client: GhostlineClient) -> Node:
	return client.racer


func hold(action: String, strength: float) -> void:
	if strength <= 0.0:
		Input.action_release(action)
	elif strength != Input.get_action_strength(action):
		Input.action_press(action, minf(strength, 1.0))


func tap(action: String) -> void:
	for pressed in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	for action in ACTIONS:
		InputMap.add_action(action, 0.0)


func _enter_tree() -> void:
	get_tree().node_added.connect(_set_up)
	for node in get_tree().root.find_children("*", "", true, false):
		_set_up(node)


## What a developer would set in the inspector.
func _set_up(node: Node) -> void:
	if node.has_meta("is_set_up"):
		return
	if node is GhostlineCourse and ResourceLoader.exists("res://tuning.tres"):
		node.tuning = load("res://tuning.tres")
	elif node is GhostlineClient:
		node.server_url = args.url
		node.player_name = args.name + node.name.trim_prefix("Client")
		_listen(node)
	elif "top_speed" in node:
		node.top_speed *= args.get("speedFactor", 1.0)
	else:
		return
	node.set_meta("is_set_up", true)


func _listen(client: GhostlineClient) -> void:
	clients.append(client)
	client.tree_exiting.connect(func(): clients.erase(client))
	client.joined.connect(func(id): Probe.report("joined", id))
	client.race_started.connect(_set_off.bind(client))
	client.corrected.connect(func(reason): Probe.report("corrected", reason))
	client.failed.connect(func(_code, message): push_error(message))
	client.finished.connect(func(_place, time): Probe.report("finished", {name = client.player_name, time = time}))
	client.race_ended.connect(func(_results): has_ended = true; Probe.report("race_ended"))
	client.ghost_added.connect(_meet_ghost)


func _set_off(client: GhostlineClient) -> void:
	is_racing = true
	if client.racer:
		Probe.report("set_off", {at = body_of(client).global_position, sinking = body_of(client).get("sinking")})


func _meet_ghost(_id: int, ghost: Node) -> void:
	ghosts[ghost.get_instance_id()] = true
	var parts := ghost.find_children("*", "", true, false) + [ghost]
	Probe.report("ghost", {
		name = ghost.get_meta("racer_name"),
		classes = parts.map(func(part): return part.get_class()),
		scripts = parts.filter(func(part): return part.get_script() != null).size(),
	})


func _physics_process(_delta: float) -> void:
	for client in clients:
		if is_racing and client.racer and not get_tree().paused:
			play(client, body_of(client))


func _process(_delta: float) -> void:
	if not is_racing or has_ended or clients.is_empty():
		return
	var time := clients[0].get_server_time()
	for client in clients:
		if client.racer:
			_describe("racer_seen", client.player_name, body_of(client), time)
	if time < ghosts_seen_at + 0.1:
		return
	ghosts_seen_at = time
	for id in ghosts:
		var ghost := instance_from_id(id)
		if ghost and ghost.is_inside_tree():
			_describe("ghost_seen", ghost.get_meta("racer_name"), ghost, time)


func _describe(event: String, who: String, figure: Node, time: float) -> void:
	var at: Variant = figure.global_position
	Probe.report(event, {name = who, time = time, at = at, look = look_of(figure), drawn = _is_drawn(figure)})


func _is_drawn(figure: Node) -> bool:
	return figure.is_visible_in_tree() and (figure is Node3D or figure.visibility_layer != 0)
