import { Palette } from '../ui/palette';
import { Widgets } from '../ui/widgets';
import { Actions } from './actions';

export namespace TouchControls {
  export const RADIUS: float = 70.0;
  export const NO_FINGER: int = -1;
}

/** A stick that appears under the left thumb, and a big-hop button under the right. */
export class TouchControls extends Control {
  private _stick_finger: int = TouchControls.NO_FINGER;
  private _hop_finger: int = TouchControls.NO_FINGER;
  private _stick_center: Vector2 = Vector2.ZERO;
  private _tilt: Vector2 = Vector2.ZERO;

  _ready(): void {
    Widgets.cover(this);
    this.visibility_changed.connect(this._let_go);
  }

  _input(event: InputEvent): void {
    if (!this.is_visible_in_tree()) return;
    if (event instanceof InputEventScreenDrag && event.index === this._stick_finger) {
      this._set_tilt(gd.ops.div(gd.ops.sub(event.position, this._stick_center), TouchControls.RADIUS));
    } else if (event instanceof InputEventScreenTouch) {
      if (event.pressed) this._put_down(event.index, event.position);
      else this._lift(event.index);
    }
  }

  _draw(): void {
    const home = Vector2(140.0, this.size.y - 120.0);
    const center = this._stick_finger === TouchControls.NO_FINGER ? home : this._stick_center;
    this._draw_pad(center, Color(Palette.INK, 0.35));
    const knob = gd.ops.add(center, gd.ops.mul(this._tilt.limit_length(), TouchControls.RADIUS));
    this.draw_circle(knob, 30.0, Color(Palette.PAPER, 0.9), true, -1.0, true);

    const button = Vector2(this.size.x - home.x, home.y);
    const is_held = this._hop_finger !== TouchControls.NO_FINGER;
    this._draw_pad(button, is_held ? Color(Palette.GOLD, 0.8) : Color(Palette.INK, 0.35));
    const font = this.get_theme_default_font();
    const corner = gd.ops.add(button, Vector2(-TouchControls.RADIUS, 8.0));
    const centered = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER;
    if (font !== null) this.draw_string(font, corner, 'BIG HOP', centered, 2.0 * TouchControls.RADIUS, 22);
  }

  private _draw_pad(center: Vector2, fill: Color): void {
    this.draw_circle(center, TouchControls.RADIUS, fill);
    this.draw_circle(center, TouchControls.RADIUS, Color(Palette.PAPER, 0.8), false, 2.0, true);
  }

  private _put_down(finger: int, point: Vector2): void {
    // The top of the screen belongs to the buttons there.
    if (point.y < this.size.y * 0.3) return;
    if (point.x < this.size.x * 0.5) {
      this._stick_finger = finger;
      this._stick_center = point;
    } else {
      this._hop_finger = finger;
      Input.action_press('big_hop');
    }
    this.queue_redraw();
  }

  private _lift(finger: int): void {
    if (finger === TouchControls.NO_FINGER) return;
    if (finger === this._stick_finger) {
      this._stick_finger = TouchControls.NO_FINGER;
      this._set_tilt(Vector2.ZERO);
    } else if (finger === this._hop_finger) {
      this._hop_finger = TouchControls.NO_FINGER;
      Input.action_release('big_hop');
      this.queue_redraw();
    }
  }

  private _let_go(): void {
    this._lift(this._stick_finger);
    this._lift(this._hop_finger);
  }

  /** Each axis is clamped alone, so that steering costs no speed. */
  private _set_tilt(tilt: Vector2): void {
    this._tilt = tilt.clampf(-1.0, 1.0);
    Actions.push('steer_left', 'steer_right', this._tilt.x);
    Actions.push('accelerate', 'brake', this._tilt.y);
    this.queue_redraw();
  }
}
