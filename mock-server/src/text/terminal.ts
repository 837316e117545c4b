import stringWidth from 'string-width';

/** Controls, line breaks and bidirectional overrides: whatever could redraw or reorder a terminal's line. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** A user's text, safe to print on one line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** As `printable`, but it leaves tabs, line breaks and the marks of right-to-left text. */
export const withoutEscapeCodes = (text: string): string => text.replace(/[^\P{Cc}\t\r\n]/gu, printable);

const NUMERIC = /^[-+]?[\d.]+( ?[a-z%×]+)?$|^-?$/;

/** Aligned columns; those that hold only numbers align right. */
export function formatTable(header: string[], rows: (string | number)[][]): string {
  const body = rows.map((row) => row.map((cell) => printable(String(cell))));
  const columns = header.map((title, index) => {
    const cells = body.map((row) => row[index] ?? '');
    const width = cells.reduce((widest, cell) => Math.max(widest, stringWidth(cell)), stringWidth(title));
    return { width, right: cells.some(Boolean) && cells.every((cell) => NUMERIC.test(cell)) };
  });
  const line = (row: string[]): string =>
    columns
      .map(({ width, right }, index) => {
        const cell = row[index] ?? '';
        const padding = ' '.repeat(width - stringWidth(cell));
        return right ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd();
  return [header, ...body].map(line).join('\n');
}
