/** A change to a source text. It adds no line, so that problems keep their line numbers. */
export interface Edit {
  at: number;
  length?: number;
  text: string;
}

/** Edits at one place come out in the order given. */
export function applyEdits(original: string, edits: Edit[]): string {
  let text = original;
  for (const { at, length = 0, text: added } of edits.toSorted((a, b) => a.at - b.at).reverse()) {
    text = text.slice(0, at) + added + text.slice(at + length);
  }
  return text;
}
