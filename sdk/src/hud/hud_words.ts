import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineStanding } from '../data/ghostline_standing';
import { _NameLabel } from '../ghosts/look/name_label';

/** The HUD's texts. Each goes through `say`, and docs/hud.md lists them for translators. A player's text never does. */
export class _HudWords extends RefCounted {
  static say(english: string, values: Dictionary<string, unknown> = {}): string {
    return str(TranslationServer.translate(english)).format(values);
  }

  /** A player's text as one short line. */
  static plain(text: string): string {
    return _NameLabel.text_for(text, false);
  }

  /** 61.204 is "1:01.20". */
  static clock(seconds: float): string {
    const hundredths: int = maxi(roundi(seconds * 100.0), 0);
    const whole: int = floori(hundredths / 100.0);
    return `${floori(whole / 60.0)}:${str(whole % 60).pad_zeros(2)}.${str(hundredths % 100).pad_zeros(2)}`;
  }

  static class_title(racer_class: string): string {
    return racer_class === '' ? _HudWords.say('Standard') : str(TranslationServer.translate(racer_class));
  }

  static status_of(racer: GhostlineRacer): string {
    if (racer.away) return _HudWords.say('away');
    if (racer.spectator) return _HudWords.say('spectator');
    if (racer.loading) return _HudWords.say('loading');
    if (racer.bot) return _HudWords.say('bot');
    return racer.ready ? _HudWords.say('ready') : _HudWords.say('not ready');
  }

  static gap_of(standing: GhostlineStanding): string {
    const outcome = standing.outcome;
    if (outcome === GhostlineResult.Outcome.DNF || outcome === GhostlineResult.Outcome.DISQUALIFIED)
      return _HudWords.say('out');
    if (outcome === GhostlineResult.Outcome.FINISHED) return _HudWords.say('finished');
    return standing.gap_seconds === 0.0 ? '' : `+${str(snappedf(standing.gap_seconds, 0.1)).pad_decimals(1)}`;
  }

  static verdict_of(result: GhostlineResult): string {
    if (result.outcome === GhostlineResult.Outcome.FINISHED) return _HudWords.clock(result.time);
    if (result.outcome === GhostlineResult.Outcome.RACING) return _HudWords.say('no signal');
    if (result.outcome === GhostlineResult.Outcome.DISQUALIFIED) return _HudWords.say('disqualified');
    return _HudWords.say('did not finish');
  }
}
