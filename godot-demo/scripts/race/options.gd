# Generated from godot-demo/src/race/options.ts. Edit that file, not this one.
## What to join and how to play, from the command line or the join screen.
extends RefCounted
class_name Options

const COURSES: Array[String] = ["skyway", "moonwalk"]

const USAGE: String = "--server=URL --room=ROOM --queue=QUEUE --players=N --cup --time-trial --name=NAME --course=COURSE --look=LOOK --autopilot --seed=N --quit-after-race"

## Empty when the player is to be asked.
var server: String = ""
var room: String = "demo"
## For quick match, in place of the room.
var queue: String = ""
## How many a room that this game opens waits for.
var players: int = 1
var cup: bool = false
var time_trial: bool = false
var player_name: String = "Hopper"
var course: String = "skyway"
var look: String = "coral"
var autopilot: bool = false
var autopilot_seed: int = 1
var quit_after_race: bool = false

## Returns what is wrong with the arguments, or nothing.
func read(user_arguments: PackedStringArray) -> String:
	for argument: String in user_arguments:
		# The client reads these itself.
		if argument.begins_with("--ghostline-"):
			continue
		var key: String = argument.get_slice("=", 0)
		var value: String = argument.substr(key.length() + 1)
		if argument == "--autopilot":
			autopilot = true
		elif argument == "--cup":
			cup = true
		elif argument == "--time-trial":
			time_trial = true
		elif argument == "--quit-after-race":
			quit_after_race = true
		elif key == "--server" and value != "":
			server = value
		elif key == "--room" and value != "":
			room = value
		elif key == "--queue" and value != "":
			queue = value
		elif key == "--players" and value.is_valid_int() and value.to_int() > 0:
			players = value.to_int()
		elif key == "--name" and value != "":
			player_name = value
		elif key == "--course" and value != "":
			course = value
		elif key == "--look" and Looks.SUITS.has(value):
			look = value
		elif key == "--seed" and value.is_valid_int():
			autopilot_seed = value.to_int()
		else:
			return "The demo cannot read \"" + str(argument) + "\". It takes " + str(Options.USAGE)
	if time_trial and (cup or queue != ""):
		return "A time trial is raced alone. Leave --cup and --queue out."
	if Options.COURSES.has(course):
		return ""
	return "There is no course \"" + str(course) + "\". Choose " + str(" or ".join(PackedStringArray(Options.COURSES))) + "."

func course_scene() -> PackedScene:
	return load("res://courses/" + str(course) + ".tscn")
