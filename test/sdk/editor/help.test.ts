import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ADDON = new URL('../../../godot-demo/addons/ghostline/', import.meta.url);
const MEMBER = /^(?:@\w+(?:\(.*\))? )*(?:static )?(?:func|var|const|signal|enum|class) ([A-Za-z]\w*)/;

/** The public members, enum values included, with no `##` comment above them. */
function undocumented(script: string): string[] {
  const missing = /^## \S/m.test(script.split(/\n\n+(?!##)|\n\n+(?=(?:##.*\n)+[^#\n])/)[0]) ? [] : ['the class'];
  let hasHelp = false;
  let isInEnum = false;
  for (const line of script.split('\n')) {
    const name = (isInEnum ? /^\t(\w+)/ : MEMBER).exec(line)?.[1];
    if (name && !hasHelp) missing.push(name);
    if (name && /^enum .*\}$/.test(line)) missing.push(`the values of ${name}`);
    isInEnum = isInEnum ? line !== '}' : /^enum [A-Z].*\{$/.test(line);
    if (name || !line.startsWith('@')) hasHelp = /^\t?##/.test(line);
  }
  return missing;
}

test('the check finds each kind of member that has no help', () => {
  const script =
    'extends Node\nclass_name A\n\n## One.\nvar a\n@export var b\nvar _c\nenum D { E }\n## Two.\nenum F {\n\tG,\n}';
  expect(undocumented(script)).toEqual(['the class', 'b', 'D', 'the values of D', 'G']);
});

test('every public class and member has in-editor help', () => {
  const classes = readdirSync(ADDON, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.gd'))
    .map((path) => ({ path, script: readFileSync(new URL(path, ADDON), 'utf8') }))
    .filter(({ script }) => /^class_name /m.test(script));
  expect(classes.length).toBeGreaterThan(10);
  expect(classes.flatMap(({ path, script }) => undocumented(script).map((name) => `${path}: ${name}`))).toEqual([]);
});
