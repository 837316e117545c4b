import { GhostlineRoom } from '../data/ghostline_room';
import { _Link } from '../link/link';
import { _Room } from '../session/room';
import { _Protocol } from '../wire/protocol';
import { _ServerMessages } from '../wire/server_messages';
import { _JoinRequest } from './join_request';

/** Asks a server for its public rooms, on a connection of its own that takes no seat. */
export class _RoomLister extends RefCounted {
  private client: Node;
  private tree: SceneTree | null = null;
  private link: _Link | null = null;
  private is_answered: boolean = false;

  constructor(owner: Node) {
    this.client = owner;
  }

  /** A question that is still open gets no answer. */
  ask(request: _JoinRequest): void {
    this.hang_up();
    request.hello.purpose = _Protocol.Purpose.LIST;
    request.hello.required.append('rooms');
    let problem: string = request.endpoint.problem();
    if (problem === '') problem = request.size_problem();
    this.is_answered = false;
    if (problem !== '') {
      this.answer.call_deferred(null, problem);
      return;
    }
    this.link = new _Link(request.endpoint, request.hello);
    this.tree = this.client.get_tree();
    this.tree.process_frame.connect(this.poll);
  }

  private poll(): void {
    const link = this.link;
    if (link === null) return;
    link.poll();
    const list = gd.as(link.inbox.pop_front(), _ServerMessages.RoomList);
    if (list !== null) link.leave();
    const is_closed: boolean = link.state === _Link.State.CLOSED;
    if (is_closed) this.hang_up();
    if (list !== null || is_closed) this.answer(list, link.error_reason);
  }

  private answer(list: _ServerMessages.RoomList | null, problem: string): void {
    if (this.is_answered) return;
    this.is_answered = true;
    const rooms: GhostlineRoom[] = [];
    if (list !== null) {
      for (const info of list.rooms) rooms.append(_Room.from_info(info));
    }
    this.client.emit_signal('rooms_listed', rooms, list === null ? problem : '');
  }

  private hang_up(): void {
    if (this.link === null || this.tree === null) return;
    this.link.fail(0, '');
    this.link = null;
    this.tree.process_frame.disconnect(this.poll);
  }
}
