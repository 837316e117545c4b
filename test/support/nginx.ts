import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOrUnpack } from './debian-program.js';
import { freeTcpPort } from './free-port.js';
import { scratchFolder } from './godot.js';
import { needsProgram, needsUnix } from './needs.js';

const SHIPPED = new URL('../../deploy/nginx.conf', import.meta.url);
const START_ATTEMPTS = 3;
export const HAS_IPV6 = Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === '::1'));

/** Writes a self-signed `fullchain.pem` and its `privkey.pem` into a new folder. */
export function makeCertificate(host: string): { folder: string; pem: string } {
  const folder = scratchFolder();
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'privkey.pem'];
  const names = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  execFileSync(needsProgram('openssl'), ['req', '-x509', ...key, ...names, '-days', '2', '-out', 'fullchain.pem'], {
    cwd: folder,
    stdio: 'pipe',
  });
  return { folder, pem: readFileSync(join(folder, 'fullchain.pem'), 'utf8') };
}

/** The shipped file with other ports and paths, and no other change. */
function configure(folder: string, port: number, serverPorts: number[]): string {
  return readFileSync(SHIPPED, 'utf8')
    .replace(/(?<=server 127\.0\.0\.1:)748([01])/g, (_, index) => String(serverPorts[Number(index)]))
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('listen [::]:443 ssl;', HAS_IPV6 ? `listen [::1]:${port} ssl;` : '')
    .replace(/ \/(run|var\/log\/nginx|var\/lib\/nginx|etc\/ghostline)\//g, ` ${folder}/`);
}

export interface Nginx {
  port: number;
  /** The certificate that it shows, which is for `localhost`. */
  pem: string;
  stop(): Promise<void>;
}

/** Real nginx on loopback, in front of two ports. */
export async function startNginx(serverPorts: [number, number]): Promise<Nginx> {
  needsUnix('nginx');
  const executable = await findOrUnpack('nginx', 'usr/sbin/nginx');
  const { folder, pem } = makeCertificate('localhost');
  const [file, log] = [join(folder, 'nginx.conf'), join(folder, 'error.log')];
  // nginx cannot pick a port itself, and another test may take the one picked for it.
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    const port = await freeTcpPort();
    writeFileSync(file, configure(folder, port, serverPorts));
    const child = spawn(executable, ['-c', file, '-p', folder, '-e', log, '-g', 'daemon off;'], { stdio: 'ignore' });
    const exited = once(child, 'exit');
    const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
    // It writes the pid file once it listens.
    while (isRunning() && !existsSync(join(folder, 'nginx.pid'))) await sleep(20);
    const stop = async (): Promise<void> => {
      child.kill();
      await exited;
    };
    if (isRunning()) return { port, pem, stop };
  }
  throw new Error(`nginx did not start:\n${readFileSync(log, 'utf8')}`);
}
