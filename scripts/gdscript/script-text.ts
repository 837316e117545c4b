const STRING_OR_COMMENT = /"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])*'|#.*/g;

/** Applies `change` to the code with its strings and comments hidden. */
export function changeCode(script: string, change: (code: string) => string): string {
  const hidden: string[] = [];
  const code = script.replace(STRING_OR_COMMENT, (text) => `«${hidden.push(text) - 1}»`);
  return change(code).replace(/«(\d+)»/g, (_, index) => hidden[Number(index)] ?? '');
}

/** tstogd writes the `\n` or `\r` of a string as the character itself. */
export function escapeControlCharacters(script: string): string {
  const escaped = (character: string) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return script.replace(STRING_OR_COMMENT, (text) =>
    /^("""|#)/.test(text) ? text : text.replace(/\p{Cc}/gu, escaped),
  );
}
