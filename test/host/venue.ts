import { deflateSync } from 'node:zlib';
import { Host } from '../../mock-server/src/host/host.js';
import { ALL_CAPABILITIES } from '../../mock-server/src/protocol/capabilities.js';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { isSequenced } from '../../mock-server/src/protocol/codec.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { straightOutline, walking } from '../support/straight-course.js';

const STEPS_PER_SECOND = 20;

/** A client that a test scripts message by message, on a link with no delay. */
class Guest {
  inbox = [];
  received = 0;
  bytesDown = 0;
  /** As the transport counts them, so a bundle is one. */
  messagesDown = 0;
  closedWith = undefined;
  /** Stops it from reading and sending, as a suspended app does. */
  frozen = false;
  echoes = true;
  pings = true;
  acknowledges = true;
  /** The state to send at each sim, or null to send none. */
  path = (sim) => walking(sim);
  unread = [];
  nextState = 0;

  constructor(venue, { role = 'person', isDatagram = false, outline = straightOutline(), ...hello }) {
    this.venue = venue;
    this.role = role;
    this.isDatagram = isDatagram;
    const name = `guest-${venue.guests.length + 1}`;
    this.hello = {
      ...{ type: 'hello', version: 3, kind: 'race', token: new Uint8Array(), received: 0 },
      ...{ capabilities: ALL_CAPABILITIES, dial: 1 },
      ...{ room: 'main', name, playerId: name, credentials: '', outline: deflateSync(JSON.stringify(outline)) },
      ...hello,
    };
  }

  get id() {
    return this.last('welcome').racerId;
  }

  connect(hello = this.hello) {
    const unread = [];
    const take = (bytes) => unread.push(bytes);
    const close = (code) => {
      if (this.unread === unread) this.closedWith = code;
    };
    Object.assign(this, { unread, closedWith: undefined, version: hello.version });
    this.connection = { send: take, sendUnreliable: take, close, drop: () => close(null), bufferedBytes: 0 };
    this.connection.isDatagram = this.isDatagram;
    this.link = this.venue.host.accept(this.connection, this.venue.now, this.role);
    this.send(hello);
    return this;
  }

  resume() {
    const { token } = this.last('welcome');
    this.hello.dial++;
    return this.connect({ ...this.hello, token, received: this.received, outline: new Uint8Array() });
  }

  cut() {
    this.link.closed(this.venue.now);
    this.unread.length = 0;
  }

  send(message) {
    this.sendBytes(clientCodec.encode(message, this.version));
    return this;
  }

  sendBytes(bytes) {
    this.link.receive(bytes, this.venue.now);
    this.read();
  }

  ready() {
    return this.send({ type: 'ready', ready: true });
  }

  /** Tells the room that its game has another level now. */
  load(outline, { layout = 0, rebuilt = false } = {}) {
    return this.send({ type: 'loaded', outline: deflateSync(JSON.stringify(outline)), layout, rebuilt });
  }

  all(type) {
    return this.inbox.filter((message) => message.type === type);
  }

  last(type) {
    return this.inbox.findLast((message) => message.type === type);
  }

  statesOf(other) {
    const ghosts = this.all('ghosts').flatMap((message) => message.ghosts);
    return ghosts.filter(({ id }) => id === other.id).map(({ state }) => state);
  }

  read() {
    while (!this.frozen && this.unread.length > 0) {
      const bytes = this.unread.shift();
      this.bytesDown += bytes.length;
      this.messagesDown++;
      this.take(bytes);
    }
  }

  take(bytes) {
    const message = serverCodec.decode(bytes, this.version);
    if (message.type === 'bundle') {
      for (const each of message.messages) this.take(each);
      return;
    }
    if (isSequenced(bytes)) this.received++;
    this.inbox.push(message);
    if (message.type === 'probe' && this.echoes) this.send({ type: 'echo', id: message.id, held: 0 });
    if (message.type === 'results' || message.type === 'withdrawn') this.start = null;
    if (message.type === 'countdown' && this.acknowledges) {
      Object.assign(this, { start: message, nextState: 0 });
      this.send({ type: 'acknowledge', start: message.start });
    }
  }

  step(count) {
    if (this.frozen) return;
    this.read();
    if (count % 10 === 0 && this.pings && this.last('welcome'))
      this.send({ type: 'ping', id: count, received: this.received });
    while (this.start?.racing && this.start.time + this.nextState / 10 <= this.venue.now + 1e-9) {
      const state = this.path(this.nextState++ / 10);
      if (state) this.send({ type: 'states', states: [state] });
    }
  }
}

/** A host on a clock that the test turns. */
export class Venue {
  guests = [];
  reports = [];
  steps = 0;

  constructor({ observers = [], ...options } = {}) {
    this.host = new Host({
      ...options,
      observers: [...observers, { raceEnded: (report) => this.reports.push(report) }],
    });
  }

  get now() {
    return this.steps / STEPS_PER_SECOND;
  }

  join(options = {}) {
    const guest = new Guest(this, options);
    this.guests.push(guest);
    return guest.connect();
  }

  run(seconds) {
    for (let left = Math.round(seconds * STEPS_PER_SECOND); left > 0; left--) {
      this.steps++;
      this.host.advance(this.now);
      for (const guest of this.guests) guest.step(this.steps);
    }
  }

  /** The clock runs on, and the guests race on, while the host does nothing. Their states wait for their next step. */
  pause(seconds) {
    const from = this.now;
    this.steps += Math.round(seconds * STEPS_PER_SECOND);
    this.host.options.pauses.add(from, this.now);
  }

  runUntil(isDone, limitSeconds = 300) {
    const deadline = this.now + limitSeconds;
    while (!isDone()) {
      if (this.now > deadline) throw new Error(`Still waiting after ${limitSeconds} s for ${isDone}`);
      this.run(1 / STEPS_PER_SECOND);
    }
  }

  /** Seats `count` ready racers and runs to the moment that they set off. */
  startRace(count, options = {}) {
    const racers = Array.from({ length: count }, () => this.join(options).ready());
    this.runUntil(() => racers[0].start && this.now + 0.06 >= racers[0].start.time);
    return racers;
  }

  runToResults() {
    const before = this.reports.length;
    this.runUntil(() => this.reports.length > before);
    this.run(0.1);
    return this.reports.at(-1);
  }
}
