import { _Course } from '../course/course';
import { _CourseVersions } from '../course/course_versions';
import { _Problems } from '../course/problems';
import { _OwnProfile } from '../session/own_profile';
import { _Endpoint } from '../transport/endpoint';
import { _ClientMessage } from '../wire/client_message';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';

export namespace _JoinRequest {
  export const NO_COURSE: string = 'The scene has no course. Add a GhostlineCourse with checkpoints under it.';
}

/** All that a client asks a seat with. It is checked here first, so that a mistake needs no server to show. */
export class _JoinRequest extends RefCounted {
  endpoint: _Endpoint;
  hello: _Hello;
  outline: Dictionary = {};
  /** Where the level's loose solids are. It is no part of the course. */
  loose_layout: float = 0.0;
  /** What `check` found, with its cure. */
  error_reason: string = '';

  constructor(target: _Endpoint, who: _Hello) {
    this.endpoint = target;
    this.hello = who;
  }

  /** Reads the course, with its solids if they have been read. Returns an error code, or 0. */
  check(racer: Node | null, course: _Course | null): int {
    this.error_reason = this.endpoint.problem();
    if (this.error_reason === '')
      this.error_reason = course === null ? _JoinRequest.NO_COURSE : _JoinRequest.racer_problem(racer);
    if (this.error_reason !== '' || course === null) return _Protocol.ErrorCode.BAD_SETUP;
    this.error_reason = _Problems.of_course(course.node);
    if (this.error_reason !== '') return _Protocol.ErrorCode.COURSE_INVALID;
    this.outline = course.outline_without_solids(racer);
    this.take_solids(course);
    this.error_reason = this.size_problem();
    return this.error_reason === '' ? 0 : _Protocol.ErrorCode.LIMIT_EXCEEDED;
  }

  /** Due again once the course's solids have been read. */
  take_solids(course: _Course): void {
    const loaded = course.has_surfaces() ? course.surfaces.known() : null;
    if (loaded !== null) {
      this.outline.set('geometrySummary', loaded.summary.to_json());
      this.hello.layout = loaded.layout;
      this.loose_layout = loaded.loose_layout;
    }
    this.pack_outline();
  }

  /** Due after `check`. Returns an error code, or 0. */
  take_profile(data: Dictionary, racer_class: string): int {
    const sent = _OwnProfile.packed(data);
    this.error_reason = sent.problem;
    if (sent.problem !== '') return sent.error_code;
    this.error_reason = _OwnProfile.class_problem(racer_class, this.outline);
    if (this.error_reason !== '') return _Protocol.ErrorCode.BAD_SETUP;
    this.hello.player_data = sent.json;
    this.hello.racer_class = racer_class;
    if (sent.json !== '') this.hello.wanted.append('profiles');
    // Another class's tuning would strike an honest racer.
    if (racer_class !== '') this.hello.required.append('profiles');
    return 0;
  }

  /** For reading the course again. Only the course is ever sent of it. */
  for_same_seat(): _JoinRequest {
    return new _JoinRequest(this.endpoint, new _Hello());
  }

  /** Whether both ask for the same player's seat in the same room. */
  is_same_seat(other: _JoinRequest): boolean {
    return (
      this.endpoint.url === other.endpoint.url &&
      this.hello.room === other.hello.room &&
      this.hello.queue === other.hello.queue &&
      this.hello.purpose === other.hello.purpose &&
      this.hello.player_id === other.hello.player_id
    );
  }

  is_same_course(other: _JoinRequest): boolean {
    for (const key of ['gates', 'laps', 'zones', 'tuning', 'respawnPoints']) {
      if (JSON.stringify(this.outline.get(key)) !== JSON.stringify(other.outline.get(key))) return false;
    }
    return true;
  }

  /** The same course, under the same name and with the same solids. */
  is_same_level(other: _JoinRequest): boolean {
    return absf(this.hello.layout - other.hello.layout) < 0.001 && this.level_text() === other.level_text();
  }

  is_same_body(other: _JoinRequest): boolean {
    return JSON.stringify(this.outline.get('body')) === JSON.stringify(other.outline.get('body'));
  }

  level_text(): string {
    const level = this.outline.duplicate();
    level.erase('body');
    level.erase('version');
    return JSON.stringify(level);
  }

  size_problem(): string {
    const names: Dictionary<string, string> = {
      room: this.hello.room,
      queue: this.hello.queue,
      password: this.hello.password,
      player_name: this.hello.name,
      player_id: this.hello.player_id,
    };
    for (const key of names.keys()) {
      const size: int = names.get(key).to_utf8_buffer().size();
      if (size > _Protocol.MAX_NAME_BYTES) {
        return `${key} takes ${size} bytes, and the limit is ${_Protocol.MAX_NAME_BYTES}. Shorten it.`;
      }
    }
    const total: int = this.hello.to_message().encode().size();
    if (total <= _Protocol.MAX_MESSAGE_BYTES) return '';
    return `The course's gates and zones and the credentials take ${total} bytes, and the limit is ${_Protocol.MAX_MESSAGE_BYTES}. Use fewer, or shorter credentials.`;
  }

  static racer_problem(racer: Node | null): string {
    if (racer === null || racer instanceof Node3D || racer instanceof Node2D) return '';
    return `The racer "${racer.name}" is a ${racer.get_class()}. Set racer to the Node3D or Node2D that moves.`;
  }

  private pack_outline(): void {
    this.hello.outline = _ClientMessage.deflated_json(this.outline);
    if (this.outline.get('version') === 1) return;
    const older = _CourseVersions.outline_for_protocol_2(this.outline as Dictionary<string, unknown>);
    this.hello.older_outline = _ClientMessage.deflated_json(older);
    if (!this.hello.wanted.has('course-2')) this.hello.wanted.append('course-2');
    for (const gate of this.outline.get('gates') as Dictionary[]) {
      if (gate.has('alternatives') && !this.hello.required.has('routes')) this.hello.required.append('routes');
    }
  }
}
