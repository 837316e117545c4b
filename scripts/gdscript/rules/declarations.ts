import ts from 'typescript';
import type { Rule } from './rule.js';

const KEYWORDS = new Set(
  `and as assert await breakpoint class_name elif func is match namespace not or pass preload self signal static trait
   void when yield INF NAN PI TAU`.split(/\s+/),
);

const keywordAsName: Rule = (node) => {
  const declares =
    ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isClassElement(node) || ts.isEnumMember(node);
  const name = declares ? node.name?.getText() : undefined;
  return name !== undefined && KEYWORDS.has(name) && `\`${name}\` is a keyword in GDScript. Choose another name.`;
};

const parameterProperty: Rule = (node) =>
  ts.isParameterPropertyDeclaration(node, node.parent) &&
  'The compiler makes no field for a parameter property. Declare the field and assign it.';

const decoratedGetset: Rule = (node) =>
  ts.isPropertyDeclaration(node) &&
  ts.getDecorators(node) !== undefined &&
  node.initializer &&
  ts.isCallExpression(node.initializer) &&
  node.initializer.expression.getText() === 'gd.getset' &&
  'The compiler drops `@exports` and its kin from a `gd.getset` property. Export a plain field.';

const nullableValue: Rule = (node, checker) => {
  if (!ts.isUnionTypeNode(node) || ts.isTypeReferenceNode(node.parent) || ts.isAsExpression(node.parent)) return;
  const [only, ...others] = node.types.filter((type) => type.getText() !== 'null');
  if (!only || others.length > 0) return;
  const type = checker.getTypeFromTypeNode(only);
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return;
  const isObject = type.symbol?.declarations?.some(ts.isClassDeclaration);
  const isBuiltIn = /^(Signal|Callable|NodePath|RID)\b/.test(only.getText());
  return (
    (!isObject || isBuiltIn) &&
    `In Godot only an object can be null, and \`${only.getText()}\` is none. Use a value such as -1, or a flag.`
  );
};

const exposedPrivateMember: Rule = (node) => {
  if (!ts.isClassElement(node) || !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private)) return;
  const script = node.getSourceFile();
  const names = [script.statements.find(ts.isClassDeclaration)?.name, node.name];
  return (
    script.fileName.includes('/sdk/src/') &&
    names.every((name) => name && !name.getText().startsWith('_')) &&
    'Godot shows this private member of a public class to users. Start its name with `_`.'
  );
};

const reachIntoAddon: Rule = (node) =>
  ts.isImportSpecifier(node) &&
  (node.propertyName ?? node.name).text.startsWith('_') &&
  node.parent.parent.parent.moduleSpecifier.getText().includes('/sdk/src/') &&
  "The demo uses only the addon's public classes. Import one of those.";

const renamedImport: Rule = (node) =>
  ts.isImportSpecifier(node) && node.propertyName && 'A class has one name in Godot. Import it without `as`.';

export const DECLARATION_RULES = [
  keywordAsName,
  parameterProperty,
  decoratedGetset,
  nullableValue,
  exposedPrivateMember,
  reachIntoAddon,
  renamedImport,
];
