/** Visits the built page as a new user, and watches its screen. */
import type { Browser, Page } from 'playwright-core';

/** Runs in the page. It notes the screen's first pictures, each with the time of the animation frame that shows it. */
const WATCH_SCREEN = `{
  window.shown = [];
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    putImageData.call(this, image, x, y);
    if (!this.canvas.matches('.screen') || shown.length > 50) return;
    const drawnAt = performance.now();
    requestAnimationFrame(() => shown.push({ image, drawnAt, at: performance.now(), title: document.title }));
  };
}`;

/** A new window loads Chromium's own pages, such as the address bar's. A visitor's window has finished that. */
const WINDOW_OPENING_MS = 1000;

/** Resolves once the menu shows. Close the page's context afterwards. */
export async function firstVisit(browser: Browser, url: string): Promise<Page> {
  const page = await (await browser.newContext({ locale: 'en-US' })).newPage();
  await page.addInitScript(WATCH_SCREEN);
  await page.waitForTimeout(WINDOW_OPENING_MS);
  await page.goto(url);
  await until(page, 'shown.length > 0');
  return page;
}

/** The service worker is the last thing that a first visit sets up. */
export function untilIdle(page: Page): Promise<void> {
  return until(page, 'navigator.serviceWorker.controller !== null');
}

/** Playwright's own wait evaluates text in a way that the page's security policy forbids. */
export async function until(page: Page, condition: string): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await page.evaluate(condition))) {
    if (Date.now() > deadline) throw new Error(`The page never reached ${condition}`);
    await page.waitForTimeout(25);
  }
}
