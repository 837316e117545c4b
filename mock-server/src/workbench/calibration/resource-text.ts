import type { Tuning } from '../../course/tuning.js';

const SCRIPT = 'res://addons/ghostline/nodes/ghostline_tuning.gd';

const float = (value: number): string => value.toFixed(3).replace(/0{1,2}$/, '');

/** GhostlineTuning's properties in the scene's own units, as Godot writes them. */
export function resourceProperties(tuning: Tuning, pixelsPerMeter: number | null): [string, string][] {
  const length = (meters: number): string => float(meters * (pixelsPerMeter ?? 1));
  return [
    ['max_horizontal_speed', length(tuning.maxHorizontalSpeed)],
    ['max_rise_speed', length(tuning.maxRiseSpeed)],
    ['max_fall_speed', length(tuning.maxFallSpeed)],
    ['gravity', length(tuning.gravity)],
    ['air_control', length(tuning.airControl)],
    ['air_jumps', String(tuning.airJumps)],
    ['impulse_tokens', String(tuning.impulseTokens)],
    ['impulse_refill_seconds', float(tuning.impulseRefillSeconds)],
  ];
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
