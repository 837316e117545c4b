import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';

const README = join(ROOT, 'README.md');
const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((path) => path.endsWith('.md'))
  .map((path) => join(ROOT, 'docs', path));

const prose = (page) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

function anchorsOf(page) {
  const headings = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

function linksOf(page) {
  const links = prose(page).matchAll(/(?:\]\(|src=")(?!https:)([^)"#]*)#?([^)"]*)/g);
  return [...links].map(([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }));
}

test('every link in the manual leads to a file, and to a heading in it', () => {
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  expect([README, ...PAGES].flatMap(linksOf).filter(isBroken)).toEqual([]);
});

test('the README leads to every page', () => {
  const listed = linksOf(README).map(({ file }) => file);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});
