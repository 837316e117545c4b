import { GhostlineClient } from '../nodes/ghostline_client';
import { _Finder } from '../scene/finder';
import { _JoinRequest } from '../scene/join_request';
import { _Endpoint } from '../transport/endpoint';
import { _Hello } from '../wire/hello';

/** What would make a client fail on joining, or race with nothing. An empty text is no warning. */
@tool
export class _ClientWarnings extends RefCounted {
  static of(client: GhostlineClient): string[] {
    const hello = new _Hello();
    hello.room = client.room;
    hello.name = client.player_name;
    const wanted = new _JoinRequest(new _Endpoint(client.server_url, client.room, null), hello);
    const found: string[] = [wanted.endpoint.problem(), wanted.size_problem()];
    if (is_instance_valid(client.racer)) found.append(_JoinRequest.racer_problem(client.racer));
    else found.append('There is no racer. Set racer to the Node3D or Node2D that moves, here or from a script.');
    if (!is_instance_valid(client.course) && _Finder.course_for(client) === null) {
      found.append(_JoinRequest.NO_COURSE);
    }
    return found;
  }
}
