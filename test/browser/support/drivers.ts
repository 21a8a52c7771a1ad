/**
 * Chromium, Firefox and WebKit behind one interface. `launch` starts a browser with nothing stored, and gives its
 * one tab:
 *
 * - `goto(url)` opens a page, and leaves the last one without asking.
 * - `evaluate(fn, argument)` runs a function in the page. What goes in and what comes out must be JSON.
 * - `click(x, y)` and `press(key)` are a user's real input. A key is a character, or a name such as `Enter`.
 * - `screenshot()` gives a PNG.
 * - `close()` ends the browser.
 */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { DriverService } from 'selenium-webdriver/remote';
import { launchChromium } from '../../../tools/bench/chromium.ts';

const WINDOW = { width: 1280, height: 900 };
/** Nothing in a run may depend on the host's time zone or language, so these differ from Node's. */
const TIME_ZONE = 'Pacific/Chatham';

/** Firefox looks up no names, so it can reach nothing but the loopback address. WebKit makes no requests of its own. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

const LAUNCHERS = { Chromium: chromium, Firefox: firefox, WebKit: webKit };

export const BROWSERS = Object.keys(LAUNCHERS);

export async function launch(name, locale) {
  const home = mkdtempSync(join(tmpdir(), 'jamjar-browser-'));
  const cleanUps = [() => rmSync(home, { recursive: true, maxRetries: 5 })];
  const close = async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  };
  try {
    return { ...(await LAUNCHERS[name]({ locale, home, atEnd: (cleanUp) => cleanUps.unshift(cleanUp) })), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function chromium({ locale, atEnd }) {
  const browser = await launchChromium();
  atEnd(() => browser.close());
  return tabOf(await browser.newPage({ viewport: WINDOW, timezoneId: TIME_ZONE, locale }));
}

/** Firefox plays nothing without a sound device, so it gets a sound server of its own that discards the samples. */
async function firefox({ locale, home, atEnd }) {
  const socket = join(home, 'sound');
  const modules = ['module-null-sink', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const options = ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.map((module) => `--load=${module}`)];
  const env = { PATH: process.env.PATH, HOME: home, TZ: TIME_ZONE, PULSE_RUNTIME_PATH: home };
  atEnd(stopper(spawn(onPath('pulseaudio'), options, { env, stdio: 'ignore' })));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    defaultViewport: WINDOW,
    env: { ...env, PULSE_SERVER: `unix:${socket}` },
    extraPrefsFirefox: { ...FIREFOX_PREFERENCES, 'intl.accept_languages': locale },
    timeout: 60_000,
  });
  atEnd(() => browser.close());
  const tab = tabOf(await browser.newPage());
  // Firefox now and then reports a navigation as aborted when it leaves a page that has only just loaded.
  const goto = (url) =>
    tab
      .goto(url)
      .catch((error) => (error.message.includes('NS_BINDING_ABORTED') ? tab.goto(url) : Promise.reject(error)));
  return { ...tab, goto };
}

/** Playwright's pages and Puppeteer's have these calls in common. */
function tabOf(page) {
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
  return {
    goto: (url) => page.goto(url),
    evaluate: (fn, argument) => page.evaluate(fn, argument),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function webKit({ locale, home, atEnd }) {
  const executable = onPath('WebKitWebDriver');
  const screen = `${WINDOW.width}x${WINDOW.height + 100}x24`;
  const xvfb = spawn(onPath('Xvfb'), ['-displayfd', '1', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  atEnd(stopper(xvfb));
  const [display] = await once(xvfb.stdout, 'data');
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(executable, {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`],
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}`, TZ: TIME_ZONE, LANGUAGE: locale },
  });
  atEnd(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = await WebDriver.createSession(executor, { unhandledPromptBehavior: 'accept' });
  atEnd(() => driver.quit());
  await driver.manage().window().setRect(WINDOW);
  await driver.manage().setTimeouts({ script: 60_000, pageLoad: 30_000 });
  const keyNamed = (key) => (key.length === 1 ? key : Key[key.replace(/\B[A-Z]/g, '_$&').toUpperCase()]);
  return {
    goto: (url) => driver.get(url),
    evaluate: (fn, argument) => driver.executeScript(fn, argument ?? null),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    press: (key) => driver.actions().sendKeys(keyNamed(key)).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
  };
}

/** Returns a function that ends a process and waits for it. */
function stopper(child) {
  const exited = once(child, 'exit');
  return () => {
    child.kill();
    return exited;
  };
}

function onPath(...names) {
  const script = 'for name; do command -v "$name" && break; done; true';
  const path = execFileSync('sh', ['-c', script, 'sh', ...names], { encoding: 'utf8' }).trim();
  if (!path) throw new Error(`${names[0]} is not on PATH. The packages that the tests need are listed in .ci/run.`);
  return path;
}
