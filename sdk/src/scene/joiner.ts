import { _Course } from '../course/course';
import { _Stocktake } from '../course/solids/stocktake';
import { _Readiness } from '../session/readiness';
import { _Endpoint } from '../transport/endpoint';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';
import { _Finder } from './finder';
import { _FrameDriver } from './frame_driver';
import { _JoinRequest } from './join_request';
import { _LaunchOptions } from './launch_options';
import { _PlayerId } from './player_id';
import { _ReloadHandover } from './reload_handover';
import { _RoomLister } from './room_lister';
import { _SceneBinding } from './scene_binding';
import { _Stay } from './stay';

export namespace _Joiner {
  export const DEFAULT_ROOM: string = 'default';
}

/** Decides when a client takes a seat, and which: the one it has, one that the last scene left, or a new one. */
export class _Joiner extends RefCounted {
  private scene: _SceneBinding;
  private driver: _FrameDriver;
  private lister: _RoomLister;
  private wants_seat: boolean = false;
  private is_queued: boolean = false;
  /** `auto_join` acts only until the first `leave` or attempt to join. */
  private is_auto_join_spent: boolean = false;
  /** A `set_ready` that came before the seat. */
  private early_readiness: int = _Readiness.Word.UNSAID;
  /** The reading of a large level that a new seat waits for, and the course node that it is of. */
  private awaited: _Stocktake | null = null;
  private awaited_course: int = 0;

  constructor(binding: _SceneBinding, frame_driver: _FrameDriver) {
    this.scene = binding;
    this.driver = frame_driver;
    this.lister = new _RoomLister(binding.client);
    binding.client.tree_entered.connect(this.queue);
    binding.course_replaced.connect(this.on_course_replaced);
    frame_driver.gave_up.connect(this.on_gave_up);
    frame_driver.rejoin_due.connect(this.queue);
  }

  join(): void {
    this.wants_seat = true;
    this.queue();
  }

  leave(): void {
    this.wants_seat = false;
    this.is_auto_join_spent = true;
    this.awaited = null;
    this.driver.leave();
  }

  set_ready(is_ready: boolean): void {
    if (this.driver.stay === null) this.early_readiness = int(is_ready);
    else this.driver.stay.session.readiness.choose(is_ready);
  }

  list_rooms(): void {
    if (this.scene.client.is_inside_tree()) this.lister.ask(this.read_request());
    else push_error('Ghostline: list_rooms() needs the client in the scene tree. Add it first.');
  }

  private on_course_replaced(): void {
    if (this.driver.stay !== null) this.queue();
  }

  private on_gave_up(): void {
    this.wants_seat = this.is_queued;
    this.awaited = null;
  }

  /** Deferred, so that every `_ready` has set its properties and connected its signals first. */
  private queue(): void {
    if (!this.is_queued) this.take_seat.call_deferred();
    this.is_queued = true;
  }

  private take_seat(): void {
    const client = this.scene.client;
    const awaited = this.awaited;
    this.awaited = null;
    this.is_queued = false;
    if (!client.is_inside_tree() || Engine.is_editor_hint()) return;
    if (client.auto_join && !this.is_auto_join_spent) this.wants_seat = true;
    this.is_auto_join_spent = true;
    // The course exporter runs a scene only to read it.
    if (!this.wants_seat || Engine.has_meta('ghostline_offline')) return;
    const wanted = this.read_request();
    if (awaited === null && this.scene.course !== null && this.scene.course.is_noting_level()) {
      this.await_stock(this.scene.course.take_stock(null));
      const tree = client.get_tree();
      if (!tree.process_frame.is_connected(this.queue))
        tree.connect('process_frame', this.queue, GodotObject.CONNECT_ONE_SHOT);
      return;
    }
    let code: int = wanted.check(this.scene.racer, this.scene.course);
    if (code === 0) code = wanted.take_profile(client.player_data, client.racer_class);
    if (code !== 0) this.driver.fail(code, wanted.error_reason);
    else if (this.driver.stay !== null && this.driver.stay.can_serve(wanted)) this.driver.follow_scene();
    else {
      this.driver.leave_present_seat();
      if (client.is_inside_tree()) this.begin_stay(wanted, awaited);
    }
    if (this.awaited === null) this.early_readiness = _Readiness.Word.UNSAID;
  }

  private read_request(): _JoinRequest {
    const client = this.scene.client;
    client.get_tree().call_group(_Finder.OVERLAYS, '_before_join', client);
    _LaunchOptions.apply_to(client);
    if (client.player_id === '') client.set('player_id', _PlayerId.load_or_create());
    this.scene.find_course();
    this.scene.refresh();
    const hello = new _Hello();
    const has_queue: boolean = client.queue !== '';
    hello.room = has_queue && client.room === _Joiner.DEFAULT_ROOM ? '' : client.room;
    hello.name = client.player_name;
    hello.player_id = client.player_id;
    hello.credentials = client.credentials;
    this.read_terms(hello);
    // A proxy picks the server by this, and only one that has all of a queue's rooms can match and list them.
    const route: string = has_queue ? `${client.queue}/` : client.room;
    return new _JoinRequest(new _Endpoint(client.server_url, route, client.tls_options), hello);
  }

  private read_terms(hello: _Hello): void {
    const client = this.scene.client;
    hello.password = client.password;
    hello.queue = client.queue;
    hello.purpose = client.spectator ? _Protocol.Purpose.WATCH : _Protocol.Purpose.RACE;
    hello.follows_course = client.loads_courses;
    hello.min_players = maxi(1, client.min_players);
    hello.host_starts = client.host_starts;
    if (hello.password !== '') hello.required.append('passwords');
    if (hello.queue !== '' || client.spectator) hello.required.append('rooms');
    else if (hello.min_players > 1 || hello.host_starts) hello.wanted.append('rooms');
  }

  private begin_stay(wanted: _JoinRequest, awaited: _Stocktake | null): void {
    const client = this.scene.client;
    let stay = _ReloadHandover.of(client.get_tree()).adopt(wanted, client.get_path());
    if (stay === null) stay = this.new_stay(wanted, awaited);
    else stay.move_to(this.scene);
    if (stay === null) return;
    if (this.early_readiness !== _Readiness.Word.UNSAID)
      stay.session.readiness.choose(this.early_readiness === _Readiness.Word.READY);
    this.driver.run(stay);
  }

  /** Null while the level is being read. */
  private new_stay(wanted: _JoinRequest, awaited: _Stocktake | null): _Stay | null {
    const course: _Course | null = this.scene.course;
    if (course === null) return new _Stay(wanted, this.scene, null);
    const is_same_level: boolean =
      awaited !== null && this.awaited_course === this.scene.course_instance && awaited.tally.has_gates_of(course.node);
    const stock = is_same_level ? awaited : course.take_stock(null);
    if (stock === null || stock.job.is_done()) {
      wanted.take_solids(course);
      return new _Stay(wanted, this.scene, stock);
    }
    this.await_stock(stock);
    const frames = this.scene.client.get_tree().process_frame;
    if (!frames.is_connected(this.await_level)) frames.connect(this.await_level);
    this.driver.show_connecting();
    return null;
  }

  private await_stock(stock: _Stocktake | null): void {
    this.awaited = stock;
    this.awaited_course = this.scene.course_instance;
  }

  private await_level(): void {
    if (this.awaited !== null && !this.awaited.job.is_done()) return;
    (Engine.get_main_loop() as SceneTree).process_frame.disconnect(this.await_level);
    if (this.awaited !== null) this.queue();
  }
}
