extends GhostlineClient


func _on_truck_spawned(truck):
	racer = truck


func _unhandled_input(event):
	if event.is_action_pressed("reset"):
		respawn()
