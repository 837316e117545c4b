extends RefCounted
## A player's seeded whims. Each lasts a moment.

var random := RandomNumberGenerator.new()
var holds_button := false
var rests := false
## From -1 to 1, across the track.
var aim := 0.0
var jump_chance := 0.0
var seconds_left := 0.0


func think(delta: float):
	seconds_left -= delta
	if seconds_left > 0.0:
		return
	seconds_left = random.randf_range(0.3, 2.8)
	holds_button = random.randf() < 0.55
	rests = random.randf() < 0.06
	aim = random.randf_range(-1.0, 1.0)
	jump_chance = maxf(0.0, random.randf_range(-0.04, 0.09))


func jumps() -> bool:
	return random.randf() < jump_chance
