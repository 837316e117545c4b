import { expect } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { createProject } from '../support/godot.js';

const FAST_JOLT = {
  'physics/common/physics_ticks_per_second': 120,
  'physics/common/physics_interpolation': true,
  'physics/3d/physics_engine': 'Jolt Physics',
};

/** Finished single-player games. Each `online.tscn` inherits a game's scene, and only adds Ghostline's nodes. */
export const GAMES = {
  hiker: { settings: FAST_JOLT, unitsPerMeter: 1, tuning: [6, 8.5, 30, 22, 10, 0] },
  hopper: { settings: {}, unitsPerMeter: 1, tuning: [5, 7, 30, 25, 100, 1] },
  trucks: { settings: FAST_JOLT, unitsPerMeter: 1, tuning: [66, 10, 30, 9.8, 2, 0] },
  cave: {
    settings: { 'physics/common/physics_interpolation': true },
    unitsPerMeter: 100,
    tuning: [300, 680, 700, 2000, 1800, 1],
  },
};

const TUNING_FIELDS = [
  'max_horizontal_speed',
  'max_rise_speed',
  'max_fall_speed',
  'gravity',
  'air_control',
  'air_jumps',
];

/** The tuning that a developer would copy from the game's own constants. */
export function writtenTuning(game) {
  return `[gd_resource type="Resource" script_class="GhostlineTuning" format=3]
[ext_resource type="Script" path="res://addons/ghostline/nodes/ghostline_tuning.gd" id="1"]
[resource]
script = ExtResource("1")
${GAMES[game].tuning.map((value, index) => `${TUNING_FIELDS[index]} = ${value}`).join('\n')}
`;
}

export function gameProject(game, { scene, tuning, tester = game }) {
  const files = { '.': new URL(game, import.meta.url), testers: new URL('testers', import.meta.url) };
  return createProject(tuning ? { ...files, 'tuning.tres': tuning } : files, {
    ...GAMES[game].settings,
    'application/run/main_scene': `res://${scene}`,
    'autoload/Tester': `*res://testers/${tester}.gd`,
  });
}

/** A real server, and a way to start games against it. All of it ends with the test. */
export async function openVenue({ onTestFinished }, settings = {}) {
  const violations: unknown[] = [];
  const { promise: report, resolve } = deferred();
  const observer = {
    raceEnded: resolve,
    violation: (racer, violation) => void violations.push({ name: racer.name, ...violation }),
  };
  const server = await startServer({ port: 0, ...settings, observers: [observer, ...(settings.observers ?? [])] });
  const runs = [];
  onTestFinished(() => Promise.all(runs.map((run) => run.stop())).finally(() => server.close()));

  function play(game, { scene = 'online.tscn', tuning = '', edits = [], ...args } = {}) {
    const project = gameProject(game, { scene, tuning });
    for (const [file, from, to] of edits) {
      expect(project.read(file)).toContain(from);
      project.write({ [file]: project.read(file).replaceAll(from, to) });
    }
    const options = {
      args: { url: server.url, name: 'Ada', seed: 1, ...args },
      engineArgs: ['--max-fps', '60'],
      timeoutSeconds: 110,
    };
    const run = project.start(undefined, options);
    runs.push(run);
    return run;
  }
  return { server, play, report, violations };
}

function deferred() {
  let resolve = (_report) => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
