import { Options } from '../race/options';
import { Widgets } from './widgets';

export namespace JoinScreen {
  export const SAVED_PATH: string = 'user://join.cfg';
  export const LOCAL_SERVER: string = 'ws://127.0.0.1:7480';
}

/** Asks for name, server, room and course, and remembers the answers. */
export class JoinScreen extends CenterContainer {
  submitted = gd.signal();
  course_changed = gd.signal();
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
    Widgets.label(card, 'Ghostline Pogo', 'Title');
    const saved = new ConfigFile();
    if (this._options.server === '') saved.load(JoinScreen.SAVED_PATH);
    const server = this._options.server === '' ? JoinScreen.LOCAL_SERVER : this._options.server;
    this._add_field(card, 'Name', this._name, str(saved.get_value('join', 'name', this._options.player_name)));
    this._add_field(card, 'Server', this._server, str(saved.get_value('join', 'server', server)));
    this._server.virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_URL;
    this._servers.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    this._captioned_row(card, '').add_child(this._servers);
    this.offer_server('This device', JoinScreen.LOCAL_SERVER);
    this._add_field(card, 'Room', this._room, str(saved.get_value('join', 'room', this._options.room)));
    this._add_courses(this._captioned_row(card, 'Course'));
    Widgets.button(card, 'Join', this._submit).grab_focus();
  }

  /** Adds a button that fills in a server's address. */
  offer_server(title: string, url: string): void {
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
    field.text_submitted.connect((_text: string) => this._submit());
    this._captioned_row(card, caption).add_child(field);
  }

  private _add_courses(row: Control): void {
    const group = new ButtonGroup();
    for (const course of Options.COURSES) {
      const button = Widgets.button(row, course.capitalize(), this._choose_course.bind(course), 'Quiet');
      button.toggle_mode = true;
      button.button_group = group;
      button.button_pressed = course === this._options.course;
    }
  }

  private _choose_course(course: string): void {
    this._options.course = course;
    this.course_changed.emit();
  }

  private _submit(): void {
    const address = this._server.text.strip_edges();
    this._options.server = address.contains('://') ? address : `ws://${address}`;
    this._options.player_name = this._name.text.strip_edges();
    this._options.room = this._room.text.strip_edges();
    const saved = new ConfigFile();
    saved.set_value('join', 'name', this._options.player_name);
    saved.set_value('join', 'server', this._options.server);
    saved.set_value('join', 'room', this._options.room);
    saved.save(JoinScreen.SAVED_PATH);
    this.submitted.emit();
  }
}
