import { _RacerFeed } from '../scene/racer_feed';
import { _SceneBinding } from '../scene/scene_binding';
import { _StepTap } from '../scene/step_tap';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _Anchors } from './anchors';
import { _Controls } from './controls';
import { _Listed } from './listed';
import { _PlacementWatch } from './placement_watch';
import { _StandIn } from './stand_in';
import { _Trace } from './trace';
import { _TrackCursor } from './track_cursor';

export namespace _InputPlayer {
  /** A level's bodies come to rest, and its scripts get going, before the countdown. */
  export const SETTLING_SECONDS: float = 1.0;
  /** Some games spawn their racer only at the start. */
  export const RACER_WAIT_SECONDS: float = 5.0;
  /** An anchor this far from the replay, in metres or metres a second, is not applied, and ends it. */
  export const ASTRAY: float = 40.0;
}

/** Plays a run's inputs through one client, and notes what comes of them. The server's `verify/judge.ts` judges that. */
export class _InputPlayer extends _StepTap {
  trace: _Trace = new _Trace();
  /** The step under way, or the next. */
  step: int = 0;
  is_over: boolean = false;
  private job: Dictionary;
  private course_name: string;
  private session: _Session | null = null;
  private joined_at: float = -1.0;
  private has_counted_down: boolean = false;
  private is_open: boolean = false;
  private confirmed: int = 0;
  private controls: _Controls;
  private paths: NodePath[] = [];
  private tracks_of: Array<_TrackCursor[]> = [];
  private before: _TrackCursor;
  private within: _TrackCursor;
  private placements: _PlacementWatch = new _PlacementWatch();
  private anchors: _Anchors = new _Anchors();
  private anchor_index: int = 0;

  /** `recorded` is the verifier's job: the inputs, and what the run says of its race. */
  constructor(recorded: Dictionary) {
    this.job = recorded;
    this.course_name = recorded.get('courseName') as string;
    this.controls = new _Controls(recorded);
    this.before = new _TrackCursor(recorded.get('placedBefore') as Dictionary);
    this.within = new _TrackCursor(recorded.get('placedWithin') as Dictionary);
  }

  attach(_scene: _SceneBinding, own: _Session): void {
    this.session = own;
    this.joined_at = -1.0;
    this.link().sent.connect(this.trace.note_message);
    this.link().tell_room(this.course_name, this.number('seed'));
  }

  tend(scene: _SceneBinding): void {
    const race = (this.session as _Session).race;
    const link = this.link();
    while (this.confirmed < race.gates.passed) {
      this.confirmed += 1;
      link.confirm_gate(this.confirmed, race.sim);
    }
    if (this.has_counted_down) return;
    const is_loaded: boolean = scene.course !== null && race.outline.get('name') === this.course_name;
    if (this.joined_at < 0.0) this.joined_at = link.awake;
    const wait: float =
      is_loaded && scene.racer !== null ? _InputPlayer.SETTLING_SECONDS : _InputPlayer.RACER_WAIT_SECONDS;
    if (scene.course === null || link.awake - this.joined_at < wait) return;
    this.has_counted_down = true;
    this.take_listed(scene.client);
    link.count_down(-this.race_time(), this.number('slot'));
  }

  begin_race(scene: _SceneBinding): void {
    this.trace.note_game(scene, (this.session as _Session).race.outline);
    if (!scene.client.record_input) this.end('its GhostlineClient has record_input off');
    else if (Engine.physics_ticks_per_second !== this.number('tickRate'))
      this.end(`it runs ${Engine.physics_ticks_per_second} physics steps a second, not ${this.number('tickRate')}`);
    this.controls.prepare(0);
  }

  before_step(scene: _SceneBinding, feed: _RacerFeed): void {
    if (this.is_open) this.close_step();
    if (this.is_over || !this.controls.begin_step(scene.client.get_tree())) return;
    this.is_open = true;
    this.trace.before_step(scene, this.place(scene, feed, int(this.before.at(this.step)) - 1));
    for (const index of range(this.paths.size())) this.set_property(scene, index);
    this.meet_anchor(scene);
  }

