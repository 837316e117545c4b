import type { ClientMessage } from '../protocol/client-messages.js';
import { malformed } from '../protocol/errors.js';
import type { Member } from './member.js';
import { notify } from './observer.js';
import type { RaceRoom } from './race-room.js';

const REPORT_PERIOD_SECONDS = 2;

type Handler<Message> = (message: Message, sender: Member, room: RaceRoom, now: number) => void;

/** What a race room does with each message of a client. A handler throws a `Refusal` to end the sender's seat. */
const HANDLERS: { [Message in ClientMessage as Message['type']]?: Handler<Message> } = {
  ready({ ready }, sender, room, now) {
    room.roster.setReady(sender, ready, now);
  },

  geometry({ chunk, last }, sender, room, now) {
    room.nextCourse.receiveGeometry(sender.seat, chunk, last, now);
  },

  acknowledge({ start }, sender) {
    sender.acknowledged = start;
  },

  states({ states }, sender, room, now) {
    // States of an earlier start may still be on their way, and are no fault.
    if (sender.entered && room.countdown?.isKnownTo(sender)) room.live?.receiveStates(sender, states, now);
  },

  profile(choice, sender, room) {
    room.profiles.choose(sender, choice);
  },

  gameEvent(event, sender, room, now) {
    room.events.receive(sender, event, now);
  },

  report({ json }, sender, room, now) {
    if (now - sender.reportedAt < REPORT_PERIOD_SECONDS) return;
    sender.reportedAt = now;
    notify(room.options, (observer) => observer.reportSent?.(sender.ref, json));
  },
};

export const dispatch: Handler<ClientMessage> = (message, sender, room, now) => {
  const handler = HANDLERS[message.type] as Handler<ClientMessage> | undefined;
  if (!handler) throw malformed(`"${message.type}" has no place in a race`);
  handler(message, sender, room, now);
};
