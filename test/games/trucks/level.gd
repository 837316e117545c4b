extends Node3D

signal truck_spawned(truck)


func _ready():
	# As long as it takes to pick a truck.
	await get_tree().create_timer(0.5).timeout
	var truck = load("res://truck.tscn").instantiate()
	$SpawnPoint.add_child(truck)
	truck_spawned.emit(truck)
