import { readFileSync } from 'node:fs';

const TOKEN = /```(sh|gdscript)\n([^`]*)```|^\| `([\w/]+)` \| (\w+) \| (.*) \|$|change `(.*?)` to `(.*?)` in `(.*?)`/gm;

/** What the tutorial asks of its reader, section by section and in order. */
export function readTutorial() {
  const page = readFileSync(new URL('../../docs/tutorial.md', import.meta.url), 'utf8');
  return page
    .split(/^## (?=\d)/m)
    .slice(1)
    .map((section) => [...section.matchAll(TOKEN)].flatMap((found) => stepsOf(found, section)));
}

function stepsOf({ 1: language, 2: code, 3: path, 4: type, 5: cell, 6: from, 7: to, 8: file, index }, section) {
  if (language === 'sh')
    return code
      .trim()
      .split('\n')
      .map((command) => ({ command }));
  if (language) return [{ file: [...section.slice(0, index).matchAll(/Save this as `(.*?)`/g)].at(-1)[1], text: code }];
  if (file) return [{ file, from, to }];
  const properties = Object.fromEntries([...cell.matchAll(/`(\w+) = (.*?)`/g)].map(([, name, value]) => [name, value]));
  return [{ path, type, properties }];
}
