import { startServer } from '../../mock-server/src/server/start-server.js';
import { bindUdp } from '../../mock-server/src/transport/udp.js';

/** Reaches every listener on this machine, and no network. */
export const LOOPBACK_BROADCAST = '127.255.255.255';

/** A UDP port for announcing. The test holds it too, so that no other test is given it. */
export async function reserveAnnouncePort({ onTestFinished }) {
  const probe = await bindUdp(0, '0.0.0.0');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  const socket = await bindUdp(port, '0.0.0.0', true);
  onTestFinished(() => void socket.close());
  return { port, socket };
}

export async function startAnnouncing({ onTestFinished }, announcePort, announce, settings = {}) {
  const server = await startServer({ port: 0, announce, announcePort, ...settings });
  onTestFinished(() => server.close());
  return server;
}
