import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runGameRace } from '../../../mock-server/src/server/game-race.js';
import { parseDocument } from '../../../mock-server/src/text/document.js';
import { missesIn } from '../../../mock-server/src/workbench/scenario/expectations.js';
import { scenarioFrom } from '../../../mock-server/src/workbench/scenario/scenario.js';
import { createProject, godotPath } from '../../support/godot.js';

/** It knows nothing of scenarios: no address, no room and no name. */
const GAME = `extends Node3D
var racer := Node3D.new()
var is_racing := false

func _ready():
\tvar course := GhostlineCourse.new()
\tvar gate := GhostlineCheckpoint3D.new()
\tvar client := GhostlineClient.new()
\tcourse.start = self
\tgate.position.z = -15
\tcourse.add_child(gate)
\tclient.racer = racer
\tclient.race_started.connect(func(): is_racing = true)
\tfor node in [course, racer, client]:
\t\tadd_child(node)

func _physics_process(delta):
\tif is_racing:
\t\tracer.position.z -= 5 * delta
\tif racer.position.z < -5 and "crash" in OS.get_cmdline_user_args():
\t\tprint("out of fuel")
\t\tget_tree().quit(3)
`;
const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[node name="Game" type="Node3D"]
script = ExtResource("1")
`;

test('a user’s project races under a scenario’s faults, and one that dies is reported with its output', async () => {
  vi.stubEnv('GODOT', godotPath());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { folder } = createProject({ 'game.gd': GAME, 'game.tscn': SCENE });
  const scenarioWith = (args) => {
    const game = {
      name: 'mine',
      project: '.',
      scene: 'game.tscn',
      args,
      expect: { outcome: 'finished', stalled: true },
    };
    const faults = [{ at: 1, racer: 'mine', stall: 6 }];
    const document = {
      format: 'ghostline-scenario',
      version: 1,
      stallCredit: 0,
      racers: [game, { name: 'bot' }],
      faults,
    };
    return scenarioFrom(parseDocument(JSON.stringify(document), join(folder, 'a.json')));
  };
  const [sound, crashing] = [scenarioWith([]), scenarioWith(['crash'])];
  const run = (scenario) => runGameRace({ ...scenario.document, ...scenario });
  const race = await run(sound);
  expect(missesIn(sound, race)).toEqual([]);
  expect(race.racers.map(({ name, outcome }) => [name, outcome])).toEqual([
    ['mine', 'finished'],
    ['bot', 'finished'],
  ]);
  await expect(run(crashing)).rejects.toThrow(/mine stopped .* exit code 3.*out of fuel/s);
});
