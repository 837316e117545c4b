import type { ComponentChildren } from 'preact';

export interface Column<Row> {
  title: string;
  cell(row: Row, index: number): ComponentChildren;
  /** Where a row is folded, `lead` cells make its first line, with no title, and `prose` gets a line of its own. */
  kind?: 'lead' | 'prose';
}

interface TableProps<Row> {
  /** False stands for a column that is left out. */
  columns: (Column<Row> | false)[];
  rows: Row[];
  keyOf?(row: Row): string | number;
  isChosen?(row: Row): boolean;
  /** With less room than this, each row is folded into lines, so that no column is cut off. */
  needs?: 'half' | 'full';
}

export function Table<Row>({ columns, rows, keyOf, isChosen, needs }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <div class="scroll">
      <table class={needs && `needs-${needs}`}>
        <thead>
          <tr>
            {shown.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index} class={isChosen?.(row) ? 'chosen' : undefined}>
              {shown.map(({ title, cell, kind }) => (
                <td key={title} class={kind} data-title={kind ? undefined : title}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
