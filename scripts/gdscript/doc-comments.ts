import ts from 'typescript';
import { walk } from './program.js';

function docLines(node: ts.Node): string[] {
  const comment = node
    .getFullText()
    .slice(0, node.getLeadingTriviaWidth())
    .match(/\/\*\*([\s\S]*?)\*\/\s*$/)?.[1];
  const lines = comment?.trim().split('\n') ?? [];
  return lines.map((line) => `## ${line.replace(/^\s*\* ?/, '')}`.trimEnd());
}

const indented = (lines: string[], indent: string) => lines.map((line) => `${indent}${line}\n`).join('');

/** Puts back the doc comments that tstogd drops: those of enum members and of constants. */
export function restoreDocComments(script: string, source: ts.SourceFile): string {
  let result = script;
  walk(source, (node) => {
    if (ts.isVariableStatement(node) && ts.isModuleBlock(node.parent)) {
      const name = node.declarationList.declarations[0]?.name.getText();
      const constant = new RegExp(String.raw`^(\t*)const ${name}\b`, 'm');
      result = result.replace(constant, (line, indent) => indented(docLines(node), indent) + line);
    } else if (ts.isEnumDeclaration(node) && node.members.some((member) => docLines(member).length > 0)) {
      const members = node.members.flatMap((member) => [...docLines(member), `${member.getText()},`]);
      const oneLine = new RegExp(String.raw`^(\t*)(enum ${node.name.text} \{) .*\}$`, 'm');
      result = result.replace(
        oneLine,
        (_, indent, head) => `${indent}${head}\n${indented(members, `${indent}\t`)}${indent}}`,
      );
    }
  });
  return result;
}

/** The editor's help hides a member that starts with `_` only while it has no doc comment. */
export function hidePrivateDocs(script: string): string {
  if (!/^class_name /m.test(script)) return script;
  const privateDocs = /(?:^##.*\n)+(?=(?:@.*\n)*(?:static )?(?:func|var|const|signal) _(?!init\b))/gm;
  return script.replace(privateDocs, (comment) => comment.replace(/^##/gm, '#'));
}
