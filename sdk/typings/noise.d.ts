declare class Noise extends Resource {
  get_image(width: int, height: int, invert?: boolean, in_3d_space?: boolean, normalize?: boolean): Image;
  get_image_3d(width: int, height: int, depth: int, invert?: boolean, normalize?: boolean): Image[];
  get_noise_1d(x: float): float;
  get_noise_2d(x: float, y: float): float;
  get_noise_2dv(v: Vector2): float;
  get_noise_3d(x: float, y: float, z: float): float;
  get_noise_3dv(v: Vector3): float;
  get_seamless_image(
    width: int,
    height: int,
    invert?: boolean,
    in_3d_space?: boolean,
    skirt?: float,
    normalize?: boolean,
  ): Image;
  get_seamless_image_3d(
    width: int,
    height: int,
    depth: int,
    invert?: boolean,
    skirt?: float,
    normalize?: boolean,
  ): Image[];
}
