import { expect, test } from 'vitest';
import { inLevel } from '../course/kit.js';
import { setStage } from '../session/stage.js';

test('a misconfigured client says how to mend the scene, and a sound one says nothing', async () => {
  const { seen } = await inLevel(`
    var seen := []
    var client := GhostlineClient.new()
    client.auto_join = false
    add(client)
    var note := func(): seen.append(Array(client._get_configuration_warnings()))
    note.call()
    course_3d()
    client.racer = add(Node3D.new())
    note.call()
    client.server_url = "localhost:7480"
    client.room = "r".repeat(300)
    client.racer = add(Timer.new())
    note.call()
    Probe.finish({seen = seen})`);
  const patterns = [[/Set racer/, /Add a GhostlineCourse/], [], [/ws:\/\//, /room takes 300 bytes/, /is a Timer/]];
  expect(seen).toEqual(patterns.map((list) => list.map((each) => expect.stringMatching(each))));
});

test('each client has its own monitors in the debugger, while it is in the tree', async (context) => {
  const { play } = await setStage(context);
  const game = play(`
func setup() -> void:
	await client.race_started
	var second := GhostlineClient.new()
	second.auto_join = false
	add_child(second)
	var sent := ["Ghostline/Sent (kB)", "Ghostline 2/Sent (kB)"].map(Performance.get_custom_monitor)
	var counts := [Performance.get_custom_monitor_names().size()]
	second.free()
	counts.append(Performance.get_custom_monitor_names().size())
	Probe.finish({sent = sent, counts = counts})
`);
  const { sent, counts } = await game.waitFor('done');
  expect(sent[0]).toBeGreaterThan(0.1);
  expect(sent[1]).toBe(0);
  expect(counts).toEqual([14, 7]);
});
