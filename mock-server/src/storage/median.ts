/** The upper of two middle values. Null for none. */
export function median(values: number[]): number | null {
  return Float64Array.from(values).sort()[values.length >> 1] ?? null;
}
