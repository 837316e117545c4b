extends RefCounted
## Paces the game at 60 frames a second, and keeps the longest frame: all that the main thread does or waits for between
## two rests, less the time for which other programs had its core.

const FRAME_USEC := 16667

var longest_usec := 0
var _began_usec := 0
var _rested_at_usec := 0


func _init(tree: SceneTree) -> void:
	OS.low_processor_usage_mode_sleep_usec = 0
	tree.process_frame.connect(_rest)


## Forgets the frames so far, and this one up to now.
func restart() -> void:
	longest_usec = 0
	_begin()


func _rest() -> void:
	longest_usec = maxi(longest_usec, _own_usec() - _began_usec)
	OS.delay_usec(maxi(1, _rested_at_usec + FRAME_USEC - Time.get_ticks_usec()))
	_begin()


func _begin() -> void:
	_rested_at_usec = Time.get_ticks_usec()
	_began_usec = _own_usec()


## A clock that stands still while the thread waits for a core.
static func _own_usec() -> int:
	var waited := _waited_usec()
	var now := Time.get_ticks_usec()
	return now - waited if _waited_usec() == waited else _own_usec()


static func _waited_usec() -> int:
	var line := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return roundi(line.get_slice(" ", 1).to_int() / 1000.0)
