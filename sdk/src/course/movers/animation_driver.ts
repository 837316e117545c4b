import { _Level } from '../level';
import { _Tracks } from '../tracks';
import { _Driver } from './driver';

/** Seeks an AnimationPlayer. */
@tool
export class _AnimationDriver extends _Driver {
  player: AnimationPlayer;
  animation: Animation;
  private _name: string;
  private _speed: float;
  private _has_events: boolean;
  private _own_mode: int;

  constructor(driven: AnimationPlayer, animation_name: string) {
    this.player = driven;
    this._name = animation_name;
    this.animation = driven.get_animation(animation_name) as Animation;
    this._speed = driven.speed_scale;
    this._has_events = _Tracks.has_events(this.animation);
    this._own_mode = driven.callback_mode_process;
    this.loops = this.animation.loop_mode !== Animation.LOOP_NONE;
    const trips: float = this.animation.loop_mode === Animation.LOOP_PINGPONG ? 2.0 : 1.0;
    this.seconds = (trips * this.animation.length) / maxf(absf(this._speed), 0.001);
  }

  /** The animation that a mover plays: the one asked for, else the one that would play anyway, else the only one. */
  static choose(driven: AnimationPlayer, wanted: string): string {
    if (!wanted.is_empty()) return driven.has_animation(wanted) ? wanted : '';
    if (driven.has_animation(driven.autoplay)) return driven.autoplay;
    if (!Engine.is_editor_hint() && driven.has_animation(driven.assigned_animation)) return driven.assigned_animation;
    const names = driven.get_animation_list();
    names.erase('RESET');
    return names.size() === 1 ? names.get(0) : '';
  }

  take(): void {
    this.player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL;
    this.player.play(this._name, 0.0);
  }

  release(): void {
    if (is_instance_valid(this.player)) this.player.set('callback_mode_process', this._own_mode);
  }

  pose(at: float): void {
    if (!is_instance_valid(this.player) || !this.player.is_inside_tree()) return;
    if (this.player.assigned_animation !== this._name) this.player.play(this._name, 0.0);
    this.player.seek(this.position_at(at), true, true);
  }

  play(from: float, to: float): void {
    if (this._has_events && to > from && is_instance_valid(this.player)) {
      const step: float = this.position_at(to) - this.position_at(from);
      const is_returning = this.animation.loop_mode === Animation.LOOP_PINGPONG && step * this._speed < 0.0;
      if (step !== 0.0) {
        this.player.play(this._name, 0.0, is_returning ? -1.0 : 1.0);
        this.pose(from);
        this.player.advance(to - from);
      }
    }
    this.pose(to);
  }

  targets(): Node[] {
    const nodes: Node[] = [];
    if (!is_instance_valid(this.player)) return nodes;
    for (const track of range(this.animation.get_track_count())) {
      const node = _Level.track_target(this.player, this.animation, track);
      if (node !== null && _Tracks.effect_of(this.animation, track) === _Tracks.Effect.MOVES) nodes.append(node);
    }
    return nodes;
  }

  private position_at(at: float): float {
    const played: float = at * this._speed;
    if (!this.loops) return clampf(played, 0.0, this.animation.length);
    if (this.animation.loop_mode === Animation.LOOP_PINGPONG) return pingpong(played, this.animation.length);
    return fposmod(played, this.animation.length);
  }
}
