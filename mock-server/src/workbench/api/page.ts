import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ApiError, type Call } from './http.js';

const PAGE_FILE = 'dist/dashboard.html';

/** Found from the bundle and from the source alike. */
function readPage(): string {
  for (let folder = fileURLToPath(import.meta.url); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, PAGE_FILE))) return readFileSync(join(folder, PAGE_FILE), 'utf8');
  }
  throw new ApiError(503, `The dashboard is not built: ${PAGE_FILE} is missing. Run: npm run build`);
}

function hashOf(html: string, tag: 'script' | 'style'): string {
  const inside = html.slice(html.indexOf(`<${tag}>`) + `<${tag}>`.length, html.indexOf(`</${tag}>`));
  return `'sha256-${createHash('sha256').update(inside).digest('base64')}'`;
}

/** The whole dashboard is one file, and may run and load nothing else. */
export function dashboardPage(call: Call): Response {
  const html = readPage();
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(html, 'script')}`,
    `style-src ${hashOf(html, 'style')}`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return call.body(html, 200, { 'content-type': 'text/html', 'content-security-policy': policy.join('; ') });
}
