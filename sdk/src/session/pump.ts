import { _Link } from '../link/link';
import { _Application } from './application';
import { _Monitors } from './monitors';
import { _Parking } from './parking';
import { _Race } from './race';
import { _Rig } from './rig';
import { _Session } from './session';

export namespace _Pump {
  /** In a race the socket is read in every other frame at 60 a second. Ghosts come far less often. */
  export const POLL_REST_SECONDS: float = 0.025;

  /** The values of `GhostlineClient.Connection`. */
  export enum Connection {
    OFFLINE,
    CONNECTING,
    CONNECTED,
    RECONNECTING,
  }
}

/**
 * Runs one client's session from the tree's own frame signals. They come before every node's turn and also while the
 * tree is paused, so neither the order of nodes, their priorities nor their process modes matter.
 */
export class _Pump extends RefCounted {
  session: _Session | null = null;
  connection: _Pump.Connection = _Pump.Connection.OFFLINE;
  monitors: _Monitors;
  private rig: _Rig;
  private tree: SceneTree | null = null;
  /** The session that this client left behind when it left the tree. */
  private parked: _Session | null = null;
  private is_seat_announced: boolean = false;
  /** The local time from which the link is polled again. */
  private poll_at: float = 0.0;

  constructor(client_rig: _Rig) {
    this.rig = client_rig;
    this.monitors = new _Monitors(client_rig.client);
  }

  /** Keeps the present seat if it is the one wanted, and otherwise takes that one. */
  apply(wanted: _Application, readiness: int): void {
    const code: int = wanted.check(this.rig.racer, this.rig.course);
    if (code !== 0) {
      this.fail(code, wanted.error_reason);
      return;
    }
    if (this.session !== null && wanted.is_same(this.session.application)) return;
    this.parked = null;
    this.leave();
    if (this.rig.client.is_inside_tree()) this.start(wanted, readiness);
  }

  /** Adopts the session that a reloaded scene left behind, or starts a new one. */
  private start(wanted: _Application, readiness: int): void {
    const tree = this.rig.client.get_tree();
    const adopted = _Parking.of(tree).adopt(wanted, this.rig.client.get_path());
    const session: _Session = adopted === null ? new _Session(wanted) : adopted;
    this.tree = tree;
    this.session = session;
    this.is_seat_announced = false;
    this.poll_at = 0.0;
    if (readiness !== _Session.Readiness.UNSAID) session.chosen_readiness = readiness;
    session.take_rig(this.rig);
    tree.process_frame.connect(this.on_frame);
    tree.physics_frame.connect(this.before_step);
    this.report_connection(session);
    if (adopted !== null && this.session === session) session.recap(this.rig);
  }

  /** Gives the seat up. */
  leave(): void {
    if (this.parked !== null && this.parked.rig === null) this.parked.link.leave();
    if (this.session === null) return;
    this.session.race.flush();
    this.session.link.leave();
    this.session.race.end(this.rig);
    this.park();
    this.rig.stage.clear();
    this.set_connection(_Pump.Connection.OFFLINE);
  }

  /** Keeps the seat for a moment, for the client of the next scene. */
  park(): void {
    if (this.session === null || this.tree === null) return;
    this.tree.process_frame.disconnect(this.on_frame);
    this.tree.physics_frame.disconnect(this.before_step);
    this.session.race.flush();
    this.session.rig = null;
    this.session.split_screen.withdraw();
    _Parking.of(this.tree).park(this.session, this.rig.client.get_path());
    this.parked = this.session;
    this.session = null;
  }

  private fail(code: int, reason: string): void {
    this.leave();
    this.rig.announce('failed', [code, reason]);
  }

  private on_frame(): void {
    const session = this.session;
    if (session === null) return;
    const now: float = _Link.local_time();
    if (now >= this.poll_at) this.poll(session);
    if (this.session === session) session.draw(this.rig, now);
  }

  private poll(session: _Session): void {
    const link = session.link;
    link.poll();
    const may_rest: boolean = session.race.phase === _Race.Phase.RACING && !link.needs_every_frame();
    this.poll_at = may_rest ? link.polled_at + _Pump.POLL_REST_SECONDS : 0.0;
    if (link.state !== _Link.State.OPEN || this.connection !== _Pump.Connection.CONNECTED)
      this.report_connection(session);
    if (!link.inbox.is_empty()) session.drain(this.rig);
    if (this.session !== session) return;
    // Only now, so that the game hears all that the server said before it closed.
    if (link.state === _Link.State.CLOSED) this.report_failure(link);
    else session.answer(this.rig);
  }

  private before_step(): void {
    if (this.session === null) return;
    const session = this.session;
    const delta: float = this.rig.client.get_physics_process_delta_time();
    this.rig.refresh();
    if (this.session !== session || this.rig.course === null) return;
    // Deferred calls run when the last node has had its step.
    if (session.race.before_step(this.rig, delta)) this.after_step.call_deferred(session, delta);
  }

  private after_step(session: _Session, delta: float): void {
    if (this.session === session) this.rig.refresh();
    if (this.session === session) session.race.after_step(this.rig, delta);
  }

  private report_connection(session: _Session): void {
    const link = session.link;
    if (link.seat_id < 0) this.set_connection(_Pump.Connection.CONNECTING);
    else if (link.state === _Link.State.OPEN) this.set_connection(_Pump.Connection.CONNECTED);
    else if (link.state !== _Link.State.CLOSED) this.set_connection(_Pump.Connection.RECONNECTING);
    if (link.seat_id < 0 || this.is_seat_announced || this.session !== session) return;
    this.is_seat_announced = true;
    this.rig.announce('joined', [link.seat_id]);
  }

  private report_failure(link: _Link): void {
    const code: int = link.error_code;
    // Told now, so the next scene must not adopt the session and be told again.
    link.error_code = 0;
    this.fail(code, link.error_reason);
  }

  private set_connection(next: _Pump.Connection): void {
    if (next === this.connection) return;
    this.connection = next;
    this.rig.announce('connection_changed', [next]);
  }
}
