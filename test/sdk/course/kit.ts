import { createProject } from '../../support/godot.js';

export const kitProject = (files = {}, settings = {}) =>
  createProject({ 'kit.gd': new URL('kit.gd', import.meta.url), ...files }, settings);

/** Runs `body` as the `_ready` of a level that is built with kit.gd, and returns what it finishes with. */
export async function inLevel(body, { settings = {}, members = '', ...options } = {}) {
  const lines = body.replace(/^\n/, '').replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2 - 1));
  const main = `extends "res://kit.gd"\n${members}\nfunc _ready():\n${lines.trimEnd()}\n`;
  const run = await kitProject({ 'main.gd': main }, settings).run('main.gd', { fixedFps: 60, ...options });
  return { ...(await run.waitFor('done')), lines: run.lines };
}
