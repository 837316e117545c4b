import { extname } from 'node:path';
import type { z } from 'zod';
import { FIRST_ISSUE_ONLY } from './first-issue.js';
import type { InputError } from './input-error.js';
import { jsonSource } from './json-source.js';
import { describeIssue, STOCK_MESSAGE } from './schema-issue.js';
import { errorAt, fold, isRecord, type Path, type Source, shown } from './source.js';
import { respelled } from './spelling.js';
import { readTextFile } from './text-file.js';
import { yamlSource } from './yaml-source.js';

export type { Source };

export const MAX_DOCUMENT_BYTES = 64 * 2 ** 20;
export const DOCUMENT_EXTENSIONS = ['.json', '.jsonc', '.yaml', '.yml'];

/** Text that was pasted from a page or a chat may still have its code fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  return text.trimStart().startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}

/** JSON or YAML, by the file's extension, or else by how the text starts. */
export function parseDocument(written: string, file: string): Source {
  const text = withoutFence(written);
  if (!text.trim()) throw errorAt(file, 1, 'the file is empty.');
  const extension = extname(file).toLowerCase();
  const isJson = DOCUMENT_EXTENSIONS.includes(extension) ? extension.startsWith('.json') : /^\s*[{[/]/.test(text);
  return isJson ? jsonSource(text, file) : yamlSource(text, file);
}

export function readDocument(path: string): Source {
  return parseDocument(readTextFile(path, MAX_DOCUMENT_BYTES), path);
}

export function errorIn(source: Source, path: Path, cause: string): InputError {
  return errorAt(source.file, source.lineOf(path), cause);
}

/** The document as `schema` reads it. The first flaw throws an InputError with its file, line and cause. */
export function conform<Schema extends z.ZodType>(source: Source, schema: Schema): z.output<Schema> {
  const value = respelled(source, schema);
  const result = schema.safeParse(value, { ...FIRST_ISSUE_ONLY, error: () => STOCK_MESSAGE });
  if (result.success) return result.data;
  const { path, cause } = describeIssue(result.error.issues[0] as z.core.$ZodIssue, value);
  throw errorIn(source, path, cause);
}

function topValue({ value }: Source, key: string): unknown {
  return isRecord(value) ? Object.entries(value).find(([written]) => fold(written) === key)?.[1] : undefined;
}

/** Which of `formats` the document says it is, if any. */
export function formatOf(source: Source, formats: readonly string[]): string | undefined {
  const format = topValue(source, 'format');
  return formats.find((each) => typeof format === 'string' && fold(each) === fold(format));
}

/** The error for a document that is none of `formats`. */
export function wrongFormat(source: Source, formats: readonly string[]): InputError {
  const wanted = formats.map(shown).join(' or ');
  if (!isRecord(source.value)) return errorIn(source, [], `it must be a set of keys, with "format": ${wanted}.`);
  const format = topValue(source, 'format');
  if (format === undefined) return errorIn(source, [], `"format" is missing. Add it, as ${wanted}, with "version": 1.`);
  return errorIn(source, ['format'], `the format is ${shown(format)}, and must be ${wanted}.`);
}

/** Call it before `conform`: a newer file's unknown keys are not what is wrong with it. */
export function expectFormat(source: Source, format: string, newestVersion: number): void {
  if (!formatOf(source, [format])) throw wrongFormat(source, [format]);
  const version = topValue(source, 'version');
  if (typeof version === 'object' || !(Number(version) > newestVersion)) return;
  const cause = `this is version ${version} of ${format}, and this Ghostline reads up to ${newestVersion}.`;
  throw errorIn(source, ['version'], `${cause} Update Ghostline.`);
}
