// The whole app for end-to-end tests and screenshots: `gridway serve` on a library of its own, and Chromium on that.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './app-browser.ts';
import { startServer, type TestServer } from './app-server.ts';

export interface AppOptions extends Pick<
  BrowserContextOptions,
  'viewport' | 'colorScheme' | 'deviceScaleFactor' | 'hasTouch'
> {
  /** A file to open first. Without one, the app starts on the sample city. */
  map?: string;
  /** Runs before the page loads, for init scripts and routes. */
  beforeLoad?: (page: Page) => Promise<unknown>;
}

export async function startApp({ map, beforeLoad, ...contextOptions }: AppOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'gridway-app-'));
  const server = await startServer({ library: join(folder, 'library'), map });
  const browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...contextOptions,
  });
  page.setDefaultTimeout(60_000);
  const app = new App(folder, server, browser, page);
  await beforeLoad?.(page);
  await page.goto(server.url);
  return app;
}

export class App {
  /** For the test's own files. It is removed on closing. */
  readonly folder: string;
  readonly library: string;
  readonly page: Page;
  /** Uncaught errors and console errors, breaches of the content security policy among them. */
  readonly errors: string[] = [];
  readonly #browser: Browser;
  server: TestServer;

  constructor(folder: string, server: TestServer, browser: Browser, page: Page) {
    this.folder = folder;
    this.library = join(folder, 'library');
    this.server = server;
    this.#browser = browser;
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** The service that the page uses, called from the test. */
  get service() {
    return this.server.service;
  }

  /** Stops the server, starts another on the same library with no file named, and loads its page. */
  async restart(signal?: NodeJS.Signals) {
    await this.page.goto('about:blank');
    await this.server.stop(signal);
    this.server = await startServer({ library: this.library, port: new URL(this.server.url).port });
    await this.page.goto(this.server.url);
  }

  /** Answers the file picker that `trigger` opens. */
  async pickFiles(paths: string | string[], trigger: () => Promise<unknown>) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), trigger()]);
    await chooser.setFiles(paths);
  }

  /** The first file that `trigger` saves. */
  async download(trigger: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), trigger()]);
    const bytes = readFileSync(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async close() {
    await this.#browser.close();
    await this.server.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  [Symbol.asyncDispose]() {
    return this.close();
  }
}
