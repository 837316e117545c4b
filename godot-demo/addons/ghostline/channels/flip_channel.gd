# Generated from sdk/src/channels/flip_channel.ts. Edit that file, not this one.
## Whether a part of the racer is mirrored, by its scale or as a sprite, and whether it is hidden.
extends "res://addons/ghostline/channels/channel.gd"

const _FlipChannel := preload("res://addons/ghostline/channels/flip_channel.gd")

const MIRRORED_X: int = 1

const MIRRORED_Y: int = 2

const MIRRORED_Z: int = 4

const FLIP_H: int = 8

const FLIP_V: int = 16

const HIDDEN: int = 32

func twin() -> _Channel:
	return _FlipChannel.new()

func read() -> PackedByteArray:
	var part: Node = node
	if part == null:
		return PackedByteArray()
	var scale: Vector3 = Vector3.ONE
	if part is Node3D and not _is_root():
		scale = part.scale
	elif part is Node2D and not _is_root():
		scale = Vector3(part.scale.x, part.scale.y, 1.0)
	var flags: int = 0
	if scale.x < 0.0:
		flags += _FlipChannel.MIRRORED_X
	if scale.y < 0.0:
		flags += _FlipChannel.MIRRORED_Y
	if scale.z < 0.0:
		flags += _FlipChannel.MIRRORED_Z
	if part.get("flip_h") == true:
		flags += _FlipChannel.FLIP_H
	if part.get("flip_v") == true:
		flags += _FlipChannel.FLIP_V
	if not _is_root() and part.get("visible") == false:
		flags += _FlipChannel.HIDDEN
	return PackedByteArray([flags])

func write(written: PackedByteArray) -> bool:
	var part: Node = node
	if part == null or written.size() != 1:
		return false
	var flags: int = written[0]
	part.set("flip_h", (flags & _FlipChannel.FLIP_H) != 0)
	part.set("flip_v", (flags & _FlipChannel.FLIP_V) != 0)
	if _is_root():
		return false
	var signs: Vector3 = Vector3(_sign(flags & _FlipChannel.MIRRORED_X), _sign(flags & _FlipChannel.MIRRORED_Y), _sign(flags & _FlipChannel.MIRRORED_Z))
	if part is Node3D:
		part.scale = (part.scale.abs() * signs)
	elif part is Node2D:
		part.scale = (part.scale.abs() * Vector2(signs.x, signs.y))
	part.set("visible", (flags & _FlipChannel.HIDDEN) == 0)
	return false

## The root's mirroring travels in the state's rotation.
func _is_root() -> bool:
	return node_path == "."

func _sign(mirrored: int) -> float:
	return 1.0 if mirrored == 0 else -1.0
