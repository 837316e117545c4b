import { _Link } from '../link/link';
import { _Words } from './words';

export namespace _Notice {
  export const CORRECTION_SECONDS: float = 8.0;
  export const RECONNECTING: string = 'Reconnecting… Keep going: your gates still count.';
}

/** The one piece of trouble that the player should know of now. */
export class _Notice extends RefCounted {
  /** The last one told, which the card keeps showing. */
  latest: string = '';
  private cause: string = '';
  private until: float = 0.0;

  /** Takes a signal of the client, and its sentence. */
  hear(signal_name: string, sentence: string): void {
    if (signal_name === 'corrected') this.tell(signal_name, sentence, _Notice.CORRECTION_SECONDS);
    else if (['checkpoint_missed', 'disqualified', 'failed'].has(signal_name)) this.tell(signal_name, sentence, INF);
    else if (['joined', 'countdown_started', 'race_ended'].has(signal_name)) {
      // A reloaded scene hears `joined` again, in the same race.
      if (signal_name !== 'joined' || this.cause === 'failed') this.until = 0.0;
    } else if (signal_name === 'checkpoint_passed' && this.cause === 'checkpoint_missed') this.until = 0.0;
  }

  dismiss(): void {
    this.until = 0.0;
  }

  text_for(quality: _Words.Quality, now: float): string {
    if (quality === _Words.Quality.RECONNECTING) return _Notice.RECONNECTING;
    return now < this.until ? this.latest : '';
  }

  private tell(signal_name: string, sentence: string, seconds: float): void {
    this.cause = signal_name;
    this.latest = sentence;
    this.until = _Link.local_time() + seconds;
  }
}
