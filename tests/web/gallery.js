// Usage: node gallery.js CHROMIUM SITE
// Drives the gallery in a real browser, and judges it by the pixels on the screen.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";

import { AXIS_COLORS, HIGHLIGHT_COLOR, fingersOf, openBrowser, waitForColor } from "./browser.js";
import { testEchoes } from "./echoes.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[number, number]} Pixel */

const [executablePath, site] = process.argv.slice(2);
const VIEWPORT = { width: 760, height: 400 };
const LIST_WIDTH = 220;
const TITLE_COLOR = [0xec, 0xef, 0xf4];

const browser = await openBrowser(executablePath, site);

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

/** The gizmo is `x` along the X axis when its Y arrow is. @type {(page: Page, x: number) => Promise<void>} */
const waitForGizmoAt = (page, x) => waitForColor(page, pixelOf(x, 0.7), AXIS_COLORS.y);

/**
 * Runs a test on a new first page.
 * @type {(name: string, deviceScaleFactor: number, run: (page: Page) => Promise<void>) => Promise<void>}
 */
const testPage = (name, deviceScaleFactor, run) =>
  test(name, () =>
    browser.visit("", { viewport: VIEWPORT, deviceScaleFactor }, async (page) => {
      await waitForGizmoAt(page, 0);
      await run(page);
    }),
  );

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
  const touch = await fingersOf(page);
  await touch("touchStart", [pixelOf(1, 0)]);
  await touch("touchMove", [pixelOf(2, 0)]);
  await touch("touchEnd", []);
  await waitForGizmoAt(page, 1);
});

await browser.visit("", { viewport: VIEWPORT }, async (page) => {
  await waitForGizmoAt(page, 0);
  /** @type {Pixel} */
  const aside = [VIEWPORT.width - 20, 80];
  await testEchoes({ stopsPointerEvents: true }, page, { handle: pixelOf(0.7, 0), further: pixelOf(1.5, 0), aside });

  await test("the browser's menu does not open over a handle", async () => {
    const prevented = await page.evaluateHandle(() => {
      /** @type {boolean[]} */
      const prevented = [];
      document.addEventListener("contextmenu", (event) => prevented.push(event.defaultPrevented), true);
      return prevented;
    });
    await page.mouse.click(...aside, { button: "right" });
    await page.mouse.click(...pixelOf(0.7, 0), { button: "right" });
    assert.deepEqual(await prevented.jsonValue(), [false, true]);
  });

  await test("the title is drawn, and every page opens with no error", async () => {
    await waitForColor(page, [LIST_WIDTH + 40, 26], TITLE_COLOR, 10);
    await page.setViewportSize({ width: LIST_WIDTH + 160, height: 160 }); // the processor draws every pixel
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
});

await browser.close();
