import { _Agreement } from '../link/agreement';
import { _Link } from '../link/link';
import { _ClientMessage } from '../wire/client_message';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _ServerMessages } from '../wire/server_messages';
import { _StepClock } from './step_clock';

/** A link with no server behind it. The client and the game run as in any race, on what its owner tells them. */
export class _StandIn extends _Link {
  sent = gd.signal<[message: _ClientMessage]>();
  step_clock: _StepClock = new _StepClock();

  constructor(who: _Hello) {
    const capabilities: string[] = [];
    capabilities.assign(_Protocol.CAPABILITIES.keys());
    this.hello = who;
    this.agreement = new _Agreement('');
    this.agreement.settle(_Protocol.PROTOCOL_VERSION, capabilities);
    this.clock = this.step_clock;
    this.seat_id = 1;
    this.state = _Link.State.OPEN;
  }

  tell_room(course_name: string, race_seed: int): void {
    // A message that reads no bytes has every field empty.
    const room = new _ServerMessages.Room(new _Reader());
    room.info.course = course_name;
    room.is_named = true;
    room.seed = race_seed;
    this.inbox.append(room);
  }

  count_down(seconds: float, slot: int): void {
    const own = new _ServerMessages.Slot(new _Reader());
    own.id = this.seat_id;
    own.slot = slot;
    const grid = new _ServerMessages.Grid(new _Reader());
    grid.slots.append(own);
    const countdown = new _ServerMessages.Countdown(new _Reader());
    countdown.racing = true;
    this.step_clock.seconds = -seconds;
    this.inbox.append_array([grid, countdown]);
  }

  confirm_gate(passed: int, sim: float): void {
    const checkpoint = new _ServerMessages.Checkpoint(new _Reader());
    checkpoint.passed = passed;
    checkpoint.time = sim;
    checkpoint.sim = sim;
    this.inbox.append(checkpoint);
  }

  poll(): void {
    this.polled_at = this.read_time();
    this.awake = float(Engine.get_physics_frames()) / Engine.physics_ticks_per_second;
  }

  send(message: _ClientMessage): void {
    this.sent.emit(message);
  }

  leave(): void {
    this.state = _Link.State.CLOSED;
  }

  open_window(): void {}

  has_time(): boolean {
    return true;
  }

  needs_every_frame(): boolean {
    return true;
  }

  backlog_seconds(): float {
    return 0.0;
  }
}
