import { _SceneBinding } from '../scene/scene_binding';

/** Notices that the client has sent its racer to a checkpoint. */
export class _PlacementWatch extends RefCounted {
  private scene_instance: int = 0;
  private sendings: int = 0;

  /** Whether it has, since the last call. */
  take(scene: _SceneBinding): boolean {
    const before: int = scene.get_instance_id() === this.scene_instance ? this.sendings : 0;
    this.scene_instance = scene.get_instance_id();
    this.sendings = scene.sendings;
    return scene.sendings !== before;
  }
}
