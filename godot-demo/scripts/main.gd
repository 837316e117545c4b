# Generated from godot-demo/src/main.ts. Edit that file, not this one.
## Switches between the join screen and a race, each over its course.
extends Node
class_name Main

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

var race: Race = null
## Null unless the player races one.
var cup: Cup = null
var _view: RaceView = null
var _options: Options = Options.new()
var _level: Level = null
@onready
var _screens: Node = get_node("Screens")

func _ready() -> void:
	var problem: String = _options.read(OS.get_cmdline_user_args())
	if _options.server == "" and _options.autopilot:
		_options.server = JoinScreen.LOCAL_SERVER
	_take_run_to_verify()
	if problem != "":
		printerr(problem)
		get_tree().quit(2)
	elif _options.server == "":
		_ask()
	else:
		_join()

# `ghostline verify` plays a run with no server, and nobody is there to answer the join screen.
func _take_run_to_verify() -> void:
	var run: Dictionary = GhostlineClient.get_run_to_verify()
	if not Options.COURSES.has(run.get("course_name", "")):
		return
	_options.course = run.get("course_name")
	_options.server = JoinScreen.LOCAL_SERVER

func _ask() -> void:
	if race != null:
		race.client.leave()
	_load_level()
	var screen: JoinScreen = JoinScreen.new(_options)
	screen.course_changed.connect(_load_level)
	screen.look_changed.connect(_dress)
	screen.submitted.connect(func() -> Variant: return call_deferred("_join"))
	_show(screen)

func _join() -> void:
	cup = Cup.new() if _options.cup else null
	if cup != null:
		_options.course = Options.COURSES[0]
		cup.completed.connect(_on_cup_completed)
	var race: Race = Race.new(_load_level(), _options)
	var view: RaceView = RaceView.new(race, cup)
	view.leave_pressed.connect(func() -> Variant: return call_deferred("_ask"))
	_view = view
	_show(view)
	_begin(race)

func _begin(race: Race) -> void:
	self.race = race
	if cup != null:
		cup.follow(race.client)
		race.client.course_requested.connect(func(course: String, _race_seed: int) -> Variant: return call_deferred("_go_to", course))
	add_child(race)

# The new level's client takes over the old one's seat.
func _go_to(course: String) -> void:
	if self.race == null or _view == null or course == _options.course or not Options.COURSES.has(course):
		return
	_options.course = course
	var race: Race = Race.new(_load_level(), _options)
	_view.race = race
	_begin(race)

func _on_cup_completed() -> void:
	if race != null:
		race.quit_if_asked()

func _dress() -> void:
	if _level != null:
		Looks.dress(_level.pogo, _options.look)

func _show(screen: Control) -> void:
	Widgets.clear(_screens)
	_screens.add_child(screen)

# The race, if there is one, goes with its level.
func _load_level() -> Level:
	if race != null:
		race.free()
		race = null
	if _level != null:
		_level.free()
	var level: Level = _options.course_scene().instantiate()
	_level = level
	add_child(level)
	_dress()
	return level
