export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

export const NO_ROTATION: Quaternion = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });

export const YAW_STEPS = 0x10000;
/** A component other than the largest lies within ±1/√2; an odd count of steps keeps zero exact. */
export const COMPONENT_ZERO = 511;
export const COMPONENT_SCALE = COMPONENT_ZERO * Math.SQRT2;

export function rotationFromYaw(radians: number): Quaternion {
  return { x: 0, y: Math.sin(radians / 2), z: 0, w: Math.cos(radians / 2) };
}

export function packYaw({ y, w }: Quaternion): number {
  return Math.round((Math.atan2(y, w) / Math.PI) * YAW_STEPS) & (YAW_STEPS - 1);
}

export function unpackYaw(bits: number): Quaternion {
  return rotationFromYaw((2 * Math.PI * bits) / YAW_STEPS);
}

/** "Smallest three": the index of the largest component, then the others in ten bits each. */
export function packRotation({ x, y, z, w }: Quaternion): number {
  const components = [x, y, z, w];
  const sizes = components.map(Math.abs);
  const largest = sizes.indexOf(Math.max(...sizes));
  const sign = Math.sign(components.splice(largest, 1)[0] ?? 1);
  return components.reduce((bits, value) => {
    const steps = Math.round(sign * value * COMPONENT_SCALE);
    return bits * 1024 + COMPONENT_ZERO + Math.max(-COMPONENT_ZERO, Math.min(COMPONENT_ZERO, steps));
  }, largest);
}

export function unpackRotation(bits: number): Quaternion {
  const components = [20, 10, 0].map((shift) => (((bits >>> shift) & 1023) - COMPONENT_ZERO) / COMPONENT_SCALE);
  const squares = components.reduce((sum, value) => sum + value * value, 0);
  components.splice(bits >>> 30, 0, Math.sqrt(Math.max(0, 1 - squares)));
  const length = Math.sqrt(Math.max(1, squares));
  const [x = 0, y = 0, z = 0, w = 1] = components;
  return { x: x / length, y: y / length, z: z / length, w: w / length };
}
