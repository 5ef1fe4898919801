// Drives the examples, which share a camera and tell their values in an <output>.
import assert from "node:assert/strict";

import { PerspectiveCamera, Vector3 } from "three";

const [WIDTH, HEIGHT] = [800, 560];
export const EXAMPLE_PAGE = { viewport: { width: WIDTH, height: HEIGHT } };

const camera = new PerspectiveCamera(40, WIDTH / HEIGHT);
camera.position.set(3, 6, 11);
camera.lookAt(0, 0, 0);
camera.updateMatrixWorld();

export function pixelOf(point) {
  const { x, y } = new Vector3(...point).project(camera);
  return [((1 + x) / 2) * WIDTH, ((1 - y) / 2) * HEIGHT];
}

/** Lets a page that draws on demand catch up. */
export const settle = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export async function drag(page, from, to) {
  await page.mouse.move(...pixelOf(from));
  await page.mouse.down();
  await page.mouse.move(...pixelOf(to), { steps: 2 });
  await page.mouse.up();
  await settle(page);
}

export async function assertTells(page, text) {
  const output = page.locator("output");
  await output.filter({ hasText: text }).waitFor({ timeout: 20_000 }).catch(() => {});
  assert.ok((await output.textContent()).includes(text), `"${await output.textContent()}" lacks "${text}"`);
}
