import { GhostlineStats } from '../data/ghostline_stats';
import { _Session } from '../session/session';

export namespace _Words {
  export const FAIR_ROUND_TRIP_SECONDS: float = 0.15;
  export const POOR_ROUND_TRIP_SECONDS: float = 0.4;
  /** Acknowledgements ride on pongs, so a perfect link has a backlog of up to half a second. */
  export const FAIR_BACKLOG_SECONDS: float = 1.2;
  export const POOR_BACKLOG_SECONDS: float = 2.0;

  export enum Quality {
    OFFLINE,
    CONNECTING,
    RECONNECTING,
    POOR,
    FAIR,
    GOOD,
  }
}

/** The link and the client's signals in plain words. */
export class _Words extends RefCounted {
  static quality_of(connection: int, stats: GhostlineStats): _Words.Quality {
    if (connection === _Session.Connection.OFFLINE) return _Words.Quality.OFFLINE;
    if (connection === _Session.Connection.CONNECTING) return _Words.Quality.CONNECTING;
    if (connection === _Session.Connection.RECONNECTING) return _Words.Quality.RECONNECTING;
    const trip: float = stats.round_trip_seconds;
    const backlog: float = stats.backlog_seconds;
    if (trip > _Words.POOR_ROUND_TRIP_SECONDS || backlog > _Words.POOR_BACKLOG_SECONDS) return _Words.Quality.POOR;
    if (trip > _Words.FAIR_ROUND_TRIP_SECONDS || backlog > _Words.FAIR_BACKLOG_SECONDS) return _Words.Quality.FAIR;
    return _Words.Quality.GOOD;
  }

  static name_of(quality: _Words.Quality): string {
    const names: string[] = ['Offline', 'Connecting…', 'Reconnecting…', 'Poor', 'Fair', 'Good'];
    return names[quality];
  }

  static milliseconds(seconds: float): string {
    return is_finite(seconds) ? `${roundi(seconds * 1000.0)} ms` : '–';
  }

  /** One of the client's signals as a sentence, or "" for one not worth logging. It names no other player. */
  static sentence(signal_name: string, values: unknown[]): string {
    const first: string = values.is_empty() ? '' : str(values[0]);
    switch (signal_name) {
      case 'joined':
        return `Joined as racer ${first}.`;
      case 'connection_changed':
        return str(['Offline.', 'Connecting.', 'Connected.', 'Reconnecting.'][values[0] as int]);
      case 'countdown_started':
        return `The race starts in ${_Words.seconds(values[0])}.`;
      case 'race_started':
        return 'The race started.';
      case 'checkpoint_passed':
        return `Passed gate ${(values[0] as int) + 1} at ${_Words.seconds(values[1])}.`;
      case 'checkpoint_missed':
        return `You missed gate ${(values[0] as int) + 1}. Go back through it.`;
      case 'lap_completed':
        return `Completed lap ${first} at ${_Words.seconds(values[1])}.`;
      case 'corrected':
        return `Sent back to your checkpoint. ${first}`;
      case 'disqualified':
        return `Disqualified. ${first}`;
      case 'finished':
        return `Finished in place ${first} at ${_Words.seconds(values[1])}.`;
      case 'race_ended':
        return 'The race ended.';
      case 'event_received':
        return `The server sent "${first}".`;
      case 'failed':
        return `Not connected. ${str(values[1])}`;
    }
    return '';
  }

  private static seconds(value: unknown): string {
    return `${str(snappedf(value as float, 0.01)).pad_decimals(2)} s`;
  }
}
