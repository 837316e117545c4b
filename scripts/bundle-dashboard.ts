import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './paths.js';

const SOURCE = join(ROOT, 'mock-server/src/workbench/dashboard');
const PAGE = join(ROOT, 'dist/dashboard.html');
const BUNDLED_PACKAGES = ['preact', 'uplot', 'uqr'];

function bundle(entry: string): string {
  const { outputFiles } = buildSync({ entryPoints: [join(SOURCE, entry)], bundle: true, minify: true, write: false });
  return outputFiles.map(({ text }) => text).join('');
}

function licenceOf(name: string): string {
  const folder = dirname(dirname(createRequire(import.meta.url).resolve(name)));
  return `<!-- ${name}\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}-->\n`;
}

/** Makes the dashboard one file, with its script and styles inside. */
export function bundleDashboard(): void {
  const html = readFileSync(join(SOURCE, 'page.html'), 'utf8')
    .replace('<!-- styles -->', () => `<style>${bundle('styles/index.css')}</style>`)
    .replace('<!-- script -->', () => `<script>${bundle('main.tsx')}</script>`);
  // A running server never reads half a page.
  const draft = `${PAGE}.${randomUUID()}`;
  mkdirSync(dirname(PAGE), { recursive: true });
  writeFileSync(draft, html + BUNDLED_PACKAGES.map(licenceOf).join(''));
  renameSync(draft, PAGE);
}
