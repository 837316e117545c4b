extends SceneTree
## Gives the verifier one job after another in one process, which spares a table of runs most of its time.

const Verifier = preload("res://addons/ghostline/verify/verifier.gd")


func _initialize() -> void:
	play(Probe.args().jobs)


func play(jobs: Array) -> void:
	OS.unset_environment("PROBE_ARGS")
	for job in jobs:
		OS.set_environment(Verifier.JOB_VARIABLE, job)
		var verifier := Verifier.new()
		await verifier.run(self)
		await process_frame
		call_group("_ghostline_clients", "leave")
		paused = false
		unload_current_scene()
		for action in InputMap.get_actions():
			Input.action_release(action)
	Probe.finish()
