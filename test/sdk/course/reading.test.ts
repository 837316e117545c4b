import { expect, test } from 'vitest';
import { kitProject } from './kit.js';

async function inLargeLevel(body: string) {
  const main = `extends "res://large.gd"\nfunc _ready():\n${body.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2 - 1))}\n`;
  const project = kitProject({ 'large.gd': new URL('large.gd', import.meta.url), 'main.gd': main });
  return (await project.run('main.gd', { fixedFps: 60, timeoutSeconds: 100 })).waitFor('done');
}

test.for(['level_3d(1)', 'level_2d()'])(
  'the geometry of %s is read over many frames, with threads or without, to the text that one call gives',
  async (level) => {
    const { whole, texts, frames, liftHeights } = await inLargeLevel(`
    var course := ${level}
    await frames(1)
    var seen := {whole = JSON.stringify(course._model.geometry(null), "", false, true), texts = [], frames = [], liftHeights = []}
    for has_threads in [true, false]:
      get_tree().get_meta("_ghostline_jobs").has_threads = has_threads
      course._model.movers.set_sim(4.5, 0)
      var reading: RefCounted = course._model.read_geometry(null, Packing.Form.WIRE)
      var count := 0
      while not reading.job.is_done():
        await frames(1)
        count += 1
        if level.has_node("Lift"):
          seen.liftHeights.append(level.get_node("Lift").position.y)
      seen.frames.append(count)
      seen.texts.append(inflated(reading.geometry.deflated))
    if not level.is_inside_tree():
      level.free()
    Probe.finish(seen)`);
    expect(JSON.parse(whole).solids.length).toBeGreaterThan(290);
    expect(texts.map((text) => text === whole)).toEqual([true, true]);
    expect(Math.min(...frames)).toBeGreaterThan(2);
    for (const height of liftHeights) expect(height).toBeCloseTo(2);
  },
);

test('a level counts as it was loaded, whatever the game does to it while it is being read', async () => {
  const { tallies, frames } = await inLargeLevel(`
    var changes := [
      func(): pass,
      func(): level.get_node("Wall399").position.x += 5,
      func(): level.position.x += 500,
      func(): level.get_node("Grid").clear(),
      func(): level.get_node("Wall398").free(),
      func(): level.get_node("Wall399").queue_free(),
      func(): level.get_node("Wall397/Shape").free(),
      func(): level.get_node("Wall396").reparent(level.get_node("Wall7")),
      func(): level.get_node("Wall357").free(),
      func(): box(StaticBody3D.new(), Vector3.ONE, Vector3.ONE, level),
      func(): level.get_node("Keeper").floor_body = level.get_node("Wall395"),
    ]
    var seen := {tallies = [], frames = []}
    for change in changes:
      level.free()
      level = Node3D.new()
      add(scripted(Node.new(), "var floor_body: Node"), level).name = "Keeper"
      var course := level_3d(2)
      course._model.surfaces.as_loaded(course._model.movers.group())
      change.call()
      var loaded: RefCounted = course._model.surfaces.loaded
      seen.frames.append(await wait_for(loaded.job))
      seen.tallies.append([loaded.summary.to_json(), snappedf(loaded.layout, 0.001)])
    Probe.finish(seen)`);
  expect(frames[0]).toBeGreaterThan(1);
  expect(tallies[0][0].solids).toBe(601);
  for (const tally of tallies) expect(tally).toEqual(tallies[0]);
});

test('a level may be freed, and the game may quit, at any moment of a reading', async () => {
  const { readings } = await inLargeLevel(`
    var readings := 0
    for wait in [0, 1, 2, 4, 7, 11, 16, 24]:
      var course := level_3d(wait)
      await frames(wait % 2)
      var jobs := [course._model.take_rough_stock(null).job, course._model.read_geometry(null, Packing.Form.WIRE).job]
      await frames(wait)
      level.free()
      level = Node3D.new()
      for job in jobs:
        await wait_for(job)
        readings += 1
    var last := level_3d(0)
    var job: RefCounted = last._model.read_geometry(null, Packing.Form.WIRE).job
    while not job.is_away and not job.is_done():
      await frames(1)
    last._model.take_rough_stock(null)
    Probe.finish({readings = readings})`);
  expect(readings).toBe(16);
});
