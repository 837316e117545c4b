extends RefCounted
## Discs that bump each other and race for a coin. It uses only integers and the match's seed, so it runs the same on
## every machine.

const UNITS_PER_PIXEL := 16
const SIZE := Vector2i(800, 600) * UNITS_PER_PIXEL
const RADIUS := 24 * UNITS_PER_PIXEL
const THRUST := 6

## Each by peer id.
var positions: Dictionary[int, Vector2i] = {}
var velocities: Dictionary[int, Vector2i] = {}
var scores: Dictionary[int, int] = {}
var coin: Vector2i
var _random := RandomNumberGenerator.new()


func _init(random_seed: int, ids: Array) -> void:
	_random.seed = random_seed
	coin = _random_point()
	for id: int in ids:
		positions[id] = _random_point()
		velocities[id] = Vector2i.ZERO
		scores[id] = 0


static func input_for(direction: Vector2i) -> PackedByteArray:
	return PackedByteArray([direction.x + 1, direction.y + 1])


func step(inputs: Dictionary) -> void:
	for id: int in inputs:
		_move(id, inputs[id])
	for id in positions:
		for other in positions:
			if id < other:
				_bump(id, other)
		if positions[id].distance_squared_to(coin) < 2 * RADIUS * RADIUS:
			scores[id] += 1
			coin = _random_point()


func remove(id: int) -> void:
	positions.erase(id)
	velocities.erase(id)


func checksum() -> int:
	return hash([positions, velocities, scores, coin])


func _move(id: int, input: PackedByteArray) -> void:
	# The first frames have empty inputs, and a peer can send any bytes.
	if input.size() == 2:
		velocities[id] += Vector2i(input[0] - 1, input[1] - 1).clampi(-1, 1) * THRUST
	@warning_ignore("integer_division")
	velocities[id] = velocities[id] * 15 / 16
	positions[id] = (positions[id] + velocities[id]).clamp(Vector2i.ONE * RADIUS, SIZE - Vector2i.ONE * RADIUS)


func _bump(id: int, other: int) -> void:
	var apart := positions[id] - positions[other]
	if apart.length_squared() < 4 * RADIUS * RADIUS:
		@warning_ignore("integer_division")
		var push := apart / 12
		velocities[id] += push
		velocities[other] -= push


func _random_point() -> Vector2i:
	return Vector2i(_random.randi_range(RADIUS, SIZE.x - RADIUS), _random.randi_range(RADIUS, SIZE.y - RADIUS))
