import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { startService } from './service.ts';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export const noBrowser = !executablePath;
if (noBrowser && process.env.REQUIRE_BROWSER)
  throw new Error('The browser tests are required, but chromium is not on the PATH');
if (noBrowser) console.warn('Skipping the browser tests: chromium is not on the PATH.');

const FLAGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium otherwise loads pages of its own for every window's toolbar, which nearly doubles the work of these tests.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
];

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 375, height: 740 };
export const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';

/** A service and a browser for the tests of a file. */
export function useBrowser(variables = {}) {
  const stage = { faults: [] };
  beforeAll(async () => {
    [stage.api, stage.browser] = await Promise.all([
      startService(variables, { now: Date.now }),
      chromium.launch({ executablePath, args: FLAGS }),
    ]);
  });
  afterAll(async () => {
    await stage.browser.close();
    await stage.api.stop();
  });

  /** A visitor with a browser of their own, signed in if `player` is given. */
  stage.visit = async (path, viewport, player = undefined) => {
    const origins = player
      ? [{ origin: stage.api.url, localStorage: [{ name: 'fieldpost.token', value: player.token }] }]
      : [];
    const context = await stage.browser.newContext({
      viewport,
      baseURL: stage.api.url,
      storageState: { cookies: [], origins },
    });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on('dialog', (dialog) => dialog.accept());
    page.on('pageerror', (error) => stage.faults.push(error.message));
    page.on('console', (message) => /Content Security/i.test(message.text()) && stage.faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        (!request.url().startsWith(stage.api.url) || /\?.*eyJ/.test(request.url())) && stage.faults.push(request.url()),
    );
    await page.goto(path);
    return Object.assign(page, {
      press: (name) => page.getByRole('button', { name, exact: true }).click(),
      enter: (label, text) => page.getByLabel(label).fill(text),
      sees: (text) => page.getByText(text).first().waitFor(),
      square: (name) => page.locator(`[data-square="${name}"]`),
      /** Checks what every screen must hold to, and keeps pictures of it if asked. */
      async look(name) {
        await page.getByText('Loading…').first().waitFor({ state: 'hidden' });
        for (const size of process.env.SCREENSHOTS ? [PHONE, DESKTOP, viewport] : [viewport]) {
          await page.setViewportSize(size);
          if (process.env.SCREENSHOTS)
            await page.screenshot({ path: join(process.env.SCREENSHOTS, `${size.width}-${name}.png`), fullPage: true });
          expect(await page.evaluate(() => document.documentElement.scrollWidth), `${name} is too wide`).toBe(
            size.width,
          );
        }
        expect(await page.locator('img[src="x"]').count()).toBe(0);
        expect(stage.faults).toEqual([]);
      },
    });
  };
  return stage;
}
