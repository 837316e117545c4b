import type { Tuning } from '../../course/tuning.js';
import { TUNING_FIELDS } from '../../course/tuning-fields.js';

const SCRIPT = 'res://addons/ghostline/nodes/ghostline_tuning.gd';

const float = (value: number): string => value.toFixed(3).replace(/0{1,2}$/, '');

/** GhostlineTuning's properties in the scene's own units, as Godot writes them. */
export function resourceProperties(tuning: Tuning, pixelsPerMeter: number | null): [string, string][] {
  return TUNING_FIELDS.map(({ key, property, unit, scales }) => {
    const value = tuning[key] * (scales ? (pixelsPerMeter ?? 1) : 1);
    return [property, unit === 'count' ? String(value) : float(value)];
  });
}

/** A `.tres`. Given the one that it replaces, it keeps the uid by which scenes know that file. */
export function resourceText(tuning: Tuning, pixelsPerMeter: number | null, replaced = ''): string {
  const uid = /^\[gd_resource.*( uid="uid:\/\/\w+")/m.exec(replaced)?.[1] ?? '';
  return [
    `[gd_resource type="Resource" script_class="GhostlineTuning" format=3${uid}]\n`,
    `[ext_resource type="Script" path="${SCRIPT}" id="1"]\n`,
    '[resource]',
    'script = ExtResource("1")',
    ...resourceProperties(tuning, pixelsPerMeter).map(([name, value]) => `${name} = ${value}`),
    '',
  ].join('\n');
}
