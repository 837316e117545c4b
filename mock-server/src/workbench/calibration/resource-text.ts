import { MOVE_FIELDS, MOVE_TEXTS } from '../../course/move-fields.js';
import type { TunedMove, Tuning } from '../../course/tuning.js';
import { type NamedTuningField, TUNING_FIELDS } from '../../course/tuning-fields.js';

const SCRIPTS = 'res://addons/ghostline/nodes';

type Property = [name: string, value: string];

const float = (value: number): string => value.toFixed(3).replace(/0{1,2}$/, '');
const lineOf = ([name, value]: Property): string => `${name} = ${value}`;

function propertyOf({ property, unit, scales }: NamedTuningField, value: number, scale: number | null): Property {
  return [property, unit === 'count' ? String(value) : float(value * (scales ? (scale ?? 1) : 1))];
}

/** GhostlineTuning's limits in the scene's own units, as Godot writes them. */
export function resourceProperties(tuning: Tuning, pixelsPerMeter: number | null): Property[] {
  return TUNING_FIELDS.map((field) => propertyOf(field, tuning[field.key], pixelsPerMeter));
}

/** The same for a GhostlineMove, with its budget and each other property that is not at its default. */
export function moveProperties(move: TunedMove, pixelsPerMeter: number | null): Property[] {
  const texts = MOVE_TEXTS.filter(({ key }) => move[key]);
  const numbers = MOVE_FIELDS.filter(
    ({ key, default: usual }) => move[key] !== usual || key === 'duration' || key === 'cooldown',
  );
  return [
    ...texts.map(({ key, property }): Property => [property, JSON.stringify(move[key])]),
    ...numbers.map((field) => propertyOf(field, move[field.key], pixelsPerMeter)),
  ];
}

/** A `.tres`. Given the one that it replaces, it keeps the uid by which scenes know that file. */
export function resourceText(tuning: Tuning, pixelsPerMeter: number | null, replaced = ''): string {
  const uid = /^\[gd_resource.*( uid="uid:\/\/\w+")/m.exec(replaced)?.[1] ?? '';
  const moves = tuning.moves ?? [];
  const ifMoves = (line: string): string[] => (moves.length > 0 ? [line] : []);
  return [
    `[gd_resource type="Resource" script_class="GhostlineTuning" format=3${uid}]\n`,
    `[ext_resource type="Script" path="${SCRIPTS}/ghostline_tuning.gd" id="1"]`,
    ...ifMoves(`[ext_resource type="Script" path="${SCRIPTS}/ghostline_move.gd" id="2"]`),
    ...moves.flatMap((move, at) => [
      `\n[sub_resource type="Resource" id="Move_${at}"]`,
      'script = ExtResource("2")',
      ...moveProperties(move, pixelsPerMeter).map(lineOf),
    ]),
    '\n[resource]',
    'script = ExtResource("1")',
    ...resourceProperties(tuning, pixelsPerMeter).map(lineOf),
    ...ifMoves(`moves = Array[ExtResource("2")]([${moves.map((_, at) => `SubResource("Move_${at}")`).join(', ')}])`),
    '',
  ].join('\n');
}
