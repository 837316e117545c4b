import { execFileSync } from 'node:child_process';
import { scratchFolder } from './godot.js';
import { needsLinux } from './needs.js';
import { startProgram } from './node-process.js';

/**
 * A machine of the test's own, which ends with it: Linux namespaces in which the test is root. With `net` it has no
 * network but what the test gives it, and with `mount` its own mounts. It can be wired to the `sibling`.
 */
export async function newMachine(kind: 'net' | 'mount' | 'net mount', sibling?) {
  needsLinux('namespaces');
  const flags = kind.split(' ').map((each) => `--${each}`);
  const enter = (pid) => ['nsenter', `--target=${pid}`, '--user', '--preserve-credentials'];
  const make = sibling ? [...enter(sibling.pid), 'unshare'] : ['unshare', '--map-root-user'];
  const holder = startProgram(scratchFolder(), ...make, ...flags, 'sh', '-c', 'echo made; exec cat');
  const refusal = await Promise.race([holder.waitFor(/made/).then(() => null), holder.ended]);
  if (refusal) throw new Error(`This test needs Linux user namespaces. ${refusal.stderr}`);
  const { pid } = holder.child;
  const prefix = [...enter(pid), ...flags];
  const machine = {
    pid,
    prefix,
    shell: (script) => execFileSync(prefix[0], [...prefix.slice(1), 'sh', '-ec', script], { encoding: 'utf8' }),
    start: (...command) => startProgram(scratchFolder(), ...prefix, ...command),
  };
  if (kind !== 'mount') machine.shell('ip link set lo up');
  return machine;
}
