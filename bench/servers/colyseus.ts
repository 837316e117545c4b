// A Colyseus room that only syncs positions, at its default 20 patches a second. The argument is the peers' folder.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';

interface Position {
  x: number;
  y: number;
  z: number;
}

interface Client {
  sessionId: string;
}

interface Room {
  maxClients: number;
  state: { racers: Map<string, Position> };
  onMessage(type: number, handle: (client: Client, message: [number, number, number]) => void): void;
}

interface Core {
  Room: new () => Room;
  Server: new (
    options: object,
  ) => {
    define(name: string, room: new () => Room): { filterBy(options: string[]): void };
    listen(port: number, host: string): Promise<void>;
  };
}

const require = createRequire(process.argv[2] ?? '');
const core: Core = require('@colyseus/core');
const { schema }: { schema<T>(fields: object): new () => T } = require('@colyseus/schema');
const { WebSocketTransport }: { WebSocketTransport: new (options: object) => object } =
  require('@colyseus/ws-transport');

const Racer = schema<Position>({ x: 'float32', y: 'float32', z: 'float32' });
const Field = schema<Room['state']>({ racers: { map: Racer } });

class PositionRoom extends core.Room {
  onCreate(): void {
    this.maxClients = 8;
    this.state = new Field();
    this.onMessage(0, ({ sessionId }, [x, y, z]) => {
      const racer = this.state.racers.get(sessionId);
      if (!racer) return;
      racer.x = x;
      racer.y = y;
      racer.z = z;
    });
  }

  onJoin({ sessionId }: Client): void {
    this.state.racers.set(sessionId, new Racer());
  }
}

const http = createServer();
const server = new core.Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('race', PositionRoom).filterBy(['room']);
await server.listen(0, '127.0.0.1');
console.log(`ws://127.0.0.1:${(http.address() as AddressInfo).port}`);
