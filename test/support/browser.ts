import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { onPath } from '../../mock-server/src/godot/find.js';
import { bundleDashboard } from '../../scripts/bundle-dashboard.js';

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** One real Chromium for a test file. Returns what opens a page; an error or a foreign request there fails its test. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    const [executablePath] = onPath(['chromium', 'chromium-browser', 'google-chrome'], process.env);
    if (!executablePath) throw new Error('Chromium is missing. On Debian: sudo apt-get install chromium');
    bundleDashboard();
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });
  afterAll(() => browser?.close());
  return async (url, { allow = /^$/, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 860 }, ...options });
    const faults = [];
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Foreign request: ${request.url()}`);
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults.filter((fault) => !allow.test(fault))).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const rowOf = (page, title, text) => card(page, title).getByRole('row').filter({ hasText: text });
