import { _RacerFeed } from '../scene/racer_feed';
import { _SceneBinding } from '../scene/scene_binding';
import { _StepTap } from '../scene/step_tap';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';
import { _Anchors } from './anchors';
import { _InputLog } from './input_log';
import { _InputUpload } from './input_upload';
import { _Listed } from './listed';
import { _PlacementWatch } from './placement_watch';

export namespace _InputRecorder {
  export const ANCHOR_SECONDS: float = 0.5;
}

/** Keeps what the game reads in each step of a run, from the countdown on, and hands it to the upload at the finish. */
export class _InputRecorder extends _StepTap {
  private session: _Session | null = null;
  private upload: _InputUpload | null = null;
  /** Null outside a run. */
  private run: _InputLog | null = null;
  private anchors: _Anchors = new _Anchors();
  private placements: _PlacementWatch = new _PlacementWatch();
  private anchor_due_step: int = 0;
  private racer_instance: int = 0;
  /** The engine's count of physics steps, at the last one that was kept. */
  private kept_frame: int = 0;
  private has_warned: boolean = false;

  // The step under way, as it began. It is kept only if it turns out to be sim, or of the countdown.
  private is_open: boolean = false;
  private is_countdown: boolean = false;
  private is_paused: boolean = false;
  private frame: int = 0;
  private sim: float = 0.0;
  private properties: PackedFloat32Array[] = [];
  private anchor: PackedFloat32Array = PackedFloat32Array();
  private placed_before: int = -1;

  attach(scene: _SceneBinding, own: _Session): void {
    this.session = own;
    this.upload = new _InputUpload(own, `${scene.client.server_url} ${scene.client.player_id}`);
  }

  begin_race(scene: _SceneBinding): void {
    const session = this.session as _Session;
    this.run = null;
    this.is_open = false;
    if (!scene.client.record_input || session.race.phase !== _Race.Phase.COUNTDOWN) return;
    const problem: string = _Listed.problem(scene.client);
    if (problem !== '') this.warn(`this run's inputs are not recorded: ${problem}.`);
    if (problem !== '' || !session.link.agreement.allows('inputs')) return;
    this.run = new _InputLog(scene);
    this.anchor_due_step = 0;
    this.placed_before = -1;
    session.link.send(new _ClientMessages.RecordsInput());
  }

  before_step(scene: _SceneBinding, feed: _RacerFeed): void {
    if (this.is_open) this.close_step(-1);
    const run = this.run;
    const race = (this.session as _Session).race;
    if (run === null || race.has_outcome || run.steps >= _Protocol.MAX_INPUT_STEPS) return;
    if (feed.pace.moves_in_frames)
      this.warn('the racer moves in _process, so its runs cannot be verified. Move it in _physics_process.');
    this.is_open = true;
    this.is_countdown = race.phase === _Race.Phase.COUNTDOWN;
    this.is_paused = scene.client.get_tree().paused;
    this.frame = Engine.get_physics_frames();
    if (this.frame > this.kept_frame + 1) run.look_for_unseen_changes();
    this.sim = race.sim;
    this.properties = run.read_properties(scene);
    if (this.placements.take(scene)) this.placed_before = scene.destination;
    // A racer that is new, or has just been sent somewhere, is in its place only after this step.
    const is_settled: boolean =
      scene.racer !== null && scene.racer_instance === this.racer_instance && this.placed_before < 0;
    const is_due: boolean = !this.is_countdown && run.steps >= this.anchor_due_step;
    this.racer_instance = scene.racer_instance;
    if (is_due && is_settled && scene.course !== null) this.anchor = this.anchors.read(scene, scene.course);
    else this.anchor = PackedFloat32Array();
  }

  after_step(scene: _SceneBinding, _feed: _RacerFeed): void {
    if (this.is_open) this.close_step(this.placements.take(scene) ? scene.destination : -1);
  }

  tend(_scene: _SceneBinding): void {
    (this.upload as _InputUpload).tend();
  }

  hear(message: _ServerMessage): void {
    const upload = this.upload as _InputUpload;
    if (message instanceof _ServerMessages.InputsKept) upload.forget(message.ticket);
    if (!(message instanceof _ServerMessages.InputsWanted) || this.run === null) return;
    if (this.is_open) this.close_step(-1);
    const missing: string = this.run.missing_property();
    if (missing !== '')
      this.warn(`recorded_properties has "${missing}", which is no bool, number, Vector2, Vector3 or Quaternion.`);
    const bytes = this.run.to_bytes();
    this.run = null;
    if (bytes.size() <= _Protocol.MAX_INPUT_BYTES) upload.add(message.ticket, bytes);
    else this.warn(`this run's inputs take ${bytes.size()} bytes, and the limit is ${_Protocol.MAX_INPUT_BYTES}.`);
  }

  before_leave(): void {
    (this.upload as _InputUpload).hurry();
  }

  private close_step(placed_within: int): void {
    const run = this.run as _InputLog;
    this.is_open = false;
    if (!this.is_countdown && (this.session as _Session).race.sim <= this.sim) {
      // A step in a pause is none of the run's, but a respawn from the pause menu is.
      if (placed_within >= 0) this.placed_before = placed_within;
      return;
    }
    if (!this.anchor.is_empty())
      this.anchor_due_step = run.steps + ceili(_InputRecorder.ANCHOR_SECONDS * Engine.physics_ticks_per_second);
    if (placed_within >= 0 || this.placed_before >= 0) this.anchor_due_step = 0;
    run.add_step(this.properties, this.anchor, this.placed_before, placed_within);
    this.kept_frame = this.frame;
    if (this.is_countdown) run.note_countdown_step(this.is_paused);
    this.placed_before = -1;
  }

  private warn(sentence: string): void {
    if (!this.has_warned) push_warning(`Ghostline: ${sentence}`);
    this.has_warned = true;
  }
}
