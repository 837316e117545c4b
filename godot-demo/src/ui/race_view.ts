import { GhostlineRacer } from '../../../sdk/src/data/ghostline_racer';
import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { GhostlineStanding } from '../../../sdk/src/data/ghostline_standing';
import { GhostlineClient } from '../../../sdk/src/nodes/ghostline_client';
import { GhostlineOverlay } from '../../../sdk/src/nodes/ghostline_overlay';
import { TouchControls } from '../input/touch_controls';
import { PogoGhost } from '../pogo/pogo_ghost';
import { Race } from '../race/race';
import { Announcer } from './announcer';
import { Hud } from './hud';
import { Menu } from './menu';
import { Palette } from './palette';
import { Widgets } from './widgets';

export namespace RaceView {
  export enum Phase {
    LOBBY,
    COUNTDOWN,
    RACING,
    FINISHED,
    RESULTS,
    FAILED,
  }
}

/** Turns the client's signals into screens. */
export class RaceView extends Control {
  leave_pressed = gd.signal();
  private _race: Race;
  private _client: GhostlineClient;
  private _hud: Hud = new Hud();
  private _touch: TouchControls = new TouchControls();
  private _announcer: Announcer = new Announcer();
  private _menu: Menu = new Menu();
  private _overlay: GhostlineOverlay = new GhostlineOverlay();
  private _phase: RaceView.Phase = RaceView.Phase.LOBBY;
  private _my_id: int = -1;
  private _racers: GhostlineRacer[] = [];
  /** In server time. */
  private _start_time: float = 0.0;
  private _clock_seconds: float = 0.0;

  constructor(race: Race) {
    this._race = race;
    this._client = race.client;
  }

  _ready(): void {
    Widgets.cover(this);
    for (const screen of [this._hud, this._touch, this._menu, this._announcer]) this.add_child(screen);
    // The announcer tells of trouble in the game's own style.
    this._overlay.show_notices = false;
    this.add_child(this._overlay);
    this._hud.respawn_pressed.connect(this._client.respawn);
    this._menu.ready_pressed.connect(this._on_ready_pressed);
    this._menu.retry_pressed.connect(this._client.join);
    this._menu.leave_pressed.connect(() => this.leave_pressed.emit());

    this._client.joined.connect(this._on_joined);
    this._client.lobby_changed.connect(this._on_lobby_changed);
    this._client.countdown_started.connect(this._on_countdown_started);
    this._client.race_started.connect(this._on_race_started);
    this._client.checkpoint_passed.connect(this._on_checkpoint_passed);
    this._client.checkpoint_missed.connect(this._warn_of_missed_gate);
    this._client.lap_completed.connect(this._on_lap_completed);
    this._client.standings_changed.connect((all: GhostlineStanding[]) => this._hud.show_standings(all, this._my_id));
    this._client.corrected.connect((reason: string) => this._announcer.warn(reason, 5.0));
    this._client.disqualified.connect(this._on_disqualified);
    this._client.finished.connect(this._on_finished);
    this._client.race_ended.connect(this._on_race_ended);
    this._client.ghost_added.connect(this._on_ghost_added);
    this._client.connection_changed.connect(this._on_connection_changed);
    this._client.failed.connect(this._on_failed);
    this._enter(RaceView.Phase.LOBBY);
    this._menu.show_connecting(this._race.options.server);
  }

  _process(_delta: float): void {
    const guide = this._race.guide;
    const race_seconds: float = this._client.get_server_time() - this._start_time;
    if (this._phase === RaceView.Phase.COUNTDOWN) {
      this._announcer.announce(str(maxi(ceili(-race_seconds), 1)), 1.0);
    } else if (this._phase === RaceView.Phase.RACING) {
      if (!guide.is_done()) this._clock_seconds = race_seconds;
      if (guide.has_overshot()) this._warn_of_missed_gate(guide.passed % guide.gates.size());
    }
    if (!this._hud.visible) return;
    const gate: int = guide.is_done() ? guide.gates.size() : (guide.passed % guide.gates.size()) + 1;
    this._hud.show_progress(
      this._clock_seconds,
      `Lap ${guide.lap()}/${guide.laps}   Gate ${gate}/${guide.gates.size()}`,
    );
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('leave')) this.leave_pressed.emit();
  }

  private _enter(phase: RaceView.Phase): void {
    this._phase = phase;
    this._hud.visible = phase >= RaceView.Phase.COUNTDOWN && phase <= RaceView.Phase.FINISHED;
    this._touch.visible = this._hud.visible && DisplayServer.is_touchscreen_available();
    this._menu.visible = !this._hud.visible;
    this._overlay.place = this._hud.visible ? GhostlineOverlay.Place.TOP_CENTER : GhostlineOverlay.Place.TOP_RIGHT;
    this._announcer.announce('', 0.0);
    this._announcer.warn('', 0.0);
  }

  private _on_joined(racer_id: int): void {
    this._my_id = racer_id;
  }

  private _on_lobby_changed(racers: GhostlineRacer[]): void {
    this._racers = racers;
    if (this._phase === RaceView.Phase.LOBBY) this._menu.show_lobby(this._client.room, racers);
  }

  private _on_ready_pressed(): void {
    this._client.set_ready(true);
    this._enter(RaceView.Phase.LOBBY);
    this._on_lobby_changed(this._racers);
  }

  private _show_connecting(): void {
    this._enter(RaceView.Phase.LOBBY);
    this._menu.show_connecting(this._client.server_url);
  }

  private _on_countdown_started(seconds: float): void {
    this._enter(RaceView.Phase.COUNTDOWN);
    this._start_time = this._client.get_server_time() + seconds;
    this._clock_seconds = 0.0;
    this._hud.clear_splits();
    this._race.level.camera.orbiting = false;
  }

  private _on_race_started(): void {
    this._enter(RaceView.Phase.RACING);
    this._announcer.announce('GO!', 0.8);
  }

  private _on_checkpoint_passed(index: int, time: float): void {
    this._hud.add_split(`Gate ${index + 1}`, time);
  }

  private _warn_of_missed_gate(index: int): void {
    this._announcer.warn(`You missed gate ${index + 1}. Go back through it, or respawn.`, 2.0);
  }

  private _on_lap_completed(lap: int, _time: float): void {
    if (lap === this._race.guide.laps - 1) this._announcer.announce('Last lap', 1.5);
  }

  private _on_finished(place: int, time: float): void {
    this._enter(RaceView.Phase.FINISHED);
    this._clock_seconds = time;
    this._announcer.announce(place === 1 ? 'You win!' : `Place ${place}`, INF);
  }

  private _on_disqualified(reason: string): void {
    this._enter(RaceView.Phase.FINISHED);
    this._announcer.announce('Disqualified', INF);
    this._announcer.warn(reason, INF);
  }

  private _on_race_ended(results: GhostlineResult[]): void {
    this._enter(RaceView.Phase.RESULTS);
    this._menu.show_results(results, this._my_id);
  }

  private _on_ghost_added(racer_id: int, ghost: Node): void {
    if (ghost instanceof PogoGhost) ghost.paint(Palette.of_ghost(racer_id));
  }

  private _on_connection_changed(state: GhostlineClient.Connection): void {
    if (state === GhostlineClient.Connection.CONNECTING) this._show_connecting();
    const is_down = state === GhostlineClient.Connection.RECONNECTING;
    this._announcer.warn('Reconnecting… Keep going: your gates still count.', is_down ? INF : 0.0);
  }

  private _on_failed(_code: GhostlineClient.Failure, message: string): void {
    this._enter(RaceView.Phase.FAILED);
    this._menu.show_failure(message);
  }
}
