# Generated from sdk/src/verify/placement_watch.ts. Edit that file, not this one.
## Notices that the client has sent its racer to a checkpoint.
extends RefCounted

const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

var scene_instance: int = 0
var sendings: int = 0

## Whether it has, since the last call.
func take(scene: _SceneBinding) -> bool:
	var before: int = sendings if scene.get_instance_id() == scene_instance else 0
	scene_instance = scene.get_instance_id()
	sendings = scene.sendings
	return scene.sendings != before
