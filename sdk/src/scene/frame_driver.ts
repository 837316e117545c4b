import { GhostlineResult } from '../data/ghostline_result';
import { _Link } from '../link/link';
import { _Events } from '../session/events';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _RaceSteps } from './race_steps';
import { _Rejoin } from './rejoin';
import { _ReloadHandover } from './reload_handover';
import { _SceneBinding } from './scene_binding';
import { _Stay } from './stay';

export namespace _FrameDriver {
  /** In a race the socket is read in every other frame at 60 a second. Ghosts come far less often. */
  export const POLL_REST_SECONDS: float = 0.025;
}

/**
 * Runs one client's session from the tree's own frame signals, and emits all of the client's signals. The tree's come
 * before every node's turn and also in a pause, so neither the order of nodes nor their process modes matter.
 *
 * A game's handler may leave the room or take the scene away, and either makes `stay` null. It can never make it
 * another, because seats are only taken in a deferred call.
 */
export class _FrameDriver extends RefCounted {
  /** Comes just before the client's `failed`. */
  gave_up = gd.signal();
  /** Comes when `auto_rejoin` has waited long enough to try again. */
  rejoin_due = gd.signal();

  stay: _Stay | null = null;
  connection: _Session.Connection = _Session.Connection.OFFLINE;
  private scene: _SceneBinding;
  private client: Node;
  /** What this client left behind when it left the tree. */
  private left_behind: _Stay | null = null;
  private left_in_frame: int = 0;
  private handover: _ReloadHandover | null = null;
  /** The local time from which the link is polled again. */
  private poll_at: float = 0.0;
  /** Those that wait for the end of the present physics step. */
  private open_steps: _RaceSteps | null = null;
  /** Runs between two attempts of `auto_rejoin`. */
  private rejoin_timer: SceneTreeTimer | null = null;

  constructor(binding: _SceneBinding) {
    this.scene = binding;
    this.client = binding.client;
    binding.stage.ghost_added.connect(this.on_ghost_added);
    binding.stage.ghost_removed.connect(this.on_ghost_removed);
    binding.placement_requested.connect(this.on_placement_requested);
    binding.placed.connect(this.on_placed);
    this.client.tree_entered.connect(this.on_entered);
    this.client.tree_exiting.connect(this.on_exiting);
  }

  /** Starts to run a stay, and tells the game all that has happened in it so far. */
  run(stay: _Stay): void {
    this.cancel_rejoin();
    this.drive(stay);
    this.report_connection(stay);
    if (this.stay === null) return;
    stay.session.announce_roster();
    this.emit_events(stay);
    stay.session.race.announce_phase(_Link.local_time());
    this.emit_events(stay);
  }

  /** The client wants a seat, and cannot ask for it yet. */
  show_connecting(): void {
    this.set_connection(_Session.Connection.CONNECTING);
  }

  /** The client keeps its seat, and may have another course. A game that does hears of the seat as if it were new. */
  follow_scene(): void {
    const stay = this.stay;
    if (stay === null) return;
    const before = stay.reporter.told;
    stay.reporter.look(this.scene, true);
    if (stay.reporter.told.is_same_course(before)) return;
    stay.session.forget_listener();
    stay.session.announce_seat();
    stay.session.announce_roster();
    this.emit_events(stay);
  }

  /** Gives up the seat, also one that waits for this client to enter the tree again. */
  leave(): void {
    if (this.left_behind !== null && this.handover !== null) this.handover.give_up(this.left_behind);
    this.leave_present_seat();
    if (this.connection !== _Session.Connection.CONNECTING && this.rejoin_timer === null) return;
    this.cancel_rejoin();
    this.set_connection(_Session.Connection.OFFLINE);
  }

  /** Gives up the seat that this client runs. One that it left behind can still be adopted. */
  leave_present_seat(): void {
    this.left_behind = null;
    if (this.stay === null) return;
    this.stay.leave();
    this.hand_over();
    this.scene.stage.clear();
    this.set_connection(_Session.Connection.OFFLINE);
  }

  fail(code: int, reason: string): void {
    this.leave();
    this.gave_up.emit();
    if (!this.client.has_connections('failed')) push_warning(`Ghostline: ${reason}`);
    this.emit('failed', [code, reason]);
  }

  private drive(stay: _Stay): void {
    const tree = this.client.get_tree();
    this.stay = stay;
    this.handover = _ReloadHandover.of(tree);
    this.poll_at = 0.0;
    tree.process_frame.connect(this.on_frame);
    tree.physics_frame.connect(this.before_step);
  }

  private on_frame(): void {
    const now: float = _Link.local_time();
    if (now >= this.poll_at && this.stay !== null) this.poll(this.stay);
    const stay = this.stay;
    if (stay === null) return;
    const race = stay.session.race;
    const race_time: float = race.begin_frame(now);
    const pace = stay.steps.feed.pace;
    if (race.is_under_way && now >= pace.watch_at) pace.watch(this.scene, now);
    if (race_time !== INF) this.scene.stage.draw(race_time);
    if (stay.split_screen.is_needed && this.stay !== null)
      stay.split_screen.update(this.scene, stay.session.link.seat_id, race.phase !== _Race.Phase.LOBBY);
  }

