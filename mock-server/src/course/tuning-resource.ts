import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { conform, errorIn } from '../text/document.js';
import { readTextFile } from '../text/text-file.js';
import { MAX_MOVES, MOVE_FIELDS, MOVE_TEXTS } from './move-fields.js';
import { resourceSections, type Section } from './resource-sections.js';
import { moveSchema, perField, type TunedMove, type Tuning, tuningSchema } from './tuning.js';
import { type NamedTuningField, TUNING_FIELDS, UNSET } from './tuning-fields.js';

const MAX_RESOURCE_BYTES = 2 ** 20;
const PROJECT_PREFIX = 'res://';
const TYPED_LIST = /^Array\[.*?\]\(/;
const REFERENCE = /(Sub|Ext)Resource\(\s*([^()]*?)\s*\)/g;

/** Keyed as the file is, so that a suggestion is spelled as Godot needs it. */
function writtenSchema(fields: NamedTuningField[], texts: string[]) {
  return z.strictObject({
    ...Object.fromEntries(
      fields.map((field) => [field.property, z.number().default(field.startsUnset ? UNSET : field.default)]),
    ),
    ...Object.fromEntries(texts.map((property) => [property, z.string().default('')])),
  }) as z.ZodType<Record<string, number | string>>;
}

const writtenTuning = writtenSchema(TUNING_FIELDS, ['moves']);
const writtenMove = writtenSchema(
  MOVE_FIELDS,
  MOVE_TEXTS.map(({ property }) => property),
);

function inMeters(fields: NamedTuningField[], written: Record<string, unknown>, unitsPerMeter: number) {
  return perField(fields, (field) => {
    const number = Number(written[field.property]);
    return field.startsUnset && number < 0 ? field.default : number / (field.scales ? unitsPerMeter : 1);
  });
}

const open = (path: string, className: string) =>
  resourceSections(readTextFile(path, MAX_RESOURCE_BYTES), path, className);

function moveIn(section: Section, unitsPerMeter: number): TunedMove {
  const written = conform(section, writtenMove);
  const texts = perField(MOVE_TEXTS, ({ property }) => written[property]);
  return conform({ ...section, value: { ...texts, ...inMeters(MOVE_FIELDS, written, unitsPerMeter) } }, moveSchema);
}

/** The move that a tuning keeps in a file of its own. */
function savedMove(link: Section): Section {
  let folder = dirname(resolve(link.file));
  while (link.path.startsWith(PROJECT_PREFIX) && !existsSync(join(folder, 'project.godot'))) {
    if (dirname(folder) === folder) {
      throw errorIn(link, [], `a move is saved in ${link.path}, so this file can be read only inside its project.`);
    }
    folder = dirname(folder);
  }
  return open(join(folder, link.path.replace(PROJECT_PREFIX, '')), 'GhostlineMove').resource;
}

/** A GhostlineTuning that Godot saved as text, in metres. */
export function readTuningResource(path: string, unitsPerMeter: number): Tuning {
  const { resource, find } = open(path, 'GhostlineTuning');
  const written = conform(resource, writtenTuning);
  const tuning = conform({ ...resource, value: inMeters(TUNING_FIELDS, written, unitsPerMeter) }, tuningSchema);
  const refuse = (cause: string): Error => errorIn(resource, ['moves'], cause);
  const list = String(written.moves).replace(TYPED_LIST, '');
  if (/[^\s[\],)]/.test(list.replace(REFERENCE, '').replaceAll('null', ''))) {
    throw refuse('"moves" must be a list of GhostlineMove resources. Save it from Godot again.');
  }
  const references = [...list.matchAll(REFERENCE)];
  if (references.length > MAX_MOVES) throw refuse(`it has ${references.length} moves, and the limit is ${MAX_MOVES}.`);
  const moves = references.map(([, place, id = '']) => {
    const section = find(place === 'Sub' ? 'sub_resource' : 'ext_resource', id);
    if (!section) throw refuse(`the move "${id}" is not in the file. Save it from Godot again.`);
    return moveIn(place === 'Sub' ? section : savedMove(section), unitsPerMeter);
  });
  return moves.length > 0 ? { ...tuning, moves } : tuning;
}
