/** A button that also answers any finger, and a gamepad's lower face button, whatever the project's input settings. */
export class _HudButton extends Button {
  /** Godot has repeated the present touch as a click, just before it. */
  private is_clicked: boolean = false;

  constructor(parent: Node, variation: string = '') {
    this.theme_type_variation = variation;
    parent.add_child(this);
  }

  /** An empty title hides it. */
  offer(title: string, least_height: float): void {
    this.text = title;
    this.visible = title !== '';
    this.custom_minimum_size = Vector2(least_height, least_height);
  }

  _gui_input(event: InputEvent): void {
    if (!this.is_unknown_to_button(event)) return;
    this.accept_event();
    if (event.is_pressed() || event.is_canceled()) return;
    if (event instanceof InputEventScreenTouch && !Rect2(Vector2.ZERO, this.size).has_point(event.position)) return;
    this.pressed.emit();
  }

  private is_unknown_to_button(event: InputEvent): boolean {
    if (event instanceof InputEventJoypadButton)
      return event.button_index === JoyButton.JOY_BUTTON_A && !event.is_action('ui_accept');
    if (!(event instanceof InputEventScreenTouch) || event.device === InputEvent.DEVICE_ID_EMULATION) return false;
    if (event.pressed) this.is_clicked = this.is_pressed();
    return !this.is_clicked;
  }
}
