import { GhostlineRacer } from '../../../sdk/src/data/ghostline_racer';
import { GhostlineResult } from '../../../sdk/src/data/ghostline_result';
import { RacerTable } from './racer_table';
import { Widgets } from './widgets';

export namespace Menu {
  export const KEYS: string = 'Arrows, WASD or stick to ride. Hold Space or A for a big hop. R or Y to respawn.';
  export const TOUCH: string = 'Drag on the left to ride. Hold on the right for a big hop.';
  export const ROWS_SHOWN: int = 8;
}

/** The card that shows between races: lobby, results, or why the client gave up. */
export class Menu extends CenterContainer {
  ready_pressed = gd.signal();
  retry_pressed = gd.signal();
  leave_pressed = gd.signal();
  @onready private _card: Control = Widgets.card(this, 480.0);
  @onready private _title: Label = Widgets.label(this._card, '', 'Title');
  @onready private _body: Control = Widgets.column(this._card);
  @onready private _buttons: Control = Widgets.row(this._card);
  @onready private _go: Button = Widgets.button(this._buttons, '', this._on_go);
  private _has_failed: boolean = false;

  _ready(): void {
    Widgets.cover(this);
    this._title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS;
    Widgets.button(this._buttons, 'Leave', () => this.leave_pressed.emit(), 'Quiet');
  }

  show_connecting(server: string): void {
    this._open('Connecting…', '');
    Widgets.paragraph(this._body, server, 'Caption');
  }

  show_failure(message: string): void {
    this._open('Cannot race', 'Try again');
    this._has_failed = true;
    Widgets.paragraph(this._body, message);
  }

  show_lobby(room: string, racers: GhostlineRacer[]): void {
    const table = new RacerTable('');
    let action = 'Ready';
    for (const racer of racers) {
      if (racer.is_local && racer.ready) action = '';
      if (table.get_child_count() >= Menu.ROWS_SHOWN && !racer.is_local) continue;
      table.add_racer(0, racer.id, racer.name, this._status(racer), racer.is_local);
    }
    this._open(`Room ${room}`, action);
    this._body.add_child(table);
    const help = DisplayServer.is_touchscreen_available() ? Menu.TOUCH : Menu.KEYS;
    Widgets.paragraph(this._body, action === '' ? `The race starts when all are ready.\n${help}` : help, 'Caption');
  }

  show_results(results: GhostlineResult[], my_id: int): void {
    this._open('Results', 'Rematch');
    const table = new RacerTable('');
    this._body.add_child(table);
    for (const result of results) {
      const is_me = result.racer_id === my_id;
      if (table.get_child_count() >= Menu.ROWS_SHOWN && !is_me) continue;
      table.add_racer(result.place, result.racer_id, result.name, this._verdict(result), is_me);
      if (is_me && result.reason !== '') Widgets.paragraph(this._body, result.reason, 'Caption');
    }
  }

  /** An empty action leaves only the button that leaves. */
  private _open(title: string, action: string): void {
    const is_new_action = action !== '' && (action !== this._go.text || !this.visible);
    this.show();
    this._has_failed = false;
    this._title.text = title;
    Widgets.clear(this._body);
    this._go.text = action;
    this._go.visible = action !== '';
    if (is_new_action) this._go.grab_focus();
  }

  private _on_go(): void {
    if (this._has_failed) this.retry_pressed.emit();
    else this.ready_pressed.emit();
  }

  private _status(racer: GhostlineRacer): string {
    if (racer.away) return 'away';
    if (racer.bot) return 'bot';
    if (racer.watching) return 'races next time';
    return racer.ready ? 'ready' : 'not ready';
  }

  private _verdict(result: GhostlineResult): string {
    if (result.outcome === GhostlineResult.Outcome.FINISHED) return Widgets.clock(result.time);
    return result.outcome === GhostlineResult.Outcome.DISQUALIFIED ? 'disqualified' : 'did not finish';
  }
}
