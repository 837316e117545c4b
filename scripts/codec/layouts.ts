import type { Field, Fields, Layout } from '../../mock-server/src/protocol/fields.js';

function layoutsIn({ layout }: Field<unknown>): Layout[] {
  if (layout.kind === 'list') return layoutsIn(layout.item);
  return layout.kind === 'record' ? [...Object.values(layout.fields).flatMap(layoutsIn), layout] : [layout];
}

/** Every record or every choice that these fields use, each once. */
export function namedLayouts<K extends 'record' | 'choice'>(kind: K, all: Fields[]): Extract<Layout, { kind: K }>[] {
  const layouts = all.flatMap((fields) => Object.values(fields).flatMap(layoutsIn));
  return [...new Set(layouts)].filter((layout): layout is Extract<Layout, { kind: K }> => layout.kind === kind);
}
