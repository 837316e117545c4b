import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../../scripts/bundle.js';
import { runnerProject } from '../sdk/session/stage.js';
import { findOrUnpack } from '../support/debian-program.js';
import { scratchFolder } from '../support/godot.js';
import { newMachine } from '../support/namespaces.js';
import { needsLinux } from '../support/needs.js';

export const SERVER = '198.51.100.10';
export const NAT64_PREFIX = '2001:db8:64::';
/** The router swallows what is sent to these, without a word. */
export const DEAD = { ipv4: '203.0.113.1', ipv6: ['2001:db8:dead::1', '2001:db8:dead::2'] };

const ROUTER_SETUP = `
ip link set lo up
echo 1 > /proc/sys/net/ipv4/ip_forward
echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
ip address add ${SERVER} dev lo
ip address add 192.168.1.1/24 dev wifi
ip address add 10.0.0.1/24 dev cell
ip address add 2001:db8:1::1/64 dev cell nodad
ip link set wifi up
ip link set cell up
ip route replace 192.168.1.0/24 dev wifi src ${SERVER}
ip route add blackhole 203.0.113.0/24
ip route add blackhole 2001:db8:dead::/48`;

/** What the phone does to get on each network. */
const NETWORKS = {
  wifi: 'ip link set wifi up; ip address add 192.168.1.2/24 dev wifi; ip route add default via 192.168.1.1',
  ipv4Cell: 'ip link set cell up; ip address add 10.0.0.2/24 dev cell; ip route add default via 10.0.0.1',
  ipv6Cell:
    'ip link set cell up; ip address add 2001:db8:1::2/64 dev cell nodad; ip route add default via 2001:db8:1::1',
};

/**
 * A phone and a router with a real server, each in a network namespace that reaches nothing else. The phone has its
 * own /etc/hosts and resolver. All of it ends with the test.
 */
export async function startLab({ onTestFinished }) {
  needsLinux('namespaces');
  const folder = scratchFolder();
  const router = await newMachine('net');
  const phone = await newMachine('net mount', router);
  const write = (name, text) => writeFileSync(join(folder, name), text);

  const lab = {
    onPhone: phone.shell,
    /** Starts a Node script beside the server, and waits until it prints something that matches. */
    startBesideServer: (args, pattern) => router.start(process.execPath, ...args).waitFor(pattern),
    /** Leaves every other network. */
    connect(...networks) {
      const leave = 'for link in wifi cell; do ip link set $link down; ip address flush dev $link; done';
      lab.onPhone([leave, ...networks.map((name) => NETWORKS[name])].join('\n'));
    },
    /** From now on `race.test` has these addresses, and a lookup takes that long. */
    resolve(addresses, seconds = 0) {
      write('hosts', addresses.map((address) => `${address} race.test\n`).join(''));
      write('resolv.conf', `nameserver ${DEAD.ipv4}\nsearch .\noptions timeout:${seconds} attempts:1\n`);
      write('nsswitch.conf', `hosts: ${seconds > 0 ? 'dns ' : ''}files\n`);
    },
    async startNat64() {
      const tayga = await findOrUnpack('tayga', 'usr/sbin/tayga');
      const pool = '192.168.255.0/24';
      const settings = ['tun-device nat64', 'ipv4-addr 192.168.255.1', `prefix ${NAT64_PREFIX}/96`];
      write('tayga.conf', `${[...settings, `dynamic-pool ${pool}`].join('\n')}\n`);
      const routes = `ip route add ${pool} dev nat64; ip route add ${NAT64_PREFIX}/96 dev nat64`;
      router.shell(`ip tuntap add nat64 mode tun; ip link set nat64 up; ${routes}`);
      router.start(tayga, '--nodetach', '--config', join(folder, 'tayga.conf'));
    },
    play(url, { script = '', files = {}, args = {}, env = {}, allow = /Connection to remote host failed/ } = {}) {
      const options = { through: phone.prefix, args: { url, ...args }, env: { RESOLV_MULTI: 'on', ...env }, allow };
      const game = runnerProject(script)
        .write(files)
        .start('game.tscn', { timeoutSeconds: 200, ...options });
      onTestFinished(() => game.stop());
      return game;
    },
  };

  for (const link of ['wifi', 'cell']) router.shell(`ip link add ${link} type veth peer ${link} netns ${phone.pid}`);
  router.shell(ROUTER_SETUP);
  lab.resolve([SERVER]);
  for (const file of ['hosts', 'resolv.conf', 'nsswitch.conf'])
    phone.shell(`mount --bind '${join(folder, file)}' /etc/${file}`);
  lab.connect('wifi');
  await lab.startBesideServer([COMMAND, 'serve', '--host', '0.0.0.0', '--enet', '--racers', '1'], /ws:\/\//);
  return lab;
}
