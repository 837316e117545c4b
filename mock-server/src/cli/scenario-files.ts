import { readFileSync, statSync } from 'node:fs';
import { DOCUMENT_EXTENSIONS, formatOf, MAX_DOCUMENT_BYTES, readDocument, type Source } from '../text/document.js';
import { InputError } from '../text/input-error.js';
import { fold, isRecord } from '../text/source.js';
import { unreadable } from '../text/text-file.js';
import { type Scenario, scenarioFrom } from '../workbench/scenario/scenario.js';
import { SCENARIO_FORMAT } from '../workbench/scenario/schema.js';
import { filesIn } from './files.js';

const MAX_DEPTH = 32;

/** Looks at the bytes, so that a scenario which cannot be decoded or parsed is still refused and not passed over. */
function mayBeScenario(file: string): boolean {
  try {
    if (file.endsWith('.schema.json') || statSync(file).size > MAX_DOCUMENT_BYTES) return false;
    const text = readFileSync(file, 'latin1').replaceAll('\0', '');
    return /ghostline.{0,3}scenario/i.test(text) || (/racers/i.test(text) && /expect/i.test(text));
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** One whose `format` is missing or misspelt counts too. */
function isScenario(source: Source): boolean {
  const keys = isRecord(source.value) ? Object.keys(source.value).map(fold) : [];
  return formatOf(source, [SCENARIO_FORMAT]) !== undefined || keys.includes('racers');
}

/** A file, or the scenarios in a folder and below it, which may hold any other files. */
export function scenariosAt(path: string): Scenario[] {
  const files = filesIn(path, DOCUMENT_EXTENSIONS, MAX_DEPTH);
  if (!files) return [scenarioFrom(readDocument(path))];
  const sources = files.filter(mayBeScenario).map(readDocument).filter(isScenario);
  if (sources.length > 0) return sources.map(scenarioFrom);
  throw new InputError(`${path}: it holds no scenario, which is a YAML or JSON file of format "${SCENARIO_FORMAT}".`);
}