  private poll(stay: _Stay): void {
    const session = stay.session;
    const link = session.link;
    link.poll();
    const may_rest: boolean = session.race.phase === _Race.Phase.RACING && !link.needs_every_frame();
    this.poll_at = may_rest ? link.polled_at + _FrameDriver.POLL_REST_SECONDS : 0.0;
    if (link.state !== _Link.State.OPEN || this.connection !== _Session.Connection.CONNECTED)
      this.report_connection(stay);
    if (this.stay !== null) stay.tell_news();
    // One message at a time: if a handler takes the scene away, the others wait for the next one.
    while (this.stay !== null && !link.inbox.is_empty()) {
      if (!stay.handle_next()) break;
      this.emit_events(stay);
    }
    if (this.stay === null) return;
    // Only now, so that the game hears all that the server said before it closed.
    if (link.state === _Link.State.CLOSED) this.lose_link(stay);
    else {
      if (session.race.phase !== _Race.Phase.RACING) this.tend_course(stay);
      if (this.stay === null) return;
      // The server answers for the level that it was last told of.
      if (session.records.is_busy && !stay.reporter.is_looking) session.records.tend();
      stay.tell_level_and_readiness();
    }
  }

  private tend_course(stay: _Stay): void {
    stay.request_course();
    this.emit_events(stay);
    if (this.stay !== null && !stay.session.race.is_running()) stay.tend_level();
  }

  private lose_link(stay: _Stay): void {
    const link = stay.session.link;
    const tree = this.client.get_tree();
    const had_seat: boolean = link.seat_id >= 0;
    const url: string = stay.request.endpoint.url;
    if (!this.scene.client.auto_rejoin || !_Rejoin.is_worth_trying(tree, url, link.error_code, had_seat)) {
      this.fail(link.error_code, link.error_reason);
      return;
    }
    const was_in_race: boolean = stay.session.race.phase !== _Race.Phase.LOBBY;
    stay.leave();
    this.hand_over();
    this.scene.stage.clear();
    this.rejoin_timer = tree.create_timer(_Rejoin.wait_seconds(), true, false, true);
    this.rejoin_timer.timeout.connect(this.on_rejoin_due);
    // Any of these handlers may leave, which ends the timer.
    const no_results: GhostlineResult[] = [];
    if (was_in_race) this.emit('race_ended', [no_results]);
    if (had_seat) this.set_connection(_Session.Connection.OFFLINE);
    if (this.rejoin_timer !== null) this.set_connection(_Session.Connection.CONNECTING);
  }

  private on_rejoin_due(): void {
    this.rejoin_due.emit();
  }

  private cancel_rejoin(): void {
    if (this.rejoin_timer !== null) this.rejoin_timer.timeout.disconnect(this.on_rejoin_due);
    this.rejoin_timer = null;
  }

  private before_step(): void {
    this.scene.refresh();
    const stay = this.stay;
    if (stay === null || this.scene.course === null) return;
    const delta: float = this.client.get_physics_process_delta_time();
    const race = stay.session.race;
    if (!race.is_under_way) {
      if (race.phase === _Race.Phase.COUNTDOWN) stay.steps.keep_at_start();
      race.await_start(_Link.local_time(), delta);
      this.emit_events(stay);
      if (this.scene.course === null) return;
    }
    if (!stay.steps.before_step(delta)) return;
    this.open_steps = stay.steps;
    // Deferred calls run when the last node has had its step.
    this.after_step.call_deferred();
  }

  private after_step(): void {
    this.scene.refresh();
    if (this.open_steps !== null) this.open_steps.after_step();
  }

  /** A client that has only been given a new parent, or whose racer has, carries on as if nothing had happened. */
  private on_entered(): void {
    const stay = this.left_behind;
    const is_at_once: boolean = Engine.get_process_frames() - this.left_in_frame <= 1;
    if (stay === null || !is_at_once || this.handover === null || !this.handover.take_back(stay)) return;
    this.left_behind = null;
    this.drive(stay);
  }

  private on_exiting(): void {
    this.left_in_frame = Engine.get_process_frames();
    this.hand_over();
    this.scene.unbind();
  }

  /** Stops running the stay. The handover keeps its seat for the next scene, or sees its leaving through. */
  private hand_over(): void {
    if (this.stay === null || this.handover === null) return;
    const tree = this.client.get_tree();
    tree.process_frame.disconnect(this.on_frame);
    tree.physics_frame.disconnect(this.before_step);
    this.stay.withdraw();
    this.handover.keep(this.stay, this.client.get_path());
    this.left_behind = this.stay;
    this.stay = null;
    this.open_steps = null;
  }

  private report_connection(stay: _Stay): void {
    const next = stay.session.connection();
    // A closed link is reported last, by `fail`.
    if (next !== _Session.Connection.OFFLINE) this.set_connection(next);
    if (this.stay === null) return;
    stay.session.announce_seat();
    this.emit_events(stay);
  }

  private set_connection(next: _Session.Connection): void {
    if (next === this.connection) return;
    this.connection = next;
    this.emit('connection_changed', [next]);
  }

  /** The events that one cause has queued go out together, whatever the first one's handler does. */
  private emit_events(stay: _Stay): void {
    for (const event of stay.session.events.take()) {
      this.scene.refresh();
      if (event instanceof _Events.Announcement) this.emit(event.signal_name, event.signal_values);
      else stay.act_on(event);
    }
  }

  private on_ghost_added(id: int, ghost: Node): void {
    this.emit('ghost_added', [id, ghost]);
  }

  private on_ghost_removed(id: int): void {
    this.emit('ghost_removed', [id]);
  }

  private on_placement_requested(pose: unknown): void {
    this.emit('placement_requested', [pose]);
  }

  private on_placed(): void {
    this.emit('placed', []);
  }

  emit(signal_name: string, values: unknown[]): void {
    this.client.emit_signal('_logged', signal_name, values);
    const call_values: unknown[] = [signal_name];
    call_values.append_array(values);
    this.client.callv('emit_signal', call_values);
    // The handler may have freed or replaced the racer.
    this.scene.refresh();
  }
}
