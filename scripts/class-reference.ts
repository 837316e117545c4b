// docs/reference/classes.md, from the `##` comments that Godot's editor shows as the addon's help.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO, listFiles } from './paths.js';

const ADDON = join(DEMO, 'addons/ghostline');
const MEMBER = /^(?:static (?=func))?(var|func|signal|const|enum) ([A-Za-z]\w*)/;
const ENUM_VALUE = /^\t([A-Z]\w*(?: = -?\d+)?),?$/;
const HEADINGS = { var: 'Properties', func: 'Methods', signal: 'Signals', const: 'Constants' };

const INTRODUCTION = `# Class reference

The build writes this page from the addon's help, which the editor also shows (F1). Every node works with the plugin
off, and when made with \`.new()\`.`;

interface Member {
  heading: string;
  declaration: string;
  help: string;
}

interface PublicClass {
  name: string;
  base: string;
  help: string;
  members: Member[];
}

/** A declaration as a reader would type it, without the keyword, a setter or a default that says nothing. */
function signature(line: string, className: string): string {
  return line
    .replace(/^(static )?(var|func|signal|const) /, '$1')
    .replace(/( -> void)?:$/, '')
    .replace(/ = (null|""|\[\]|\{\}|\w+\(\))$/, '')
    .replace(/ = \w+\.\w+\.([A-Z_]+)$/, ' = $1')
    .replaceAll(`${className}.`, '');
}

function readClass(script: string): PublicClass | null {
  const name = /^class_name (\w+)/m.exec(script)?.[1];
  if (!name) return null;
  const found: PublicClass = { name, base: '', help: '', members: [] };
  let comment: string[] = [];
  let enumName: string | null = null;
  for (const line of script.split(/\r?\n/)) {
    const text = /^\t?## ?(.*)/.exec(line)?.[1];
    if (text !== undefined) comment.push(text);
    if (text !== undefined || line.startsWith('@')) continue;
    const help = comment.join('\n');
    comment = [];
    const [, kind, member = ''] = MEMBER.exec(line) ?? [];
    const value = ENUM_VALUE.exec(line)?.[1];
    if (line.startsWith('extends ')) Object.assign(found, { base: line.slice('extends '.length), help });
    else if (kind === 'enum') enumName = member;
    else if (line === '}') enumName = null;
    else if (enumName && value) found.members.push({ heading: `Values of \`${enumName}\``, declaration: value, help });
    else if (kind) {
      const heading = HEADINGS[kind as keyof typeof HEADINGS];
      found.members.push({ heading, declaration: signature(line, name), help });
    }
  }
  return found;
}

const linkTo = (name: string): string => `[\`${name}\`](#${name.toLowerCase()})`;

/** Godot's BBCode as Markdown. Code is taken first, since brackets in it are not tags. */
export function toMarkdown(help: string, ownClasses: string[]): string {
  const tag =
    /\[codeblock\]([\s\S]*?)\[\/codeblock\]|\[code\]([\s\S]*?)\[\/code\]|\[(?:\w+ )?([\w.@]+)\]|(?<!\n)\n(?!\n)/g;
  return help.replace(tag, (_all, block?: string, code?: string, target?: string) => {
    if (block !== undefined) return `\n\`\`\`gdscript${block}\`\`\`\n`;
    if (target !== undefined && ownClasses.includes(target)) return linkTo(target);
    return (code ?? target) === undefined ? ' ' : `\`${code ?? target}\``;
  });
}

function section({ name, base, help, members }: PublicClass, ownClasses: string[]): string {
  const headings = new Set([...Object.values(HEADINGS), ...members.map(({ heading }) => heading)]);
  const lists = [...headings].flatMap((heading) => {
    const lines = members
      .filter((member) => member.heading === heading)
      .map((member) => `- \`${member.declaration}\`: ${toMarkdown(member.help, ownClasses).replaceAll('\n\n', ' ')}`);
    return lines.length > 0 ? [`**${heading}**`, lines.join('\n')] : [];
  });
  return [`## ${name}`, `Extends \`${base}\`. ${toMarkdown(help, ownClasses)}`, ...lists].join('\n\n');
}

export function publicClasses(): PublicClass[] {
  return listFiles(ADDON)
    .filter((path) => /^(nodes|data)\/.*\.gd$/.test(path))
    .flatMap((path) => readClass(readFileSync(join(ADDON, path), 'utf8')) ?? [])
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function classReferenceFile(): Record<string, string> {
  const classes = publicClasses();
  const names = classes.map(({ name }) => name);
  const parts = [INTRODUCTION, names.map(linkTo).join(', '), ...classes.map((each) => section(each, names))];
  return { 'docs/reference/classes.md': `${parts.join('\n\n')}\n` };
}
