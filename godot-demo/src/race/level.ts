import { GhostlineClient } from '../../../sdk/src/nodes/ghostline_client';
import { GhostlineCourse } from '../../../sdk/src/nodes/ghostline_course';
import { ChaseCamera } from '../pogo/chase_camera';
import { Pogo } from '../pogo/pogo';

/** The root of a course's scene. */
export class Level extends Node3D {
  /** A pogo below this height has fallen off. */
  @exports fall_height: float = -9.0;
  @onready client: GhostlineClient = this.get_node('Client') as GhostlineClient;
  @onready course: GhostlineCourse = this.get_node('Course') as GhostlineCourse;
  @onready pogo: Pogo = this.get_node('Pogo') as Pogo;
  @onready camera: ChaseCamera = this.get_node('Camera') as ChaseCamera;

  _ready(): void {
    this.set_racing(false);
  }

  set_racing(is_racing: boolean): void {
    this.pogo.set_physics_process(is_racing);
    this.camera.orbiting = !is_racing;
  }

  return_to_start(): void {
    this.pogo.place((this.course.start as Node3D).global_transform);
  }

  has_fallen(): boolean {
    return this.pogo.global_position.y < this.fall_height;
  }
}
