# Generated from sdk/src/motion/state.ts. Edit that file, not this one.
## Where a racer is at one sim, in metres with Y up. It is all that a client can say about its race.
extends RefCounted

## Seconds of physics that the sender has run since the start.
var sim: float = 0.0
## Seconds by which sim trails the race clock.
var lag: float = 0.0
var position: Vector3 = Vector3.ZERO
## The last physics step's movement over its length, in metres a second.
var velocity: Vector3 = Vector3.ZERO
var rotation: Quaternion = Quaternion.IDENTITY
## The racer touched a floor, wall or ceiling in some step since the previous state.
var grounded: bool = false
## The racer stays here until the next state.
var resting: bool = false
## Respawns, corrections and teleports so far. The wire keeps it modulo 4.
var cuts: int = 0
## The number of the last correction carried out.
var correction: int = 0
var racer_state: int = 0
## The game's name for the move in use, or empty. Only the referee gets it.
var move_name: String = ""
## The mover ridden, or -1. The next two are the racer's pose in its frame.
var mover_index: int = -1
var mover_position: Vector3 = Vector3.ZERO
var mover_rotation: Quaternion = Quaternion.IDENTITY
## The racer's radius and its reach below and above its origin from now on, or zero for no change.
var body: Vector3 = Vector3.ZERO
## The game has stopped the racer in its own goal.
var at_goal: bool = false
## The game's synced properties. Empty when the state carries none.
var game_values: PackedByteArray = PackedByteArray()
