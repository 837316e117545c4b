import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';
import { _GameData } from '../wire/game_data';
import { _Protocol } from '../wire/protocol';

/** Keeps the server told of this player's data and class, which the game may change at any time. */
export class _OwnProfile extends RefCounted {
  private link: _Link;
  private json: string;
  private sent_class: string;
  /** Of the data as it was last seen, since a game may change its dictionary in place. */
  private seen_hash: int = -1;

  /** The `hello` has told the first. */
  constructor(seat: _Link) {
    this.link = seat;
    this.json = seat.hello.player_data;
    this.sent_class = seat.hello.racer_class;
  }

  static packed(data: Dictionary): _GameData {
    const sent = new _GameData(data, 'player_data');
    if (data.is_empty()) sent.json = '';
    return sent;
  }

  /** Why a racer cannot pick this class on the course with this outline, or "". */
  static class_problem(racer_class: string, outline: Dictionary): string {
    const names = PackedStringArray();
    for (const each of outline.get('classes', []) as Dictionary[]) names.append(each.get('name') as string);
    if (racer_class === '' || names.has(racer_class)) return '';
    const choice: string = names.is_empty()
      ? 'Add it to "classes" on the GhostlineCourse'
      : `Choose from ${', '.join(names)}`;
    return `The course has no class "${racer_class}". ${choice}, or leave racer_class empty.`;
  }

  /** Due before the server's messages are handled, so that a class arrives ahead of the answer to a countdown. */
  tell(data: Dictionary, racer_class: string, outline: Dictionary, is_between_races: boolean): void {
    const is_new_class: boolean = is_between_races && racer_class !== this.sent_class;
    const is_new_data: boolean = data.hash() !== this.seen_hash;
    if (!is_new_class && !is_new_data) return;
    const before: string = this.json;
    if (is_new_data) this.take_data(data);
    if (is_new_class) {
      this.sent_class = racer_class;
      const problem: string = _OwnProfile.class_problem(racer_class, outline);
      if (problem !== '') push_warning(`Ghostline: ${problem} The racer is judged by the course's own tuning.`);
    }
    if (is_new_class || this.json !== before)
      this.link.send(new _ClientMessages.Profile(this.json, this.sent_class.left(_Protocol.MAX_CLASS_NAME_LENGTH)));
  }

  private take_data(data: Dictionary): void {
    this.seen_hash = data.hash();
    const sent = _OwnProfile.packed(data);
    if (sent.problem === '') this.json = sent.json;
    else push_warning(`Ghostline: ${sent.problem} The room keeps the data that it has.`);
  }
}
