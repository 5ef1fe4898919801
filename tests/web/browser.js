// Chromium, and a server for the files of one folder.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions & {allowsWarnings?: boolean}} PageOptions */
/** @typedef {[number, number]} Pixel */

const PATIENCE_MS = 120_000; // only a failing test waits this long
/** @type {Record<string, string>} */
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const WEBGPU = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-webgpu-adapter=swiftshader"];

export const AXIS_COLORS = { x: [0xf2, 0x45, 0x2e], y: [0x3f, 0xdf, 0xa0], z: [0x33, 0x80, 0xff] };
export const HIGHLIGHT_COLOR = [0xff, 0xe0, 0x1a];

/**
 * @param {string} executablePath
 * @param {string} site
 * @param {{webgpu?: boolean}} options
 */
export async function openBrowser(executablePath, site, { webgpu } = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname === "/" ? "index.html" : pathname;
    readFile(join(site, name)).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...(webgpu ? WEBGPU : [])],
    timeout: PATIENCE_MS,
  });
  // The test runner would swallow an error outside a test, and the browser would keep it waiting.
  process.once("uncaughtException", (error) => {
    console.error(error);
    process.exit(1);
  });
  return {
    /**
     * Runs a function on a new page, and fails on any error in the console.
     * @type {(path: string, options: PageOptions, run: (page: Page) => Promise<void>) => Promise<void>}
     */
    async visit(path, { allowsWarnings, ...options }, run) {
      const page = await browser.newPage({ hasTouch: true, ...options });
      /** @type {string[]} */
      const errors = [];
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        if (/^(error|assert)$/.test(message.type()) || (!allowsWarnings && /INVALID_|While (calling|encoding|validating)|\[Invalid /.test(message.text()))) {
          errors.push(message.text());
        }
      });
      try {
        await page.goto(`http://127.0.0.1:${port}/${path}`);
        await run(page);
      } finally {
        await page.close();
        assert.deepEqual(errors, []);
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * Whether the screen has a colour within `reach` of a pixel.
 * @type {(page: Page, pixel: Pixel, color: number[], reach?: number) => Promise<boolean>}
 */
export async function hasColor(page, [x, y], color, reach = 1) {
  const clip = { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  const png = [...(await page.screenshot({ clip }))];
  const rgba = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return [...(pen?.getImageData(0, 0, image.width, image.height).data ?? [])];
  }, png);
  return rgba.some((_, i) => i % 4 === 0 && color.every((c, j) => Math.abs(rgba[i + j] - c) < 24));
}

/** @type {(page: Page, pixel: Pixel, color: number[], reach?: number) => Promise<void>} */
export async function waitForColor(page, pixel, color, reach) {
  for (const start = Date.now(); !(await hasColor(page, pixel, color, reach)); ) {
    assert.ok(Date.now() - start < PATIENCE_MS, `the pixel at ${pixel} never got the colour ${color}`);
  }
}

/**
 * Returns a function that puts fingers on a page.
 * @param {Page} page
 */
export async function fingersOf(page) {
  const devtools = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", pixels: Pixel[]) => Promise<unknown>} */
  return (type, pixels) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: pixels.map(([x, y]) => ({ x, y })),
    });
}
