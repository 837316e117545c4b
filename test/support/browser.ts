import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { onPath } from '../../mock-server/src/godot/installed.js';
import { bundleDashboard } from '../../scripts/bundle-dashboard.js';
import { scratchFolder } from './godot.js';
import { beforeAllIfAble, needsProgram, needsUnix } from './needs.js';

const FLAGS = [
  '--host-resolver-rules=MAP *.test 127.0.0.1',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

/** Where macOS and Windows keep a browser of that family. */
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
  `${process.env['ProgramFiles(x86)']}/Microsoft/Edge/Application/msedge.exe`,
];

function findChromium(): string {
  const listed = onPath(['chromium', 'chromium-browser', 'google-chrome'], process.env);
  return needsProgram('chromium', [...listed, ...INSTALLED.filter(existsSync)]);
}

/** An error or a foreign request on the page fails its test. */
async function openPage(browser, url, { allow = /^$/, ...options } = {}) {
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
}

/** One real Chromium for a test file. Returns what opens a page. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAllIfAble(async () => {
    bundleDashboard();
    browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });
  afterAll(() => browser?.close());
  return (url, options = {}) => openPage(browser, url, options);
}

/** The same for one test, with a Chromium that runs on one of `namespaces.ts`'s machines. */
export async function browserOn(machine) {
  needsUnix('a shell script');
  const executablePath = join(scratchFolder(), 'chromium');
  writeFileSync(executablePath, `#!/bin/sh\nexec ${machine.prefix.join(' ')} '${findChromium()}' "$@"\n`, {
    mode: 0o755,
  });
  const browser = await chromium.launch({ executablePath, args: [...FLAGS, '--no-proxy-server'] });
  onTestFinished(() => browser.close());
  return (url, options = {}) => openPage(browser, url, options);
}

export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();
export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const rowOf = (page, title, text) => card(page, title).getByRole('row').filter({ hasText: text });
