import { GhostlineZone3D } from '../../../sdk/src/nodes/ghostline_zone_3d';

/** A zone only tells the server what to expect; the game does the pushing. This looks up what applies where. */
export class Zones extends RefCounted {
  private _zones: GhostlineZone3D[] = [];

  constructor(tree: SceneTree) {
    for (const node of tree.get_nodes_in_group('zones')) {
      if (node instanceof GhostlineZone3D) this._zones.append(node);
    }
  }

  find(kind: GhostlineZone3D.Kind, point: Vector3): GhostlineZone3D | null {
    for (const zone of this._zones) {
      if (zone.kind === kind && zone.contains(point)) return zone;
    }
    return null;
  }

  gravity_scale_at(point: Vector3): float {
    const zone = this.find(GhostlineZone3D.Kind.GRAVITY, point);
    return zone === null ? 1.0 : zone.gravity_scale;
  }

  wind_at(point: Vector3): Vector3 {
    const zone = this.find(GhostlineZone3D.Kind.WIND, point);
    return zone === null ? Vector3.ZERO : zone.get_wind();
  }
}
