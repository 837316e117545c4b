extends Node


func _ready():
	$Screens/Right/View.world_2d = $Screens/Left/View.world_2d
	var camera = $Screens/Left/View/Player2/Camera
	camera.custom_viewport = $Screens/Right/View
	camera.make_current()
