import { _LaunchOptions } from '../scene/launch_options';
import { _Endpoint } from '../transport/endpoint';
import { _Protocol } from '../wire/protocol';
import { _Look } from './look';
import { _TapButton } from './tap_button';
import { _TesterSettings } from './tester_settings';

export namespace _SettingsForm {
  export const DEFAULT_PORT: int = 7480;
}

/** Lets a playtester change the server, the room, the name and the password. */
export class _SettingsForm extends VBoxContainer {
  /** The client has been told to join, and the settings are stored. */
  applied = gd.signal();
  private client: Node | null = null;
  private fields: Dictionary<string, LineEdit> = {};
  private problem: Label;

  constructor() {
    this.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    this.add_row('Server', 'server_url').virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_URL;
    this.add_row('Room', 'room');
    this.add_row('Name', 'player_name');
    this.add_row('Password', 'password').secret = true;
    this.problem = _Look.label(this, '', _Look.POOR);
    const buttons = _Look.stack(this, false);
    new _TapButton(buttons, 'Reset').tapped.connect(() => this.choose({}));
    const join = new _TapButton(buttons, 'Save and join');
    join.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    join.tapped.connect(this.submit);
  }

  /** It takes the keyboard only when it is tapped. */
  static add_field(parent: Node, field: LineEdit): void {
    field.focus_mode = Control.FOCUS_CLICK;
    field.custom_minimum_size = Vector2(0.0, _Look.TOUCH_SIZE);
    field.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    field.text_submitted.connect((_text: string) => field.release_focus());
    parent.add_child(field);
  }

  edit(edited: Node | null): void {
    this.client = edited;
    this.visible = edited !== null;
    this.complain('');
    if (edited === null) return;
    const launched = _LaunchOptions.given();
    for (const property of this.fields.keys()) {
      this.fields.get(property).text = str(edited.get(property));
      this.fields.get(property).editable = !launched.has(property);
    }
  }

  private add_row(title: string, property: string): LineEdit {
    const row = _Look.stack(this, false);
    const caption = _Look.label(row, title, _Look.MUTED);
    caption.size_flags_horizontal = Control.SIZE_FILL;
    caption.custom_minimum_size = Vector2(80.0, 0.0);
    const field = new LineEdit();
    _SettingsForm.add_field(row, field);
    this.fields.set(property, field);
    return field;
  }

  private submit(): void {
    const values: Dictionary<string, string> = {};
    for (const property of this.fields.keys()) {
      // A phone's keyboard adds a space. An emptied field goes back to the game's value.
      const typed: string = this.fields.get(property).text.strip_edges();
      if (typed === '' || !this.fields.get(property).editable) continue;
      if (property !== 'server_url' && typed.to_utf8_buffer().size() > _Protocol.MAX_NAME_BYTES) {
        this.complain(`A room, a name or a password takes at most ${_Protocol.MAX_NAME_BYTES} bytes. Shorten it.`);
        return;
      }
      values.set(property, typed);
    }
    if (values.has('server_url')) {
      const endpoint = new _Endpoint(_SettingsForm.as_url(values.get('server_url')), '', null);
      this.complain(endpoint.problem().replace(' (server_url)', ''));
      if (this.problem.visible) return;
      values.set('server_url', endpoint.url);
    }
    this.choose(values);
  }

  private choose(values: Dictionary<string, string>): void {
    if (!is_instance_valid(this.client) || this.client === null) return;
    const is_stored = new _TesterSettings().choose(this.client, values);
    this.client.call('join');
    if (is_stored) this.applied.emit();
    else this.complain('This device could not store the change, so it lasts only for this scene.');
  }

  private complain(text: string): void {
    this.problem.text = text;
    this.problem.visible = text !== '';
  }

  /** Spares a phone's keyboard the scheme and the usual port. */
  private static as_url(typed: string): string {
    if (typed.contains('/')) return typed;
    return typed.contains(':') ? `ws://${typed}` : `ws://${typed}:${_SettingsForm.DEFAULT_PORT}`;
  }
}
