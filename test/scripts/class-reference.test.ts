import { expect, test } from 'vitest';
import { publicClasses, toMarkdown } from '../../scripts/class-reference.js';
import { runScript } from '../support/godot.js';

test('the class reference has exactly the public members that Godot finds in the addon', async () => {
  const inGodot = await runScript(new URL('public-members.gd', import.meta.url));
  const names = ({ members }) => members.map(({ declaration }) => /^(?:static )?(\w+)/.exec(declaration)[1]).sort();
  expect(Object.fromEntries(publicClasses().map((each) => [each.name, names(each)]))).toEqual(inGodot);
});

test("the help's tags become Markdown, and brackets in code stay", () => {
  const help = 'See [member A.b], [A] and\n[Node].\n\nUse [code]list[index][/code].';
  expect(toMarkdown(help, ['A'])).toBe('See `A.b`, [`A`](#a) and `Node`.\n\nUse `list[index]`.');
});
