import { Flight } from './flight';
import { Pogo } from './pogo';

/** A shadow straight under the pogo, and a ring where it will land. No ring means that it will fall. */
export class LandingMarker extends Node3D {
  @onready private _pogo: Pogo = this.get_parent() as Pogo;
  @onready private _flight: Flight = new Flight(this._pogo);
  @onready private _shadow: Node3D = this.get_node('Shadow') as Node3D;
  @onready private _ring: Node3D = this.get_node('Ring') as Node3D;

  _ready(): void {
    this.set_physics_process(DisplayServer.get_name() !== 'headless');
  }

  _physics_process(_delta: float): void {
    this._lay(this._shadow, this._flight.floor_at(this._pogo.global_position, 0.5));
    const is_hopping = this._pogo.is_physics_processing() && !this._pogo.is_on_floor();
    this._lay(this._ring, is_hopping ? this._flight.landing(Input.get_axis('brake', 'accelerate')) : Vector3.INF);
  }

  private _lay(mark: Node3D, point: Vector3): void {
    const appears = !mark.visible;
    mark.visible = point.is_finite();
    if (!mark.visible) return;
    mark.global_position = Vector3(point.x, point.y + 0.06, point.z);
    if (appears) mark.reset_physics_interpolation();
  }
}