  is_resting(): boolean {
    return this.controls.is_resting();
  }

  after_step(scene: _SceneBinding, feed: _RacerFeed): void {
    if (!this.is_open) return;
    const race = (this.session as _Session).race;
    const was_placed: boolean = this.place(scene, feed, int(this.within.at(this.step)) - 1);
    if (was_placed) scene.hold();
    this.trace.after_step(scene, race.phase === _Race.Phase.RACING ? race.sim : -1.0, was_placed);
    this.close_step();
    if (this.is_over) feed.flush();
  }

  /** `problem` says why the game could not play the run to its end. */
  end(problem: string): void {
    if (!this.is_over) this.trace.problem = problem;
    this.is_over = true;
  }

  private link(): _StandIn {
    return (this.session as _Session).link as _StandIn;
  }

  private number(key: string): int {
    return int(this.job.get(key) as float);
  }

  private race_time(): float {
    return float(this.step - this.number('countdownSteps')) / this.number('tickRate');
  }

  private close_step(): void {
    this.is_open = false;
    this.step += 1;
    this.link().step_clock.seconds = this.race_time();
    this.controls.prepare(this.step);
    if (this.step >= this.number('steps')) this.end('');
  }

  /** Whatever else the run has recorded is passed over. */
  private take_listed(client: ClientNode): void {
    const listed: string[] = _Listed.actions(client);
    // The keys of whoever watches must not steer.
    for (const title of listed) InputMap.action_erase_events(title);
    for (const action of this.job.get('actions') as Dictionary[]) {
      if (listed.has(action.get('name') as string)) this.controls.add(action);
    }
    for (const property of this.job.get('properties') as Dictionary[]) {
      const path = NodePath(property.get('path') as string);
      if (!client.recorded_properties.has(path)) continue;
      const tracks: _TrackCursor[] = [];
      for (const track of property.get('tracks') as Dictionary[]) tracks.append(new _TrackCursor(track));
      this.paths.append(path);
      this.tracks_of.append(tracks);
    }
  }

  private set_property(scene: _SceneBinding, index: int): void {
    const node = _Listed.owner_of(scene, this.paths[index]);
    if (node === null) return;
    const numbers = PackedFloat32Array();
    for (const track of this.tracks_of[index]) numbers.append(track.at(this.step));
    const property: NodePath = _Listed.property_of(this.paths[index]);
    const present: unknown = node.get_indexed(property);
    if (!gd.ops.eq(_Listed.numbers_of(present), numbers))
      node.set_indexed(property, _Listed.value_like(present, numbers));
  }

  /** Makes a recorded respawn or correction, unless the game has made it itself. Returns whether there was one. */
  private place(scene: _SceneBinding, feed: _RacerFeed, passed: int): boolean {
    if (this.placements.take(scene)) return true;
    if (passed < 0) return false;
    const race = (this.session as _Session).race;
    if (race.phase === _Race.Phase.RACING) {
      feed.flush();
      if (passed !== race.gates.passed) race.gates.restart_from(passed);
      feed.respawn();
    } else scene.send_to(0);
    return this.placements.take(scene);
  }

  private meet_anchor(scene: _SceneBinding): void {
    const all = this.job.get('anchors') as Dictionary[];
    if (this.anchor_index >= all.size() || int(all[this.anchor_index].get('step') as float) !== this.step) return;
    const wanted = PackedFloat32Array(all[this.anchor_index].get('numbers') as float[]);
    this.anchor_index += 1;
    if (scene.course === null || scene.racer === null) return;
    const present = this.anchors.read(scene, scene.course);
    this.trace.note_anchor(this.anchor_index - 1, (this.session as _Session).race.sim, present);
    if (present.size() !== wanted.size()) return;
    for (const index of range(wanted.size())) {
      if (absf(wanted[index] - present[index]) > _InputPlayer.ASTRAY) this.end('');
    }
    if (!this.is_over) this.anchors.apply(scene, scene.course, present, wanted);
  }
}
