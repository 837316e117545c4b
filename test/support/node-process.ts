import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from './godot.js';
import { runningTest } from './setup.js';

/** Runs a Node script in a scratch folder until it ends or the test does. */
export const startNode = (script, ...args) => startNodeIn(scratchFolder(), script, ...args);

export const startNodeIn = (cwd, script, ...args) => startProgram(cwd, process.execPath, script, ...args);

export function startProgram(cwd, program, ...args) {
  const { expect, onTestFinished } = runningTest.getStore();
  const child = spawn(program, args.map(String), { cwd });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  onTestFinished(() => child.kill('SIGKILL'));
  const waitFor = async (pattern) => {
    await expect.poll(() => output.stdout, { timeout: 90_000 }).toMatch(pattern);
    return output.stdout.match(pattern)[0];
  };
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended, waitFor, url: () => waitFor(/ws:\/\/\S+(?=\n)/) };
}
