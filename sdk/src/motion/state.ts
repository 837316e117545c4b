/** Where a racer is at one sim, in metres with Y up. It is all that a client can say about its race. */
export class _State extends RefCounted {
  /** Seconds of physics that the sender has run since the start. */
  sim: float = 0.0;
  /** Seconds by which sim trails the race clock. */
  lag: float = 0.0;
  position: Vector3 = Vector3.ZERO;
  /** The last physics step's movement over its length, in metres a second. */
  velocity: Vector3 = Vector3.ZERO;
  rotation: Quaternion = Quaternion.IDENTITY;
  /** The racer touched a floor, wall or ceiling in some step since the previous state. */
  grounded: boolean = false;
  /** The racer stays here until the next state. */
  resting: boolean = false;
  /** Respawns, corrections and teleports so far. The wire keeps it modulo 4. */
  cuts: int = 0;
  /** The number of the last correction carried out. */
  correction: int = 0;
  racer_state: int = 0;
  /** The game's name for the move in use, or empty. Only the referee gets it. */
  move_name: string = '';
  /** The mover ridden, or -1. The next two are the racer's pose in its frame. */
  mover_index: int = -1;
  mover_position: Vector3 = Vector3.ZERO;
  mover_rotation: Quaternion = Quaternion.IDENTITY;
  /** The racer's radius and its reach below and above its origin from now on, or zero for no change. */
  body: Vector3 = Vector3.ZERO;
  /** The game has stopped the racer in its own goal. */
  at_goal: boolean = false;
  /** The game's synced properties. Empty when the state carries none. */
  game_values: PackedByteArray = PackedByteArray();
}
