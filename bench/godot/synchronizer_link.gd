extends RefCounted
## What the host and the racer of the MultiplayerSynchronizer peer must agree on.

const RIVALS := 7
const HOST_ID := 1


## Replicates the position and rotation of `body`, which needs the same path on both sides.
static func synchronize(body: Node3D, authority: int) -> MultiplayerSynchronizer:
	var config := SceneReplicationConfig.new()
	config.add_property(^".:position")
	config.add_property(^".:rotation")
	var synchronizer := MultiplayerSynchronizer.new()
	synchronizer.name = "Synchronizer"
	synchronizer.replication_config = config
	synchronizer.replication_interval = Probe.args().interval_seconds
	synchronizer.set_multiplayer_authority(authority)
	body.add_child(synchronizer)
	return synchronizer


static func add_body(tree: SceneTree, body_name: String) -> Node3D:
	var body := Node3D.new()
	body.name = body_name
	tree.root.add_child(body)
	return body
