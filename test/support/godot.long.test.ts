import { expect, test } from 'vitest';
import { createProject } from './godot.js';

test('a run with graphics draws', async () => {
  const script = `extends Node
func _ready():
	RenderingServer.set_default_clear_color(Color.RED)
	await RenderingServer.frame_post_draw
	Probe.finish(get_viewport().get_texture().get_image().get_pixel(1, 1).to_html(false))
`;
  const run = await createProject({ 'main.gd': script }).startWithGraphics('main.gd');
  expect(await run.waitFor('done')).toBe('ff0000');
});
