extends RefCounted
## Paces the game at 60 frames a second, and keeps the longest frame: all that the main thread does or waits for between
## two rests, less the time for which other programs had its core.

const FRAME_USEC := 16667

var longest_usec := 0
var _began_usec := 0
var _kept_waiting_usec := 0


func _init(tree: SceneTree) -> void:
	OS.low_processor_usage_mode_sleep_usec = 0
	tree.process_frame.connect(_rest)


## Forgets the frames so far, and this one up to now.
func restart() -> void:
	longest_usec = 0
	_begin()


func _rest() -> void:
	var kept_waiting_usec := _read_kept_waiting() - _kept_waiting_usec
	var usec := Time.get_ticks_usec() - _began_usec
	longest_usec = maxi(longest_usec, usec - kept_waiting_usec)
	OS.delay_usec(maxi(1, FRAME_USEC - usec))
	_begin()


func _begin() -> void:
	_began_usec = Time.get_ticks_usec()
	_kept_waiting_usec = _read_kept_waiting()


func _read_kept_waiting() -> int:
	var line := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return roundi(line.get_slice(" ", 1).to_int() / 1000.0)
