import { _Session } from '../session/session';
import { _ServerMessage } from '../wire/server_message';
import { _RacerFeed } from './racer_feed';
import { _SceneBinding } from './scene_binding';

export namespace _StepTap {
  /** The engine's metadata that holds the verifier, in a process that plays a run's inputs. */
  export const VERIFIER: string = 'ghostline_verifier';
  export const RECORDER: string = 'res://addons/ghostline/verify/input_recorder.gd';
}

/** Sees every physics step of a race, to record inputs or to play them. `verify/` loads only in a game that does. */
export class _StepTap extends RefCounted {
  /** Null unless this process plays a run's inputs. It has `setup`, `link_for` and `tap_for`. */
  static verifier(): RefCounted | null {
    return Engine.has_meta(_StepTap.VERIFIER) ? (Engine.get_meta(_StepTap.VERIFIER) as RefCounted) : null;
  }

  /** Null for a client that neither records nor plays. */
  static for_seat(scene: _SceneBinding, session: _Session): _StepTap | null {
    const playing = _StepTap.verifier();
    let tap = playing === null ? null : (playing.call('tap_for', scene.client) as _StepTap | null);
    if (tap === null && scene.client.record_input && !scene.client.spectator)
      tap = (ResourceLoader.load(_StepTap.RECORDER) as Resource).call('new') as _StepTap;
    if (tap !== null) tap.attach(scene, session);
    return tap;
  }

  attach(_scene: _SceneBinding, _session: _Session): void {}

  /** A countdown has begun. */
  begin_race(_scene: _SceneBinding): void {}

  /** Ahead of the game's nodes, in each step of the countdown and of sim. */
  before_step(_scene: _SceneBinding, _feed: _RacerFeed): void {}

  /** Whether `before_step` has taken this step for itself, so that the race must do nothing in it. */
  is_resting(): boolean {
    return false;
  }

  /** It does not come for a step in which the game reloads its scene. */
  after_step(_scene: _SceneBinding, _feed: _RacerFeed): void {}

  /** After each poll of the link. */
  tend(_scene: _SceneBinding): void {}

  hear(_message: _ServerMessage): void {}

  before_leave(): void {}
}
