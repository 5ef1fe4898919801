// Usage: node gallery.js CHROMIUM SITE
// Drives the gallery in a real browser, and judges it by the pixels on the screen.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[number, number]} Pixel */

const [executablePath, site] = process.argv.slice(2);
const PATIENCE_MS = 120_000; // only a failing test waits this long
const VIEWPORT = { width: 760, height: 400 };
const LIST_WIDTH = 220;
const Y_AXIS_COLOR = [0x3f, 0xdf, 0xa0];
const HIGHLIGHT_COLOR = [0xff, 0xe0, 0x1a];
const TITLE_COLOR = [0xec, 0xef, 0xf4];
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  readFile(join(site, name)).then(
    (bytes) => response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({
  executablePath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  timeout: PATIENCE_MS,
});

/**
 * Where a point appears that is (x, y, 0) from the first page's cube. The camera is (3.4, 3.2, 5.6)
 * from the cube, and sees 40 degrees.
 * @type {(x: number, y: number) => Pixel}
 */
function pixelOf(x, y) {
  const [level, distance] = [Math.hypot(3.4, 5.6), Math.hypot(3.4, 3.2, 5.6)];
  const right = (x * 5.6) / level;
  const up = (y * level - (x * 3.4 * 3.2) / level) / distance;
  const depth = distance - (x * 3.4 + y * 3.2) / distance;
  const scale = VIEWPORT.height / 2 / Math.tan(Math.PI / 9) / depth;
  return [(VIEWPORT.width + LIST_WIDTH) / 2 + right * scale, VIEWPORT.height / 2 - up * scale];
}

/**
 * Waits until the screen has a colour within `reach` of a pixel.
 * @type {(page: Page, pixel: Pixel, color: number[], reach?: number) => Promise<void>}
 */
async function waitForColor(page, [x, y], color, reach = 1) {
  const clip = { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; ) {
    const png = [...(await page.screenshot({ clip }))];
    const rgba = await page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen?.drawImage(image, 0, 0);
      return [...(pen?.getImageData(0, 0, image.width, image.height).data ?? [])];
    }, png);
    if (rgba.some((_, i) => i % 4 === 0 && color.every((c, j) => Math.abs(rgba[i + j] - c) < 24))) {
      return;
    }
  }
  assert.fail(`the pixel at ${x}, ${y} never got the colour ${color}`);
}

/** The gizmo is `x` along the X axis when its Y arrow is. @type {(page: Page, x: number) => Promise<void>} */
const waitForGizmoAt = (page, x) => waitForColor(page, pixelOf(x, 0.7), Y_AXIS_COLOR);

/**
 * Runs a test on a new first page, and fails it on any error in the console.
 * @type {(name: string, deviceScaleFactor: number, run: (page: Page) => Promise<void>) => Promise<void>}
 */
const testPage = (name, deviceScaleFactor, run) =>
  test(name, async () => {
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor, hasTouch: true });
    /** @type {string[]} */
    const errors = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" || /INVALID_/.test(message.text())) {
        errors.push(message.text());
      }
    });
    try {
      await page.goto(`http://127.0.0.1:${port}/`);
      await waitForGizmoAt(page, 0);
      await run(page);
    } finally {
      await page.close();
      assert.deepEqual(errors, []);
    }
  });

/** Presses on the X arrow and moves along it. @type {(page: Page, distance: number) => Promise<void>} */
async function dragAlongX(page, distance) {
  await page.mouse.move(...pixelOf(0.7, 0));
  await waitForColor(page, pixelOf(0.7, 0), HIGHLIGHT_COLOR);
  await page.mouse.down();
  await page.mouse.move(...pixelOf(0.7 + distance, 0));
}

await testPage("a mouse drags the gizmo, on a dense screen too", 2, async (page) => {
  await dragAlongX(page, 1.5);
  await page.mouse.up();
  await waitForGizmoAt(page, 1.5);
});

await testPage("escape and the loss of focus cancel, and a typed value counts", 1, async (page) => {
  await dragAlongX(page, 1.5);
  await page.keyboard.press("Escape");
  await waitForGizmoAt(page, 0);
  await page.mouse.up();

  await dragAlongX(page, 1.5);
  await page.locator("canvas").blur();
  await waitForGizmoAt(page, 0);
  await page.mouse.up();

  await dragAlongX(page, 1.5);
  await page.keyboard.type("-1\n");
  await waitForGizmoAt(page, -1);
});

await testPage("a finger drags the gizmo", 1, async (page) => {
  const devtools = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", pixels: Pixel[]) => Promise<unknown>} */
  const touch = (type, pixels) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: pixels.map(([x, y]) => ({ x, y })),
    });
  await touch("touchStart", [pixelOf(1, 0)]);
  await touch("touchMove", [pixelOf(2, 0)]);
  await touch("touchEnd", []);
  await waitForGizmoAt(page, 1);
});

await testPage("the title is drawn, and every page opens with no error", 1, async (page) => {
  await waitForColor(page, [LIST_WIDTH + 40, 26], TITLE_COLOR, 10);
  const sources = await readdir(new URL("../../examples/gallery/pages", import.meta.url));
  const seen = new Set();
  while (seen.size < sources.filter((name) => name.endsWith(".c")).length) {
    const { hash } = new URL(page.url());
    assert.ok(!seen.has(hash));
    seen.add(hash);
    await page.keyboard.press("PageDown");
    await page.waitForURL((url) => url.hash !== hash);
  }
});

await browser.close();
server.close();
