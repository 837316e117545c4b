declare class NoiseTexture2D extends Texture2D {
  as_normal_map: boolean;
  bump_strength: float;
  color_ramp: Gradient;
  generate_mipmaps: boolean;
  height: int;
  in_3d_space: boolean;
  invert: boolean;
  noise: Noise;
  normalize: boolean;
  seamless: boolean;
  seamless_blend_skirt: float;
  width: int;
}
