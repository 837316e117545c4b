import { GhostlineResult } from '../data/ghostline_result';
import { _HudModel } from './hud_model';
import { _HudRow } from './hud_row';
import { _HudWords } from './hud_words';

export namespace _HudPage {
  /** What the card's main button does. */
  export enum Action {
    NONE,
    READY,
    NOT_READY,
    DISMISS,
    REMATCH,
    RETRY,
  }
}

/** What the card says between races. */
export class _HudPage extends RefCounted {
  title: string = '';
  heading: _HudRow.Line | null = null;
  lines: _HudRow.Line[] = [];
  has_places: boolean = false;
  caption: string = '';
  action: _HudPage.Action = _HudPage.Action.NONE;
  can_start: boolean = false;

  /** `doubted_id` is the racer whose removal the host is asked to confirm. */
  constructor(model: _HudModel, doubted_id: int) {
    const screen = model.screen();
    if (screen === _HudModel.Screen.CONNECTING) this.title = _HudWords.say('Connecting…');
    else if (screen === _HudModel.Screen.LOBBY) this.write_lobby(model, doubted_id);
    else if (screen === _HudModel.Screen.RESULTS) this.write_results(model);
    else {
      this.title = _HudWords.say('Cannot race');
      this.caption = model.failure;
      this.action = _HudPage.Action.RETRY;
    }
  }

  action_title(): string {
    switch (this.action) {
      case _HudPage.Action.READY:
        return _HudWords.say('Ready');
      case _HudPage.Action.NOT_READY:
        return _HudWords.say('Not ready');
      case _HudPage.Action.DISMISS:
        return _HudWords.say('Continue');
      case _HudPage.Action.REMATCH:
        return _HudWords.say('Next race');
      case _HudPage.Action.RETRY:
        return _HudWords.say('Try again');
    }
    return '';
  }

  private write_lobby(model: _HudModel, doubted_id: int): void {
    const room = model.room;
    const own = model.own_racer();
    const is_host: boolean = room.host_id === model.own_id();
    // Quick match makes up its rooms' names.
    const is_named: boolean = room.queue === '' && room.name !== '' && room.name !== 'default';
    this.title = is_named ? _HudWords.plain(room.name) : _HudWords.say('Lobby');
    let is_loading: boolean = false;
    let present: int = room.players;
    for (const racer of model.racers()) {
      const line = new _HudRow.Line(_HudWords.plain(racer.name), _HudWords.status_of(racer));
      const details = PackedStringArray();
      if (racer.racer_class !== '') details.append(_HudWords.class_title(racer.racer_class));
      if (racer.id === room.host_id) details.append(_HudWords.say('host'));
      line.detail = ', '.join(details);
      line.racer_id = racer.id;
      line.is_own = racer.is_local;
      if (is_host && !racer.is_local && !racer.bot)
        line.action = racer.id === doubted_id ? _HudWords.say('Sure?') : _HudWords.say('Remove');
      this.lines.append(line);
      if (racer.away && !racer.bot && !racer.spectator) present -= 1;
      is_loading = is_loading || (racer.loading && !racer.spectator);
    }
    const missing: int = room.min_players - present;
    this.can_start = is_host && (room.host_starts || missing > 0);
    if (!own.spectator && own.id > 0 && !model.is_auto_ready)
      this.action = own.ready ? _HudPage.Action.NOT_READY : _HudPage.Action.READY;
    if (is_loading) this.caption = _HudWords.say('Waiting for the course to load.');
    else if (missing > 0 && room.host_id > 0)
      this.caption = _HudWords.say('Waiting for {count} more.', { count: missing });
    else if (room.host_starts) this.caption = _HudWords.say('The host starts the race.');
    else this.caption = _HudWords.say('The race starts when all are ready.');
  }

  private write_results(model: _HudModel): void {
    this.title = model.is_provisional ? _HudWords.say('Results so far') : _HudWords.say('Results');
    this.has_places = true;
    const classes: string[] = [];
    let has_laps: boolean = false;
    for (const result of model.results) {
      if (!classes.has(result.racer_class)) classes.append(result.racer_class);
      has_laps = has_laps || (result.best_lap > 0.0 && model.laps > 1);
      if (result.racer_id === model.own_id()) this.caption = `${model.praise} ${result.reason}`.strip_edges();
    }
    if (has_laps) {
      this.heading = new _HudRow.Line('', _HudWords.say('Time'));
      this.heading.detail = _HudWords.say('Best lap');
      this.heading.is_heading = true;
    }
    for (const racer_class of classes) {
      const class_line = new _HudRow.Line(_HudWords.class_title(racer_class), '');
      class_line.is_heading = true;
      if (classes.size() > 1) this.lines.append(class_line);
      for (const result of model.results) {
        if (result.racer_class === racer_class) this.add_result(result, model.own_id(), has_laps);
      }
    }
    if (model.is_provisional) this.caption = _HudWords.say('Waiting for racers who have lost their connection.');
    else if (model.is_auto_ready || model.own_racer().spectator) this.action = _HudPage.Action.DISMISS;
    else this.action = _HudPage.Action.REMATCH;
  }

  private add_result(result: GhostlineResult, own_id: int, has_laps: boolean): void {
    const line = new _HudRow.Line(_HudWords.plain(result.name), _HudWords.verdict_of(result));
    line.place = result.place > 0 ? str(result.place) : '';
    line.is_own = result.racer_id === own_id;
    if (has_laps && result.place > 0) line.detail = _HudWords.clock(result.best_lap);
    this.lines.append(line);
  }
}
