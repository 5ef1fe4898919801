// Usage: node browser.js FOLDER CHROMIUM
// Drags the installed package's TransformControls in a real browser, and three.js's own beside it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";

import { AXIS_COLORS, HIGHLIGHT_COLOR, fingersOf, hasColor, openBrowser } from "../web/browser.js";
import { testEchoes } from "../web/echoes.js";
import { addThree, installPackage } from "./install.js";
import { assertNear } from "./project/near.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./project/stage.js").Options} Options */
/** @typedef {Awaited<ReturnType<typeof setUp>>} Stage */

const [folder, chromium] = process.argv.slice(2);
const project = installPackage(folder);
addThree(project);
const browser = await openBrowser(chromium, project);

const PAGE = { viewport: { width: 600, height: 760 } };
const TOLERANCE = 1e-5; // a browser keeps a pointer's position in floats
const ON_X = [0.7, 0, 0];
const RING_RADIUS = 0.8; // in the orthographic view, where a unit is 100 px
const WHITE = [255, 255, 255];

/** A point of the ring about Z. @type {(degrees: number) => number[]} */
const onRing = (degrees) =>
  [Math.cos, Math.sin, () => 0].map((f) => RING_RADIUS * f((degrees * Math.PI) / 180));

/** @type {(degrees: number) => number[]} */
const turnAboutZ = (degrees) =>
  [() => 0, () => 0, Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 360));

/**
 * Makes a new scene. Its functions take points of the world.
 * @param {Page} page
 * @param {Options} options
 */
async function setUp(page, options = {}) {
  const handle = await page.evaluateHandle(
    /** @returns {Promise<import("./project/stage.js").Stage>} */
    async ([path, options]) => (await import(path)).setUp(options),
    /** @type {[string, object]} */ (["/stage.js", options]),
  );
  /** @type {(point: number[]) => Promise<[number, number]>} */
  const pixelOf = (point) => handle.evaluate((stage, point) => stage.pixelOf(point), point);
  /** @type {(point: number[]) => Promise<void>} */
  const move = async (point) => page.mouse.move(...(await pixelOf(point)));
  const state = () => handle.evaluate((stage) => stage.state());
  /** Leaves the button down. @type {(from: number[], ...path: number[][]) => Promise<void>} */
  const pull = async (from, ...path) => {
    await move(from);
    await page.mouse.down();
    for (const point of path) {
      await move(point);
    }
  };
  /** @type {(from: number[], ...path: number[][]) => ReturnType<typeof state>} */
  const drag = async (from, ...path) => {
    await pull(from, ...path);
    await page.mouse.up();
    return state();
  };
  /** @type {(point: number[], color: number[]) => Promise<boolean>} */
  const shows = async (point, color) => hasColor(page, await pixelOf(point), color);
  return { handle, pixelOf, move, state, pull, drag, shows };
}

/** The gizmo is drawn where it is, and the grabbed point follows. @type {(stage: Stage) => Promise<void>} */
async function checkTranslation(stage) {
  assert.ok(await stage.shows([0, 0.6, 0], AXIS_COLORS.y));
  await stage.move(ON_X);
  assert.ok(await stage.shows(ON_X, HIGHLIGHT_COLOR));
  const { position, camera } = await stage.drag(ON_X, [0.2, 0, 0], [-0.5, 0, 0]);
  assertNear(position, [-1.2, 0, 0], TOLERANCE);
  assertNear(camera, [3, 3, 6]);
  assert.ok(await stage.shows([-1.2, 0.6, 0], AXIS_COLORS.y));
  assert.ok(await stage.shows([-0.5, 0, 0], AXIS_COLORS.x));
}

