import { expect } from 'vitest';

const DRAWN_OR_INERT =
  /^(Node[23]D|MeshInstance3D|Skeleton3D|PhysicalBoneSimulator3D|BoneAttachment3D|Animation(Player|Tree)|Sprite2D|Polygon2D|Label(3D)?)$/;

export const sightingsOf = (run, event, name) => run.all(event).filter((seen) => seen.name === name);
export const shareOf = (items, holds) => items.filter(holds).length / items.length;
export const gapBetween = (a, b) => Math.hypot(...a.at.map((value, axis) => value - b.at[axis]));

/** Each sighting after the first, with its movement since the one before. */
export function withSteps(sightings) {
  return sightings.slice(1).map((seen, index) => ({
    ...seen,
    step: seen.at.map((value, axis) => value - sightings[index].at[axis]),
  }));
}

/** Every ghost draws something, and has no script, camera, collision or sound. */
export function expectHarmlessGhosts(run, names) {
  const ghosts = run.all('ghost');
  expect(new Set(ghosts.map(({ name }) => name))).toEqual(new Set(names));
  for (const { classes, scripts } of ghosts) {
    expect(scripts).toBe(0);
    expect(classes.filter((name) => !DRAWN_OR_INERT.test(name))).toEqual([]);
    expect(classes.filter((name) => /Mesh|Sprite/.test(name))).not.toEqual([]);
  }
}
