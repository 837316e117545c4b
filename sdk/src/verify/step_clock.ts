import { _ServerClock } from '../clock/server_clock';

/** A server's clock that its owner sets, so that a race starts on the step that it chooses. The start is at 0. */
export class _StepClock extends _ServerClock {
  seconds: float = 0.0;

  time_at(_local: float): float {
    return this.seconds;
  }

  is_synced(): boolean {
    return true;
  }
}
