# Generated from sdk/src/verify_run.ts. Edit that file, not this one.
## What [code]ghostline verify[/code] runs in a game's project.
extends SceneTree

const _Verifier := preload("res://addons/ghostline/verify/verifier.gd")

var _verifier: _Verifier = _Verifier.new()

func _initialize() -> void:
	_play()

func _finalize() -> void:
	_verifier.write_trace()

func _play() -> void:
	await _verifier.run(self)
	quit()
