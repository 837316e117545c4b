import { _HudModel } from '../hud/hud_model';
import { _HudPage } from '../hud/hud_page';
import { _HudView } from '../hud/hud_view';
import { _Link } from '../link/link';
import { _Finder } from '../scene/finder';
import { GhostlineClient } from './ghostline_client';

/**
 * A race's screens in one node: lobby, countdown, standings, splits and results.
 *
 * Add it anywhere in a scene that has a [GhostlineClient], or as an autoload. It takes the game's [Theme] and
 * translations, fits itself to the screen, and works by touch, mouse, keys and gamepad.
 */
@icon('../icons/hud.svg')
export class GhostlineHud extends CanvasLayer {
  /** The player wants to leave. The Leave button shows only while this is connected, and the game does the leaving. */
  leave_pressed = gd.signal();

  /** The client to show. If unset, the nearest one in the tree is used. */
  @exports client: GhostlineClient | null = null;
  /** If unset, it is the theme of the nearest [Control] above this node, or else the project's. */
  @exports theme: Theme | null = null;
  /** An input action that respawns the racer in a race. With one, the HUD also shows a Respawn button. */
  @exports respawn_action: string = '';

  // Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
  private _model: _HudModel = new _HudModel();
  private _view: _HudView = this._make_view();
  private _followed: GhostlineClient | null = null;
  private _given_theme: Theme | null = null;

  /** Shows a line of the game's own at the foot of the screen, as plain text. */
  show_notice(text: string, seconds: float = 4.0): void {
    this._model.warn(text, _Link.local_time() + seconds);
  }

  private _make_view(): _HudView {
    const view = new _HudView();
    view.card.main.pressed.connect(this._on_main_pressed);
    view.card.start.pressed.connect(this._ask.bind('start_race', []));
    view.card.removal_asked.connect((racer_id: int) => this._ask('kick', [racer_id]));
    view.card.leave.pressed.connect(() => this.leave_pressed.emit());
    view.race.respawn.pressed.connect(this._ask.bind('respawn', []));
    view.input_left_over.connect(this._on_input);
    this.add_child(view, false, Node.INTERNAL_MODE_BACK);
    this.tree_entered.connect(this._on_entered);
    this.tree_exiting.connect(this._on_exiting);
    return view;
  }

  private _on_entered(): void {
    this.get_tree().process_frame.connect(this._on_frame);
    // A client that fails at once does so before the first frame.
    this.get_tree().node_added.connect(this._on_node_added);
    this._find_client();
    this._take_theme();
  }

  private _on_exiting(): void {
    this.get_tree().process_frame.disconnect(this._on_frame);
    this.get_tree().node_added.disconnect(this._on_node_added);
    this._follow(null);
  }

  private _on_node_added(node: Node): void {
    if (node instanceof GhostlineClient) this._find_client();
  }

  private _find_client(): void {
    if (is_instance_valid(this.client)) this._follow(this.client);
    else this._follow(_Finder.nearest(this, _Finder.CLIENTS) as GhostlineClient | null);
  }

  private _follow(next: GhostlineClient | null): void {
    if (!is_instance_valid(this._followed)) this._followed = null;
    if (next === this._followed) return;
    if (this._followed !== null) this._followed._logged.disconnect(this._hear);
    this._followed = next;
    if (next !== null) next._logged.connect(this._hear);
    this._model.failure = '';
    this._view.outdate();
  }

  private _take_theme(): void {
    this._given_theme = this.theme;
    let found: Theme | null = this.theme;
    let above: Node | null = this.get_parent();
    while (found === null && above !== null) {
      if (above instanceof Control || above instanceof Window) found = above.get('theme') as Theme | null;
      above = above.get_parent();
    }
    this._view.theme = found;
  }

  private _hear(signal_name: string, values: unknown[]): void {
    this._model.hear(signal_name, values, _Link.local_time());
    this._view.outdate();
  }

  private _on_frame(): void {
    if (!this.is_inside_tree()) return;
    const is_given: boolean = is_instance_valid(this.client);
    if (!is_instance_valid(this._followed) || (is_given && this.client !== this._followed)) this._find_client();
    if (this.theme !== this._given_theme) this._take_theme();
    const shown = this._followed;
    this._model.session = shown === null ? null : shown._session();
    if (shown !== null && this._view.is_outdated()) this._read_settings(shown);
    if (this.visible) this._view.update(this._model, _Link.local_time());
  }

  private _read_settings(shown: GhostlineClient): void {
    const model = this._model;
    model.room = shown.get_room();
    if (is_instance_valid(shown.course) && shown.course !== null && model.results.is_empty())
      model.laps = shown.course.laps;
    model.is_auto_ready = shown.auto_ready;
    model.can_leave = this.has_connections('leave_pressed');
    model.can_respawn = this.respawn_action !== '';
    this._view.is_under_overlay = this.get_tree().has_group(_Finder.OVERLAYS);
  }

  private _on_input(event: InputEvent): void {
    if (this.respawn_action === '' || !this._model.is_racing()) return;
    if (!InputMap.has_action(this.respawn_action)) {
      push_warning(
        `Ghostline: respawn_action is "${this.respawn_action}", which is not in the Input Map. Add it there.`,
      );
      this.respawn_action = '';
    } else if (event.is_action_pressed(this.respawn_action)) this._ask('respawn', []);
  }

  private _on_main_pressed(): void {
    const action = this._view.card.action;
    if (action === _HudPage.Action.RETRY) this._ask('join', []);
    else if (action !== _HudPage.Action.DISMISS) this._ask('set_ready', [action !== _HudPage.Action.NOT_READY]);
    if (action === _HudPage.Action.DISMISS || action === _HudPage.Action.REMATCH) this._model.clear();
    this._view.outdate();
  }

  private _ask(method: string, values: unknown[]): void {
    if (is_instance_valid(this._followed)) (this._followed as GhostlineClient).callv(method, values);
  }
}
