import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../../scripts/bundle.js';
import { browserOn, eventually, PHONE, press, rowOf, tab } from '../../support/browser.js';
import { scratchFolder } from '../../support/godot.js';
import { newMachine } from '../../support/namespaces.js';
import { needsProgram } from '../../support/needs.js';

const GAME_CODE = /QR code: The server's address/;
const DASHBOARD_CODE = /QR code: Whoever has this link/;
/** Chromium notes that it heeds this header only over TLS or on loopback. */
const ON_PLAIN_HTTP = { ...PHONE, allow: /Cross-Origin-Opener-Policy header has been ignored/ };

/** A laptop and a phone, with a wire between them and no addresses yet. */
async function twoMachines() {
  const laptop = await newMachine('net');
  const phone = await newMachine('net', laptop);
  laptop.shell(`ip link add wifi type veth peer name wifi netns ${phone.pid}`);
  const joinNetwork = (network) => {
    for (const [index, machine] of [laptop, phone].entries()) {
      machine.shell(`ip address flush wifi; ip address add ${network}.${index + 1}/24 dev wifi; ip link set wifi up`);
    }
  };
  const serve = (...flags) => laptop.start(process.execPath, COMMAND, 'serve', ...flags);
  return { laptop, phone, joinNetwork, serve };
}

/** What a camera would read from the screen. */
async function scan(page, name) {
  const path = join(scratchFolder(), 'code.png');
  await page.getByRole('img', { name }).screenshot({ path });
  return execFileSync(needsProgram('zbarimg'), ['--quiet', '--raw', '--nodbus', path], { encoding: 'utf8' }).trimEnd();
}

async function statusFrom(machine, url) {
  const script =
    'fetch(process.argv[1]).then((answer) => answer.status, (error) => error.cause.code).then(console.log)';
  return (await machine.start(process.execPath, '-e', script, url).ended).stdout.trim();
}

test('the codes follow the laptop from no network to two, and take a phone to the game and the dashboard', async () => {
  const { laptop, phone, joinNetwork, serve } = await twoMachines();
  const server = serve('--host', '0.0.0.0');
  const link = await server.waitFor(/http:\/\/\S+(?=\n)/);
  // Chromium ends its requests whenever an address changes.
  const page = await (await browserOn(laptop))(link, { allow: /ERR_NETWORK_CHANGED/ });
  await page.getByText('Phones cannot reach this server').waitFor();
  joinNetwork('192.168.7');
  expect(await scan(page, GAME_CODE)).toBe('ws://192.168.7.1:7480');
  joinNetwork('10.9.8');
  await eventually(() => scan(page, GAME_CODE)).toBe('ws://10.9.8.1:7480');

  await page.getByText('Open this dashboard on a phone').click();
  const [gameUrl, phoneLink] = [await scan(page, GAME_CODE), await scan(page, DASHBOARD_CODE)];
  expect(phoneLink).toBe(link.replace('127.0.0.1', '10.9.8.1'));
  for (const path of ['', 'api/rooms', '?token=wrong']) {
    expect(await statusFrom(phone, `http://10.9.8.1:7480/${path}`), path).toBe('401');
  }
  expect(await statusFrom(laptop, 'http://127.0.0.1:7480/api/rooms')).toBe('401');
  const onPhone = await (await browserOn(phone))(phoneLink, ON_PLAIN_HTTP);
  await onPhone.getByText('Nobody is racing yet').waitFor();
  phone.start(process.execPath, COMMAND, 'load', '--url', gameUrl, '--rooms', 1, '--racers', 2);
  await server.waitFor(/Racing "/);
  await press(onPhone, 'Add bot');
  await rowOf(onPhone, 'Standings', 'bot-1').waitFor();
});

test('on one address, with a token of signs, the links work as typed and as scanned; without --host, none does', async () => {
  const { phone, joinNetwork, serve } = await twoMachines();
  joinNetwork('192.168.7');
  const token = 'a+b/c=&d#%41';
  const server = serve('--host', '192.168.7.1', '--admin-token', token);
  await server.waitFor(/Phones can join at ws:\/\/192\.168\.7\.1:7480\n/);
  expect(server.output.stdout).toContain('The dashboard is at http://192.168.7.1:7480/\n');
  const page = await (await browserOn(phone))('http://192.168.7.1:7480/?token=a+b/c=%26d%23%2541', ON_PLAIN_HTTP);
  await tab(page, 'Connect');
  await page.getByText('Open this dashboard on a phone').click();
  const scanned = await scan(page, DASHBOARD_CODE);
  expect(new URL(scanned).searchParams.get('token')).toBe(token);
  expect(await statusFrom(phone, scanned)).toBe('200');

  const local = serve('--port', 7481);
  await local.waitFor(/Its token/);
  expect(await statusFrom(phone, 'http://192.168.7.1:7481/health')).toBe('ECONNREFUSED');
  expect(local.output.stdout).not.toContain('Phones');
});
