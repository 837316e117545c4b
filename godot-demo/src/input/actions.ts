/** Presses input actions from code. */
export class Actions extends RefCounted {
  /** Sets an axis, from -1 to 1. */
  static push(negative: string, positive: string, amount: float): void {
    Actions.hold(negative, -amount);
    Actions.hold(positive, amount);
  }

  static hold(action: string, strength: float): void {
    if (strength > 0.0) Input.action_press(action, strength);
    else Input.action_release(action);
  }
}
