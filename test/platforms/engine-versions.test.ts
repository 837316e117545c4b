import { expect, test } from 'vitest';
import { courseSchema } from '../../mock-server/src/course/course.js';
import { solidsOf } from '../../mock-server/src/course/solids.js';
import { inLevel } from '../sdk/course/kit.js';
import { runScript } from '../support/godot.js';

test.concurrent.each(['GodotPhysics3D', 'Jolt Physics'])('a world boundary is where %s has it', async (engine) => {
  const { file, height } = await inLevel(
    `
    var course := course_3d()
    var boundary := WorldBoundaryShape3D.new()
    boundary.plane = Plane(Vector3(0.1, 1, 0).normalized(), -3)
    shaped(StaticBody3D.new(), boundary, Vector3(0, 1, 0))
    await ticks(2)
    var ray := PhysicsRayQueryParameters3D.create(Vector3(5, 20, 0), Vector3(5, -20, 0))
    var hit := get_viewport().world_3d.direct_space_state.intersect_ray(ray)
    Probe.finish({file = file_of(course), height = hit.position.y})`,
    { settings: { 'physics/3d/physics_engine': engine } },
  );
  const hit = solidsOf(courseSchema.parse(file)).raycast({ x: 5, y: 20, z: 0 }, { x: 5, y: -20, z: 0 }, 0);
  expect(hit.point.y).toBeCloseTo(height, 1);
});

test.concurrent('a sprite that loops back and forth is one steady clip to its ghosts', async () => {
  // Godot 4.6 has no such loop, so there the frames answer as those of 4.7 do, and the test turns the sprite round.
  const { bouncing, replayed } = await runScript(`extends Node
const Clip = preload("res://addons/ghostline/channels/clip_channel.gd")
func _ready():
	Probe.finish({bouncing = readings(2), replayed = readings(0)})

func readings(loop_mode: int) -> int:
	var frames := SpriteFrames.new()
	frames.set_animation_loop("default", false)
	if frames.has_method("set_animation_loop_mode"):
		frames.call("set_animation_loop_mode", "default", loop_mode)
	else:
		var later := GDScript.new()
		later.source_code = "extends SpriteFrames\\nfunc get_animation_loop_mode(_clip: String) -> int: return %d" % loop_mode
		later.reload()
		frames.set_script(later)
	for count in 3:
		frames.add_frame("default", PlaceholderTexture2D.new())
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = frames
	add_child(sprite)
	var channel := Clip.new()
	channel.node = sprite
	var seen := {}
	for frame_and_speed in [[0, 1], [2, 1], [1, -1], [0, -1], [1, 1], [0, 1]]:
		sprite.play("default", frame_and_speed[1])
		sprite.frame = frame_and_speed[0]
		seen[channel.read()] = true
	return seen.size()
`);
  expect(bouncing).toBe(1);
  expect(replayed).toBeGreaterThan(1);
});
