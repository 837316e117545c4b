import type { ServerMessage } from '../../mock-server/src/protocol/server-messages.js';
import { Bot, type BotOptions } from '../../mock-server/src/simulation/bot/bot.js';
import { dialWebSocket } from '../../mock-server/src/simulation/bot/dial-websocket.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { startRealClock } from '../../mock-server/src/simulation/real-clock.js';
import { RealScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { gateAt, SPEED, straightCourse } from './straight-course.js';

type WalkerOptions = Partial<BotOptions> & { seconds?: number };

/** A client on a real socket, which walks the straight course to its one gate in `seconds`. Call `stop` when done. */
export function startWalker(url: string, { seconds = 2, room = 'main', name = 'Ada', ...options }: WalkerOptions = {}) {
  const course = options.course ?? straightCourse({ gates: [gateAt(SPEED * seconds)] });
  const scheduler = new RealScheduler(startRealClock(), (error) => {
    throw error;
  });
  const body = {
    place() {},
    step: (tick: number) => ({ position: { x: (SPEED * tick) / course.tickRate, y: 0, z: 0 }, grounded: true }),
  };
  const heard: ServerMessage[] = [];
  const bot = new Bot({
    ...{ scheduler, room, name, course, ...options },
    dial: dialWebSocket(url, room),
    createRun: () => new Drive(course, { body }),
    onMessage: (message) => heard.push(message),
  });
  const last = <Type extends ServerMessage['type']>(type: Type) =>
    heard.findLast((message): message is Extract<ServerMessage, { type: Type }> => message.type === type);
  const stop = () => {
    bot.leave();
    scheduler.stop();
  };
  return { bot, last, stop };
}
