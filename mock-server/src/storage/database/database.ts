import {
  CamelCasePlugin,
  type Dialect,
  type Expression,
  Kysely,
  type KyselyPlugin,
  OperationNodeTransformer,
  type PrimitiveValueListNode,
  type SqlBool,
  type ValueNode,
} from 'kysely';
import type { Queries } from './tables.js';

/** All that differs between SQLite and PostgreSQL. Queries and migrations are written once, against this. */
export interface Database {
  readonly engine: 'sqlite' | 'postgres';
  readonly queries: Queries;
  /**
   * All or nothing, and one at a time among all the servers that share the database.
   * `clockLeadMs` is how far the database's clock is ahead of this machine's.
   */
  write<T>(work: (queries: Queries, clockLeadMs: number) => Promise<T>): Promise<T>;
  /** Of the schema; 0 for an empty database. */
  version(queries: Queries): Promise<number>;
  setVersion(queries: Queries, version: number): Promise<void>;
  /** Whether a column holds this text, in either case and in any script. */
  contains(column: string, text: string): Expression<SqlBool>;
  /** Throws if the database could not take a write. `isThorough` also looks for damage, which reads all of it. */
  check(isThorough: boolean): Promise<void>;
  close(): Promise<void>;
}

/** SQLite's driver takes no truth values. Neither database keeps a NUL in text, so it is kept as its picture. */
function bindable(value: unknown): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '\u2400');
  return typeof value === 'boolean' ? Number(value) : value;
}

class BindableValues extends OperationNodeTransformer {
  protected override transformValue(node: ValueNode): ValueNode {
    return { ...node, value: bindable(node.value) };
  }

  protected override transformPrimitiveValueList(node: PrimitiveValueListNode): PrimitiveValueListNode {
    return { ...node, values: node.values.map(bindable) };
  }
}

export function queriesOn(dialect: Dialect): Queries {
  const transformer = new BindableValues();
  const bindableValues: KyselyPlugin = {
    transformQuery: ({ node }) => transformer.transformNode(node),
    transformResult: async ({ result }) => result,
  };
  return new Kysely({ dialect, plugins: [new CamelCasePlugin(), bindableValues] });
}

/**
 * A pattern for `text` in either case, as `[zZ][oO][ëË]`. SQLite's own folding knows only ASCII, and PostgreSQL's
 * depends on its locale. `literal` spells a character that has no case.
 */
export function eitherCase(text: string, literal: (character: string) => string): string {
  const spell = (character: string): string => {
    const upper = character.toUpperCase();
    const forms = new Set([character, character.toLowerCase(), upper, upper.toLowerCase()]);
    const single = [...forms].filter((form) => [...form].length === 1);
    return single.length > 1 ? `[${single.join('')}]` : literal(character);
  };
  return [...text].map(spell).join('');
}
