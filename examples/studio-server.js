// A server with a studio's own rules. Run it with: node examples/studio-server.js [PORT]
import { createServer } from 'ghostline';

const LOGINS = new Set(['open sesame']);
const INVISIBLE = 7;

const server = await createServer({
  port: Number(process.argv[2] ?? 7480),
  racers: 2,
  stream: true,
  admit: ({ credentials }) => LOGINS.has(credentials) || 'Log in before you race.',
  // While its racer_state is INVISIBLE, a racer's ghost gets nothing.
  onState: (_racer, state) => state.racerState !== INVISIBLE,
  onViolation: (racer, { check }) => server.send(racer, 'warning', { check }),
  onResults: ({ room, racers }) => server.send(room, 'winner', racers[0].name),
});

console.log(`Listening on ${server.url}`);
process.once('SIGTERM', server.close);
