/** Godot or another program could not be found, fetched or run. The message names the cause and the cure. */
export class ToolError extends Error {
  override readonly name = 'ToolError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
