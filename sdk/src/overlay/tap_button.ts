import { _Look } from './look';

/** A large button that never takes the focus, and answers any finger: the first is usually steering. */
export class _TapButton extends Button {
  tapped = gd.signal();
  private pressed_at: Vector2 = Vector2.ZERO;

  constructor(parent: Node, title: string) {
    this.text = title;
    this.focus_mode = Control.FOCUS_NONE;
    this.custom_minimum_size = Vector2(_Look.TOUCH_SIZE, _Look.TOUCH_SIZE);
    parent.add_child(this);
  }

  _gui_input(event: InputEvent): void {
    // Godot repeats a touch as a click, or a click as a touch.
    if (event.device === InputEvent.DEVICE_ID_EMULATION || event.is_canceled()) return;
    const is_click = event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    if (!(is_click || event instanceof InputEventScreenTouch)) return;
    const point = event.get('position') as Vector2;
    if (event.is_pressed()) this.pressed_at = point;
    else if (point.distance_to(this.pressed_at) < _Look.TOUCH_SIZE) this.tapped.emit();
  }
}
