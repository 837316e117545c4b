import { GhostlineServer } from '../../../sdk/src/data/ghostline_server';
import { GhostlineDiscovery } from '../../../sdk/src/nodes/ghostline_discovery';
import { Looks } from '../pogo/looks';
import { Options } from '../race/options';
import { Widgets } from './widgets';

export namespace JoinScreen {
  export const SAVED_PATH: string = 'user://join.cfg';
  export const LOCAL_SERVER: string = 'ws://127.0.0.1:7480';
  export const CUP_QUEUE: string = 'pogo-cup';
  export const SERVERS_SHOWN: int = 4;
  export const KEYS: string = 'Arrows or stick to ride. Hold Space or A for a big hop.';
  export const TOUCH: string = 'Drag on the left to ride. Hold the right for a big hop.';
}

/** Asks for name, server, room, course and look, and remembers the answers. */
export class JoinScreen extends CenterContainer {
  submitted = gd.signal();
  course_changed = gd.signal();
  look_changed = gd.signal();
  private _options: Options;
  private _name: LineEdit = new LineEdit();
  private _server: LineEdit = new LineEdit();
  private _room: LineEdit = new LineEdit();
  private _servers: HFlowContainer = new HFlowContainer();

  constructor(options: Options) {
    this._options = options;
  }

  _ready(): void {
    Widgets.cover(this);
    const card = Widgets.card(this, 500.0);
    Widgets.label(card, 'Ghostline Pogo', 'GhostlineHudTitle');
    const server = this._recall('server');
    this._add_field(card, 'Name', this._name, this._recall('player_name'));
    this._add_field(card, 'Server', this._server, server === '' ? JoinScreen.LOCAL_SERVER : server);
    this._server.virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_URL;
    this._servers.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    this._captioned_row(card, 'Nearby').add_child(this._servers);
    this._list_servers([]);
    this._add_field(card, 'Room', this._room, this._recall('room'));
    this._add_choices(this._captioned_row(card, 'Course'), Options.COURSES, this._options.course, this._choose_course);
    this._add_choices(this._captioned_row(card, 'Look'), Looks.SUITS.keys(), this._options.look, this._choose_look);
    const buttons = Widgets.row(card);
    Widgets.button(buttons, 'Join', this._join_room).grab_focus();
    Widgets.button(buttons, 'Quick cup', () => this._submit(true, false), 'GhostlineHudQuietButton');
    Widgets.button(buttons, 'Time trial', () => this._submit(false, true), 'GhostlineHudQuietButton');
    Widgets.paragraph(card, DisplayServer.is_touchscreen_available() ? JoinScreen.TOUCH : JoinScreen.KEYS, 'Caption');

    const discovery = new GhostlineDiscovery();
    discovery.servers_changed.connect(this._list_servers);
    this.add_child(discovery);
  }

  /** What was entered last time, unless the command line says otherwise. */
  private _recall(key: string): string {
    const given = str(this._options.get(key));
    const saved = new ConfigFile();
    if (given !== str(new Options().get(key)) || saved.load(JoinScreen.SAVED_PATH) !== 0) return given;
    return str(saved.get_value('join', key, given));
  }

  private _list_servers(servers: GhostlineServer[]): void {
    Widgets.clear(this._servers);
    for (const server of servers) {
      if (!server.compatible || this._servers.get_child_count() >= JoinScreen.SERVERS_SHOWN) continue;
      this._offer_server(server.name.left(18), server.url);
    }
    if (this._servers.get_child_count() === 0) Widgets.label(this._servers, 'Looking for servers…', 'Caption');
  }

  private _offer_server(title: string, url: string): void {
    const button = Widgets.button(this._servers, title, this._server.set_text.bind(url), 'Chip');
    button.size_flags_horizontal = Control.SIZE_SHRINK_BEGIN;
  }

  private _captioned_row(card: Control, caption: string): Control {
    const row = Widgets.row(card);
    Widgets.label(row, caption, 'Caption').custom_minimum_size = Vector2(70.0, 0.0);
    return row;
  }

  private _add_field(card: Control, caption: string, field: LineEdit, text: string): void {
    field.text = text;
    field.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    field.text_submitted.connect((_text: string) => this._join_room());
    this._captioned_row(card, caption).add_child(field);
  }

  private _add_choices(row: Control, choices: Array<unknown>, chosen: string, choose: (choice: string) => void): void {
    const group = new ButtonGroup();
    for (const choice of choices) {
      const button = Widgets.button(row, str(choice).capitalize(), choose.bind(str(choice)), 'Chip');
      button.toggle_mode = true;
      button.button_group = group;
      button.button_pressed = choice === chosen;
    }
  }

  private _choose_course(course: string): void {
    this._options.course = course;
    this.course_changed.emit();
  }

  private _choose_look(look: string): void {
    this._options.look = look;
    this.look_changed.emit();
  }

  private _join_room(): void {
    this._submit(false, false);
  }

  private _submit(is_cup: boolean, is_time_trial: boolean): void {
    this._options.queue = is_cup ? JoinScreen.CUP_QUEUE : '';
    this._options.cup = is_cup;
    this._options.time_trial = is_time_trial;
    const address = this._server.text.strip_edges();
    this._options.server = address.contains('://') ? address : `ws://${address}`;
    this._options.player_name = this._name.text.strip_edges();
    this._options.room = this._room.text.strip_edges();
    const saved = new ConfigFile();
    for (const key of ['player_name', 'server', 'room']) saved.set_value('join', key, this._options.get(key));
    saved.save(JoinScreen.SAVED_PATH);
    this.submitted.emit();
  }
}
