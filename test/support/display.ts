import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { needsLinux } from './needs.js';

/** Starts a virtual screen that lasts until the test ends, and returns its value for `DISPLAY`. */
export function startDisplay(): Promise<string> {
  needsLinux('a virtual screen');
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void xvfb.kill());
  return new Promise((resolve, reject) => {
    xvfb.stdout.once('data', (number) => resolve(`:${Number(number)}`));
    xvfb.on('error', () => reject(new Error('Xvfb is missing. On Debian: sudo apt-get install xvfb')));
    xvfb.on('exit', (code) => reject(new Error(`Xvfb exited with code ${code}.`)));
  });
}