await browser.visit("stage.html", PAGE, async (page) => {
  for (const name of ["perspective", "orthographic", "viewOffset", "viewport", "nested"]) {
    await test(`an arrow is drawn and dragged: ${name}`, async () =>
      checkTranslation(await setUp(page, { [name]: true })));
  }

  await test("a press beside the gizmo orbits, and the gizmo follows the camera", async () => {
    const stage = await setUp(page);
    const { position, camera } = await stage.drag([-1.5, 1.5, 0], [-0.5, 1.5, 0]);
    assert.deepEqual(position, [0, 0, 0]);
    assert.ok(camera[0] < 2);
    assert.ok(await stage.shows(ON_X, AXIS_COLORS.x));
  });

  await test("a ring turns by the angle that the pointer sweeps, and snaps", async () => {
    const stage = await setUp(page, { orthographic: true, set: { mode: "rotate" } });
    await stage.pull(...(/** @type {[number[]]} */ ([40, 130, 220, 310, 40, 78].map(onRing))));
    const { quaternion, rotationAngle, axis } = await stage.state();
    await page.mouse.up();
    assert.equal(axis, "Z");
    assertNear([rotationAngle], [(398 * Math.PI) / 180], TOLERANCE);
    assertNear(quaternion.map(Math.abs), turnAboutZ(38), TOLERANCE);

    const set = { mode: /** @type {const} */ ("rotate"), rotationSnap: Math.PI / 6 };
    const snapping = await setUp(page, { orthographic: true, set });
    assertNear((await snapping.drag(onRing(40), onRing(78))).quaternion, turnAboutZ(30));
  });

  await test("100 px along a scale axis doubles it, and the multiplier snaps", async () => {
    for (const [scaleSnap, travel, factor] of [[0, 100, 2], [0.5, 70, 1.5]]) {
      const stage = await setUp(page, { set: { mode: "scale", scaleSnap } });
      await stage.pull([0, 0.7, 0]);
      const [x, y] = await stage.pixelOf([0, 0.7, 0]);
      await page.mouse.move(x, y - travel);
      await page.mouse.up();
      assertNear((await stage.state()).scale, [1, factor, 1], TOLERANCE);
    }
  });

  await test("Escape restores the start, and the orbit is held off until the release", async () => {
    const stage = await setUp(page, { position: [0.1, 0, 0] });
    await stage.pull(ON_X, [1.7, 0, 0]);
    await page.keyboard.press("Escape");
    assert.ok(await stage.shows([0.1, 0.6, 0], AXIS_COLORS.y));
    await stage.move([1, 1, 1]);
    assert.ok((await stage.state()).dragging);
    await page.mouse.up();
    const { position, camera, dragging } = await stage.state();
    assert.deepEqual([position, dragging], [[0.1, 0, 0], false]);
    assertNear(camera, [3, 3, 6]);
    assertNear((await stage.drag(ON_X, [1.7, 0, 0])).position, [1.1, 0, 0], TOLERANCE);
  });

  await test("a typed value is shown and applied, and only its keys are taken", async () => {
    const stage = await setUp(page);
    const keys = await page.evaluateHandle(() => {
      /** @type {string[]} */
      const seen = [];
      addEventListener("keydown", ({ key }) => seen.push(key));
      return seen;
    });
    await stage.pull(ON_X, [1.5, 0, 0]);
    await page.keyboard.type("-1.27");
    await page.keyboard.press("F2");
    await page.keyboard.press("Control+q");
    await page.keyboard.press("Backspace");
    // The axis runs down to the right, so the readout stands above it.
    const [x, y] = await stage.pixelOf([1.5, 0, 0]);
    assert.ok(await hasColor(page, [x + 45, y - 29], WHITE, 15));
    await page.keyboard.press("Enter");
    await stage.move([2, 0, 0]);
    await page.mouse.up();
    await page.keyboard.press("5");
    assert.deepEqual((await stage.state()).position, [-1.2, 0, 0]);
    assert.deepEqual(await keys.jsonValue(), ["F2", "Control", "q", "5"]);
    assert.ok(!(await hasColor(page, [x + 45, y - 29], WHITE, 15)));
  });

  await test("a drag goes on outside the canvas, and ends while another button is down", async () => {
    const stage = await setUp(page, { orthographic: true });
    await stage.pull(ON_X, [3.1, 0, 0]);
    await page.mouse.down({ button: "middle" });
    await page.mouse.up();
    const { position, dragging } = await stage.state();
    await page.mouse.up({ button: "middle" });
    assertNear(position, [2.4, 0, 0], TOLERANCE);
    assert.ok(!dragging);
  });

  await test("size, colours and detaching show", async () => {
    const stage = await setUp(page, { orthographic: true });
    assert.ok(!(await stage.shows([0, 1.5, 0], AXIS_COLORS.y)));
    await stage.handle.evaluate(({ controls }) => {
      controls.setColors("red", "magenta", "blue", "white");
      controls.setSize(2);
    });
    assert.ok(await stage.shows([0, 1.5, 0], [255, 0, 255]));
    await stage.handle.evaluate(({ controls }) => void controls.detach());
    assert.ok(await stage.shows([0, 1.5, 0], [0, 0, 0]));
    assert.ok(!(await stage.shows([0, 1.5, 0], [255, 0, 255])));
  });

  /** @type {[string, Options, number[][], number[]?][]} A path, and the position that it gives. */
  const SAME_IN_BOTH = [
    ["an arrow", {}, [ON_X, [1, 0, 0], [1.7, 0, 0]], [1, 0, 0]],
    ["a square", {}, [[0.3, 0.3, 0], [1.3, -0.7, 0]], [1, -1, 0]],
    ["a click", {}, [ON_X], [0, 0, 0]],
    ["a snap", { position: [0.1, 0, 0], set: { translationSnap: 0.5 } }, [ON_X, [1.5, 0, 0], [1.6, 0, 0]], [1, 0, 0]],
    ["a limit", { set: { maxX: 0.5, minY: -1 } }, [ON_X, [1.7, 0, 0]], [0.5, 0, 0]],
    ["a hidden axis", { set: { showX: false } }, [ON_X, [1.7, 0, 0]], [0, 0, 0]],
    ["a hidden square", { set: { showY: false, showZ: false } }, [[0.35, 0.45, 0], [1, 1, 0]], [0, 0, 0]],
    ["disabled controls", { set: { enabled: false } }, [ON_X, [1.7, 0, 0]], [0, 0, 0]],
    ["a scale", { set: { mode: "scale", space: "local", size: 1.1 } }, [ON_X, [1.2, 0, 0]]],
    ["a ring", { orthographic: true, set: { mode: "rotate" } }, [onRing(40), onRing(70)]],
  ];
  for (const [name, options, [from, ...path], expected] of SAME_IN_BOTH) {
    await test(`three.js's own controls make the same events for ${name}`, async () => {
      const logs = [];
      for (const original of [true, false]) {
        await page.mouse.move(0, 0);
        const stage = await setUp(page, { ...options, original });
        const { position } = await stage.drag(from, ...path);
        assertNear(position, expected ?? [0, 0, 0], TOLERANCE);
        await stage.handle.evaluate(({ controls }) => void controls.detach());
        logs.push((await stage.state()).log);
      }
      assert.equal(logs[0].some((line) => line.startsWith("mouseDown")), !/hidden|disabled/.test(name));
      assert.deepEqual(logs[1], logs[0]);
    });
  }
});

