import { expect, test } from 'vitest';
import { inLevel } from '../course/kit.js';

const matching = (cases) =>
  Object.fromEntries(
    Object.entries(cases).map(([name, list]) => [name, [list].flat().map((each) => expect.stringMatching(each))]),
  );

test('a misconfigured node says how to mend the scene, and a sound one says nothing', async () => {
  const { seen } = await inLevel(`
    var seen := {}
    var note := func(title, node): seen[title] = Array(node._get_configuration_warnings())
    var course := course_3d()
    var gate: Node3D = course.get_child(1)
    note.call("course", course)
    note.call("gate", gate)
    gate.rotate_y(PI)
    note.call("backwards", gate)
    note.call("stray", add(GhostlineCheckpoint3D.new()))
    var zone: GhostlineZone3D = add(GhostlineZone3D.new())
    note.call("zone", zone)
    zone.kind = GhostlineZone3D.Kind.TELEPORTER
    zone.exit = course.start
    note.call("trap", zone)
    var lift: Node = box(AnimatableBody3D.new(), Vector3.ZERO)
    var player := animate(lift, {".:position": [Vector3.ZERO, Vector3.UP]})
    lift.name = "Lift"
    for node in [course, player]:
      node.owner = self
    note.call("untimed", course)
    var mover: GhostlineMover = add(GhostlineMover.new(), lift)
    note.call("timed", course)
    note.call("mover", mover)
    player.get_animation("move").loop_mode = Animation.LOOP_LINEAR
    note.call("jump", mover)
    mover.animation = "mvoe"
    note.call("animation", mover)
    mover.driver = gate
    note.call("driver", mover)
    mover.driver = null
    note.call("idle", add(GhostlineMover.new(), add(Node3D.new())))
    note.call("script", add(GhostlineMover.new(), add(scripted(Node3D.new()))))
    var follower: Node = add(PathFollow3D.new(), add(Path3D.new()))
    note.call("path", add(GhostlineMover.new(), box(StaticBody3D.new(), Vector3.ZERO, Vector3.ONE, follower)))
    var presets := ConfigFile.new()
    for index in 2:
      presets.set_value("preset.%d" % index, "name", "Phone %d" % index)
      presets.set_value("preset.%d" % index, "platform", "Android")
      presets.set_value("preset.%d.options" % index, "permissions/internet", index == 0)
    presets.save("res://export_presets.cfg")
    note.call("android", course)
    Probe.finish({seen = seen})`);
  expect(seen).toEqual(
    matching({
      course: [],
      gate: [],
      backwards: /Turn it round/,
      stray: /Move it under the GhostlineCourse/,
      zone: [],
      trap: /Move the exit out/,
      untimed: /"Lift" in another place. Add a GhostlineMover/,
      timed: [],
      mover: [],
      jump: /ping-pong/,
      animation: /one of its animations: move/,
      driver: /cannot drive a mover/,
      idle: /Nothing drives this mover/,
      script: /Set "period_seconds"/,
      path: [/has no path/, /is static.*Use an AnimatableBody3D/],
      android: /"Phone 1" lacks the INTERNET permission/,
    }),
  );
});
