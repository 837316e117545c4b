// The tables of messages in docs/reference/protocol.md.
import type { Definitions } from '../../mock-server/src/protocol/codec.js';
import type { Field, Fields } from '../../mock-server/src/protocol/fields.js';

function describe(name: string, { layout }: Field<unknown>): string {
  switch (layout.kind) {
    case 'seconds':
      return `\`${layout.perSecond === 1000 ? 'ms' : `1/${layout.perSecond} s`}\` ${name}`;
    case 'choice':
      return layout.first === 0 ? `${name} (${layout.values.join(', ')})` : `\`u8\` ${name}`;
    case 'record':
      return describeAll(layout.fields);
    case 'list':
      return `${name} [${describe('', layout.item).trim()}]`;
    case 'state':
      return 'state';
    default:
      return `\`${layout.kind === 'version' ? 'u8' : layout.kind}\` ${name}`;
  }
}

function describeAll(fields: Fields): string {
  const parts = Object.entries(fields).map(
    ([name, field]) => describe(name, field) + (field.absent === undefined ? '' : ' †'),
  );
  return parts.join(', ');
}

export function messageTable(messages: Definitions): string[] {
  const rows = Object.entries(messages).map(([type, { id, capability, about, fields }]) => {
    const needs = capability ? `. Needs \`${capability}\`` : '';
    return `| ${id} | \`${type}\` | ${describeAll(fields)} | ${about}${needs} |`;
  });
  return ['| Type | Name | Fields | Meaning |', '|---|---|---|---|', ...rows];
}

/** Replaces the table that follows `heading`. */
export function withTable(page: string, heading: string, table: string[]): string {
  const place = new RegExp(`(^## ${heading}\\n\\n)(?:\\|.*\\n)+`, 'm');
  if (!place.test(page)) throw new Error(`docs/reference/protocol.md has no table under "${heading}".`);
  return page.replace(place, (_, head) => `${head}${table.join('\n')}\n`);
}
