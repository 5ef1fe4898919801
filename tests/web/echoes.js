// What a page's own listeners see of a drag and of the input beside it, whichever adapter runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { fingersOf } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./browser.js").Pixel} Pixel */
/** @typedef {{handle: Pixel, further: Pixel, aside: Pixel}} Places */

const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
const ECHOES = [
  ...["mousedown", "mousemove", "mouseup", "click", "dblclick", "auxclick", "contextmenu"],
  ...["touchstart", "touchmove", "touchend", "touchcancel", "keydown"],
];

/**
 * Returns a function that tells which types the document has seen since it was last called.
 * @type {(page: Page, types: string[]) => Promise<() => Promise<string[]>>}
 */
async function watch(page, types) {
  const seen = await page.evaluateHandle((types) => {
    /** @type {Set<string>} */
    const seen = new Set();
    for (const type of types) {
      document.addEventListener(type, () => seen.add(type), true);
    }
    return seen;
  }, types);
  // Moves and taps are delivered with the next frames.
  return () =>
    seen.evaluate(async (seen) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const types = [...seen].sort();
      seen.clear();
      return types;
    });
}

/**
 * @param {{stopsPointerEvents: boolean, passesEscape?: boolean}} adapter
 * @param {Page} page
 * @param {Places} at places on an arrow, further along it, and on nothing
 */
export async function testEchoes({ stopsPointerEvents, passesEscape }, page, at) {
  const seen = await watch(page, [...ECHOES, ...(stopsPointerEvents ? POINTER_EVENTS : [])]);
  const touch = await fingersOf(page);
  /** A new page is slow to make, so each test leaves the arrow where it was. @type {(name: string, run: () => Promise<void>) => Promise<void>} */
  const testPage = (name, run) =>
    test(name, async () => {
      await page.mouse.move(...at.handle);
      await seen();
      await run();
    });
  /** @type {(...types: string[]) => string[]} */
  const expected = (...types) => types.filter((type) => stopsPointerEvents || ECHOES.includes(type)).sort();

  await testPage("the page sees nothing of a mouse's drag or double click", async () => {
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    assert.deepEqual(await seen(), []);
    await page.mouse.down();
    await page.mouse.move(...at.further);
    await page.keyboard.type("0*(1+2)*50%/3 cm");
    await page.mouse.up();
    assert.deepEqual(await seen(), []);
    await page.evaluate(() => document.querySelector("canvas")?.click());
    assert.deepEqual(await seen(), ["click"]);
  });

  await testPage("no context menu opens in a drag", async () => {
    await page.mouse.down();
    await page.mouse.move(...at.further);
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await page.mouse.move(...at.handle);
    await page.mouse.up();
    assert.ok(!(await seen()).some((type) => type === "contextmenu" || type === "click"));
  });

  await testPage("the page sees all of a click beside the handles", async () => {
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.dblclick(...at.aside);
    await page.mouse.click(...at.aside, { button: "middle" });
    await page.mouse.click(...at.aside, { button: "right" });
    const mouse = ECHOES.slice(0, 7);
    assert.deepEqual(await seen(), expected("pointerdown", "pointermove", "pointerup", ...mouse));
  });

  await testPage("once helve lets go of a press, the page gets its moves", async () => {
    await page.mouse.down();
    await page.keyboard.press("Escape");
    await page.mouse.move(...at.further);
    assert.deepEqual(await seen(), expected("pointermove", "mousemove", ...(passesEscape ? ["keydown"] : [])));
    await page.mouse.up();
  });

  // Taps come before a finger's drags: one that stops a fling makes no click.
  await testPage("the page sees a tap beside the handles", async () => {
    await page.touchscreen.tap(...at.aside);
    const tap = await seen();
    assert.ok(["touchstart", "touchend", "click"].every((type) => tap.includes(type)), String(tap));
  });

  await testPage("the page sees nothing of a finger's tap or drag", async () => {
    await page.touchscreen.tap(...at.handle);
    for (const end of /** @type {const} */ (["touchCancel", "touchEnd"])) {
      await touch("touchStart", [at.handle]);
      await touch("touchMove", [at.further]);
      await touch("touchMove", [at.handle]);
      assert.deepEqual(await seen(), []);
      await touch(end, []);
      assert.deepEqual(await seen(), []);
    }
  });

  await testPage("the page sees a finger beside the handles in a drag", async () => {
    await touch("touchStart", [at.handle]);
    await touch("touchStart", [at.handle, at.aside]);
    assert.deepEqual(await seen(), expected("pointerdown", "touchstart"));
    await touch("touchMove", [at.further, at.aside]);
    await touch("touchMove", [at.handle, at.aside]);
    assert.deepEqual(await seen(), []);
    await touch("touchEnd", []);
    assert.deepEqual(await seen(), expected("pointerup", "touchend"));
  });
}
