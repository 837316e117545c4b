import type ts from 'typescript';

/** A reason to refuse the build. The message names the cause and the cure. */
export interface Problem {
  file: string;
  line: number;
  message: string;
}

export function problemAt(node: ts.Node, message: string): Problem {
  const source = node.getSourceFile();
  return { file: source.fileName, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, message };
}