await browser.visit("stage.html", { ...PAGE, deviceScaleFactor: 2 }, async (page) => {
  await test("an arrow is drawn and dragged on a dense screen", async () =>
    checkTranslation(await setUp(page)));

  await test("a finger drags, a second does not disturb it, and a lost touch cancels", async () => {
    const stage = await setUp(page);
    const touch = await fingersOf(page);
    const [from, to, aside] = await Promise.all([ON_X, [1.7, 0, 0], [0, 0.7, 0]].map(stage.pixelOf));
    for (const [end, x] of /** @type {const} */ ([["touchCancel", 0], ["touchEnd", 1]])) {
      await touch("touchStart", [from]);
      await touch("touchStart", [from, aside]);
      await touch("touchMove", [to, aside]);
      await touch(end, []);
      const { position, camera, dragging } = await stage.state();
      assertNear(position, [x, 0, 0], TOLERANCE);
      assertNear(camera, [3, 3, 6]);
      assert.ok(!dragging);
    }
  });
});

await testEchoes({ stopsPointerEvents: false }, (run) =>
  browser.visit("stage.html", PAGE, async (page) => {
    const stage = await setUp(page, { orthographic: true });
    // The orbit would take the input beside the gizmo. It leaves with the canvas's touch-action.
    await stage.handle.evaluate(({ orbit }) => orbit.dispose());
    await stage.handle.evaluate(({ controls }) => controls.connect(/** @type {HTMLElement} */ (controls.domElement)));
    const [handle, further, aside] = await Promise.all([ON_X, [1.2, 0, 0], [-1, -1, 0]].map(stage.pixelOf));
    await run(page, { handle, further, aside });
  }),
);

for (const [query, name] of [["reversed", "reversed depth"], ["nodes", "WebGPURenderer on WebGL 2"]]) {
  await test(`an arrow is drawn and dragged with ${name}`, () =>
    browser.visit(`stage.html?${query}`, PAGE, async (page) => checkTranslation(await setUp(page))));
}

buildSync({ absWorkingDir: project, entryPoints: ["scene.js"], bundle: true, minify: true, outfile: "bundle.js" });
writeFileSync(
  join(project, "bundled.html"),
  '<link rel="icon" href="data:,"><body style="margin: 0"><script src="bundle.js"></script>',
);
for (const name of ["index.html", "bundled.html"]) {
  await test(`the example takes a drag: ${name}`, () =>
    browser.visit(name, { viewport: { width: 600, height: 400 } }, async (page) => {
      // The Y arrow points straight up from the centre, and is 100 px long less its slant.
      assert.ok(!(await hasColor(page, [300, 60], AXIS_COLORS.y)));
      await page.mouse.move(300, 140);
      await page.mouse.down();
      await page.mouse.move(300, 60);
      await page.mouse.up();
      assert.ok(await hasColor(page, [300, 60], AXIS_COLORS.y));
    }));
}

await browser.close();
