import { _GeometryReading } from '../course/solids/geometry_reading';
import { _Packing } from '../course/solids/packing';
import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';
import { _CourseReporter } from './course_reporter';
import { _SceneBinding } from './scene_binding';

export namespace _GeometrySender {
  export const CHUNK_BYTES: int = 8000;
  export const CHUNKS_A_POLL: int = 16;
}

/** Answers the server's call for the course's geometry, over as many frames as that takes. */
export class _GeometrySender extends RefCounted {
  /** It stays wanted while the scene has no course. */
  is_wanted: boolean = false;
  is_under_way: boolean = false;
  private link: _Link;
  private reporter: _CourseReporter;
  private reading: _GeometryReading | null = null;
  private has_rested: boolean = false;
  private course_instance: int = 0;
  private unsent: PackedByteArray = PackedByteArray();
  private sent_bytes: int = 0;

  constructor(seat: _Link, course_reporter: _CourseReporter) {
    this.link = seat;
    this.reporter = course_reporter;
  }

  /** Due after each poll while it `is_wanted`. */
  go_on(scene: _SceneBinding): void {
    // The frame that brings the call has brought the welcome too.
    if (!this.has_rested) {
      this.has_rested = true;
      this.is_under_way = true;
      return;
    }
    scene.refresh();
    // A level that went while it was being read has left only a part of itself.
    if (scene.course_instance !== this.course_instance) this.reading = null;
    if (!this.unsent.is_empty()) this.send_chunks();
    else if (this.reading === null) this.begin(scene);
    else if (this.reading.job.is_done()) {
      this.reading.warn();
      this.unsent = this.reading.geometry.deflated;
      this.reading = null;
      this.send_chunks();
    }
    this.is_under_way = this.reading !== null || !this.unsent.is_empty();
  }

  private begin(scene: _SceneBinding): void {
    if (scene.course === null || !this.reporter.is_current(scene)) return;
    const form = this.link.agreement.has('course-2') ? _Packing.Form.WIRE : _Packing.Form.WIRE_OF_PROTOCOL_2;
    this.reading = scene.course.read_geometry(scene.racer, form);
    this.course_instance = scene.course_instance;
  }

  private send_chunks(): void {
    for (const _chunk of range(_GeometrySender.CHUNKS_A_POLL)) {
      const end: int = this.sent_bytes + _GeometrySender.CHUNK_BYTES;
      this.is_wanted = end < this.unsent.size();
      this.link.send(new _ClientMessages.Geometry(!this.is_wanted, this.unsent.slice(this.sent_bytes, end)));
      this.sent_bytes = this.is_wanted ? end : 0;
      if (this.is_wanted) continue;
      this.unsent = PackedByteArray();
      return;
    }
  }
}
