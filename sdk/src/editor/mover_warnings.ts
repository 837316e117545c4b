import { _Level } from '../course/level';
import { _AnimationDriver } from '../course/movers/animation_driver';
import { _Driver } from '../course/movers/driver';
import { _MoverSetup } from '../course/movers/mover_setup';
import { _PathDriver } from '../course/movers/path_driver';
import { GhostlineMover } from '../nodes/ghostline_mover';

/** What is wrong with a scene's moving parts. It only looks, and moves nothing. */
@tool
export class _MoverWarnings extends RefCounted {
  static of(mover: GhostlineMover): string[] {
    const driver = _MoverSetup.make_driver(mover);
    const found: string[] = [_MoverWarnings.of_driving_node(mover, driver)];
    for (const target of driver.targets()) {
      if (_Level.is_dynamic(target) && !_Level.is_character(target)) {
        found.append(
          `"${target.name}" is moved by physics, which a mover cannot time. Make it an ${_MoverWarnings.animatable(target)}.`,
        );
      }
    }
    for (const node of _MoverSetup.moved_nodes(driver)) {
      if (!_Level.is_body(node) || _Level.is_animatable(node) || _Level.is_character(node)) continue;
      found.append(
        `"${node.name}" is static, so it will not carry or push a racer. Use an ${_MoverWarnings.animatable(node)}.`,
      );
    }
    return found;
  }

  /** Autoplaying animations that move a body and have no mover. */
  static of_untimed_parts(course: Node): string[] {
    const found: string[] = [];
    const timed: Dictionary = {};
    for (const mover of _Level.members(course, _Level.MOVERS))
      timed.set(_MoverSetup.driving_node(mover as GhostlineMover), true);
    const scene = course.owner === null ? course : course.owner;
    for (const player of scene.find_children('*', 'AnimationPlayer', true, false) as AnimationPlayer[]) {
      if (timed.has(player) || !player.has_animation(player.autoplay)) continue;
      for (const node of _MoverSetup.moved_nodes(new _AnimationDriver(player, player.autoplay))) {
        if (!_Level.is_body(node)) continue;
        found.append(
          `Each racer will meet "${scene.get_path_to(node)}" in another place. Add a GhostlineMover beside its AnimationPlayer.`,
        );
        break;
      }
    }
    return found;
  }

  private static animatable(node: Node): string {
    return node instanceof Node2D ? 'AnimatableBody2D' : 'AnimatableBody3D';
  }

  private static of_driving_node(mover: GhostlineMover, driver: _Driver): string {
    const node = _MoverSetup.driving_node(mover);
    if (node === null) return _MoverWarnings.of_script(mover);
    if (driver instanceof _AnimationDriver) return _MoverWarnings.of_animation(driver);
    if (node instanceof AnimationPlayer) {
      return `It is not clear what "${node.name}" should play. Set "animation" to one of its animations: ${', '.join(node.get_animation_list())}.`;
    }
    if (!_MoverSetup.is_follower(node)) {
      return `"${node.name}" cannot drive a mover. Set "driver" to an AnimationPlayer or a PathFollow, or clear it and connect pose_requested.`;
    }
    if (_PathDriver.length_of(node) === 0.0)
      return `"${node.name}" has no path. Put it under a Path whose curve has two points or more.`;
    return mover.period_seconds > 0.0 ? '' : 'The path has no pace yet, and takes 10 s. Set "period_seconds".';
  }

  /** A script may connect the signal only when the game runs. */
  private static of_script(mover: GhostlineMover): string {
    const parent: Node | null = mover.get_parent();
    const has_script = parent !== null && parent.get_script() !== null;
    if (!has_script && mover.pose_requested.get_connections().is_empty()) {
      return 'Nothing drives this mover. Set "driver" to an AnimationPlayer or a PathFollow, or connect pose_requested to a script.';
    }
    if (mover.period_seconds > 0.0) return '';
    return 'The referee cannot tell where this part is. Set "period_seconds" to the time after which its movement repeats.';
  }

  private static of_animation(driver: _AnimationDriver): string {
    const animation = driver.animation;
    if (animation.loop_mode !== Animation.LOOP_LINEAR) return '';
    for (const track of range(animation.get_track_count())) {
      const last: int = animation.track_get_key_count(track) - 1;
      const is_position =
        animation.track_get_type(track) === Animation.TYPE_POSITION_3D ||
        String(animation.track_get_path(track)).ends_with(':position');
      if (!is_position || last < 1 || animation.track_get_type(track) === Animation.TYPE_BEZIER) continue;
      const way_back: float =
        animation.length - animation.track_get_key_time(track, last) + animation.track_get_key_time(track, 0);
      if (
        way_back > 0.001 ||
        str(animation.track_get_key_value(track, 0)) === str(animation.track_get_key_value(track, last))
      )
        continue;
      return 'The animation ends in another place than it starts, so the part jumps and drops its rider. Make the last key equal the first, or loop it as ping-pong.';
    }
    return '';
  }
}
