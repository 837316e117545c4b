import { label } from '../course/schema-parts.js';
import type { ClientMessage } from '../protocol/client-messages.js';
import { malformed, Refusal } from '../protocol/errors.js';
import { InputUpload } from './input-upload.js';
import { noteLoaded, noteUnloaded } from './level-changes.js';
import type { Member } from './member.js';
import { notify } from './observer.js';
import type { RaceRoom } from './race-room.js';
import type { RecordRequest } from './record-requests.js';

const REPORT_PERIOD_SECONDS = 2;

type Handler<Message> = (message: Message, sender: Member, room: RaceRoom, now: number) => void;

/** A word may cross the news that the sender is no longer the host, so it is no fault. */
function hostOnly<Message>(call: string, handler: Handler<Message>): Handler<Message> {
  return (message, sender, room, now) => {
    if (sender === room.roster.host) handler(message, sender, room, now);
    else sender.seat.send({ type: 'notice', text: `${call}() did nothing: only the room's host may call it.` });
  };
}

const askForRecords: Handler<RecordRequest> = (request, sender, room, now) =>
  room.requests.receive(sender, request, now);

/** What a race room does with each message of a client. A handler throws a `Refusal` to end the sender's seat. */
const HANDLERS: { [Message in ClientMessage as Message['type']]?: Handler<Message> } = {
  ready({ ready }, sender, room, now) {
    room.roster.setReady(sender, ready, now);
  },

  geometry({ chunk, last }, sender, room, now) {
    room.courses.receiveGeometry(sender.seat, chunk, last, now);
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

  leaderboardWanted: askForRecords,

  runWanted: askForRecords,

  recordsInput(_, sender) {
    sender.recordedStart = sender.acknowledged;
  },

  inputs(piece, sender, { options }) {
    sender.upload ??= new InputUpload();
    const whole = sender.upload.add(piece);
    if (!whole) return;
    options
      .keepInputs?.(piece.ticket, sender.ref.playerId, whole)
      .then((isKept) => isKept && sender.seat.send({ type: 'inputsKept', ticket: piece.ticket }))
      .catch(options.onError);
  },

  loaded: noteLoaded,

  unloaded(_, sender, room, now) {
    noteUnloaded(sender, room, now);
  },

  start: hostOnly('start_race', (_, _sender, room) => {
    if (!room.isUnderWay) room.starter.orderBy('host');
  }),

  kick: hostOnly('kick', ({ id }, sender, room) => {
    const member = room.members.get(id);
    if (!member || member === sender) return;
    if (!member.ref.bot) room.door.bar(member.ref, sender.ref);
    member.seat.refusal = new Refusal('kicked', 'The host removed you from the room.');
  }),

  nextCourse: hostOnly('set_next_course', ({ name }, sender, room, now) => {
    const problem =
      name === '' || !label.safeParse(name).success
        ? "set_next_course() did nothing: give it a GhostlineCourse's name, of 1 to 100 characters."
        : room.courses.choice.nameByHost(name, room.isUnderWay, now);
    if (problem) sender.seat.send({ type: 'notice', text: problem });
  }),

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
