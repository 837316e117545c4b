extends Node
## Runs the inner classes of the given scripts one after the other, and reports what each saw.


func _ready() -> void:
	var results := {}
	for path: String in Probe.args().scripts:
		var constants: Dictionary = load(path).get_script_constant_map()
		for case_name: String in constants:
			var case: Node = constants[case_name].new()
			add_child(case)
			await case.over
			results[case_name] = case.seen
			case.queue_free()
			await get_tree().process_frame
	Probe.finish(results)
