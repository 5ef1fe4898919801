// Usage: node browser.js FOLDER CHROMIUM
// Drags the installed package's TransformControls, layer and examples in a real browser.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { AXIS_COLORS, HIGHLIGHT_COLOR, fingersOf, hasColor, openBrowser, waitForColor } from "../web/browser.js";
import { testEchoes } from "../web/echoes.js";
import { EXAMPLE_PAGE, assertTells, drag, pixelOf, settle } from "./examples.js";
import { addPeers, installPackage } from "./install.js";
import { assertNear } from "./project/near.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./project/stage.js").Options} Options */
/** @typedef {Awaited<ReturnType<typeof setUp>>} Stage */

const [folder, chromium] = process.argv.slice(2);
const project = installPackage(folder);
addPeers(project);
const browser = await openBrowser(chromium, project, { webgpu: true });

const PAGE = { viewport: { width: 600, height: 760 } };
const TOLERANCE = 1e-5; // a browser keeps a pointer's position in floats
const ON_X = [0.7, 0, 0];
const [WHITE, RED, BLACK] = [[255, 255, 255], [255, 0, 0], [0, 0, 0]];

/**
 * Makes a new scene. Its functions take points of the world.
 * @param {Page} page
 * @param {Options} options
 */
async function setUp(page, options = {}, path = "/stage.js") {
  const handle = await page.evaluateHandle(
    /** @returns {Promise<import("./project/stage.js").Stage>} */
    async ([path, options]) => (await import(path)).setUp(options),
    /** @type {[string, object]} */ ([path, options]),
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

async function checkLayer(stage) {
  const expected = [
    [[0, 0.6, 0], AXIS_COLORS.y],
    ...[[[1, 2.5, 0], RED], [[-1, 2.5, 0], BLACK]], // a line beside the wall, and behind it
    ...[[[1.5, -2.4, 0], [255, 0, 255]], [[1.5, -2.6, 0], [0, 255, 255]]], // a sprite's two rows
    ...[[[-1.5, -2.5, 0], [255, 255, 0]], [[-1.5, -2.22, 0], [0, 0, 255]]], // a label and its background
  ];
  for (const [point, color] of expected) {
    assert.ok(await stage.shows(point, color), `${point} lacks the colour ${color}`);
  }
  // Half of red, blended in sRGB or in linear light.
  assert.ok((await stage.shows([-1, 3, 0], [128, 0, 0])) || (await stage.shows([-1, 3, 0], [188, 0, 0])));
  await stage.drag([2, 0, 0], [2.25, 0, 0]);
  const { position, radius, edits } = await stage.drag(ON_X, [1.2, 0, 0]);
  assertNear([...position, radius], [0.5, 0, 0, 2.25], TOLERANCE);
  assert.deepEqual(edits, ["started", "changed", "finished", "started", "changed", "finished"]);
  assert.ok(await stage.shows([0.5, 0.6, 0], AXIS_COLORS.y));
}

await browser.visit("stage.html", PAGE, async (page) => {
  for (const name of ["perspective", "viewOffset", "viewport", "nested"]) {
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
    // The readout stands above the pointer, and to its right.
    const [x, y] = await stage.pixelOf([1.5, 0, 0]);
    assert.ok(await hasColor(page, [x + 45, y - 27], WHITE, 15));
    await page.keyboard.press("Enter");
    await stage.move([2, 0, 0]);
    await page.mouse.up();
    await page.keyboard.press("5");
    assert.deepEqual((await stage.state()).position, [-1.2, 0, 0]);
    assert.deepEqual(await keys.jsonValue(), ["-", "F2", "Control", "q", "5"]);
    assert.ok(!(await hasColor(page, [x + 45, y - 27], WHITE, 15)));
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

  await test("three.js's own controls give the same values and events under a real pointer", async () => {
    const states = [];
    for (const original of [true, false]) {
      await page.mouse.move(0, 0);
      const stage = await setUp(page, { original, set: { translationSnap: 0.5 } });
      states.push(await stage.drag(ON_X, [1, 0, 0], [1.6, 0, 0]));
    }
    assert.deepEqual(states[0].position, [1, 0, 0]);
    assert.deepEqual(states[1], states[0]);
  });

  await page.evaluate(async () => void (await import("/stage.js")).setUp());
  for (const perspective of [false, true]) {
    await test(`a layer is drawn with the scene's depth, and dragged: ${perspective ? "perspective" : "orthographic"}`, async () =>
      checkLayer(await setUp(page, { perspective }, "/layer.js")));
  }

  await test("each view of a layer takes drags", async () => {
    const stage = await setUp(page, {}, "/layer.js");
    await stage.handle.evaluate((stage) => stage.split(true));
    await stage.drag([-1.25, 0.7, 0], [-1.25, 1.2, 0]);
    assertNear((await stage.drag([1.25, -1.2, 0], [1.25, -1.7, 0])).position, [0, 1, 0], TOLERANCE);
  });

  for (const controls of [false, true]) {
    const name = controls ? "TransformControls" : "a layer";
    await test(`a second camera sees ${name}`, async () => {
      const stage = await setUp(page, { controls }, "/layer.js");
      await stage.handle.evaluate((stage) => stage.split(false));
      assert.ok(await stage.shows([-1.25, 0.6, 0], AXIS_COLORS.y));
      assert.ok(await stage.shows([1.25, -0.6, 0], AXIS_COLORS.y));
    });

    await test(`a mirror shows ${name}`, async () => {
      const stage = await setUp(page, { controls, perspective: true }, "/layer.js");
      await stage.handle.evaluate((stage) => stage.mirror());
      assert.ok(await stage.shows([0, 0.6, 0], AXIS_COLORS.y));
      assert.ok(await hasColor(page, await stage.pixelOf([1.5, 0.85, -1.5]), AXIS_COLORS.y, 4));
    });

    await test(`a pass that reads normals leaves the colours of ${name}`, async () => {
      const stage = await setUp(page, { controls, perspective: true }, "/layer.js");
      await stage.handle.evaluate((stage) => stage.postProcess());
      assert.ok(await stage.shows([0.88, 0, 0], AXIS_COLORS.x));
      // It sees the controls' cone with the normal of its side, and nothing of the layer.
      await stage.handle.evaluate((stage) => stage.showNormals());
      assert.ok(await stage.shows([0.88, 0, 0], controls ? [168, 128, 248] : BLACK));
      assert.ok(await stage.shows([1, 2.5, 0], BLACK));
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

await browser.visit("stage.html", PAGE, async (page) => {
  const stage = await setUp(page, { orthographic: true });
  // The orbit would take the input beside the gizmo. It leaves with the canvas's touch-action.
  await stage.handle.evaluate(({ orbit }) => orbit.dispose());
  await stage.handle.evaluate(({ controls }) => controls.connect(/** @type {HTMLElement} */ (controls.domElement)));
  const [handle, further, aside] = await Promise.all([ON_X, [1.2, 0, 0], [-1, -1, 0]].map(stage.pixelOf));
  await testEchoes({ stopsPointerEvents: false, passesEscape: true }, page, { handle, further, aside });
});

for (const [query, name] of [["reversed", "reversed depth"], ["webgpu", "WebGPURenderer"]]) {
  await test(`the controls and a layer are drawn and dragged with ${name}`, () =>
    browser.visit(`stage.html?${query}`, PAGE, async (page) => {
      await checkTranslation(await setUp(page));
      await page.evaluate(async () => void (await import("/stage.js")).setUp());
      await checkLayer(await setUp(page, { perspective: true }, "/layer.js"));
    }));
}

await test("the example of the controls takes a drag, and its page loads at most 75 kB of helve", () =>
  browser.visit("controls.html", { viewport: { width: 600, height: 700 } }, async (page) => {
    // The Y arrow points straight up from the centre.
    assert.ok(!(await hasColor(page, [300, 200], AXIS_COLORS.y)));
    await page.mouse.move(300, 290);
    await page.mouse.down();
    await page.mouse.move(300, 200);
    await page.mouse.up();
    assert.ok(await hasColor(page, [300, 200], AXIS_COLORS.y));
    const paths = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
    const sizes = paths.filter((path) => path.includes("/helve/")).map((path) => gzipSync(readFileSync(join(project, path))).length);
    const size = sizes.reduce((sum, each) => sum + each);
    console.log(`With no bundler, the page loads ${size} bytes of helve in ${sizes.length} files, each by gzip.`);
    assert.ok(size <= 75_000);
  }));

await test("under a content security policy, each constructor throws one error that names the cure", async () => {
  const contents = `import { Context } from "helve"; import { TransformControls } from "helve/three"; import { Camera } from "three";
    window.messages = [() => new Context(), () => new TransformControls(new Camera())].map((make) => { try { make(); } catch (error) { return error.message; } });`;
  buildSync({ stdin: { contents, resolveDir: project }, bundle: true, outfile: join(project, "policy.js") });
  writeFileSync(
    join(project, "policy.html"),
    `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><link rel="icon" href="data:,"><script src="policy.js"></script>`,
  );
  await browser.visit("policy.html", {}, async (page) => {
    const messages = await page.evaluate(() => window.messages);
    assert.deepEqual(messages.map((message) => /^helve: .*add 'wasm-unsafe-eval' to script-src/.test(message)), [true, true]);
  });
});

buildSync({ absWorkingDir: project, entryPoints: ["react.jsx"], bundle: true, jsx: "automatic", outfile: "react.bundle.js" });
for (const name of ["editor.html", "react.html"]) {
  await test(`a light, a ball and a path are edited: ${name}`, () =>
    browser.visit(name, EXAMPLE_PAGE, async (page) => {
      await waitForColor(page, pixelOf([-1.5, 3.9, 0]), AXIS_COLORS.y);
      await drag(page, [-1.5, -1, 0], [-1.5, -2, 0]);
      await drag(page, [-0.5, 3, 0], [0.5, 3, 0]);
      await drag(page, [3.6, 0.6, -2], [4, 0.6, -2]);
      await assertTells(page, "Lamp at x -0.5, range 5.0 · Ball 1.0");
      await page.mouse.click(...pixelOf([2.7, 0.1, 0.06]));
      await settle(page);
      await page.mouse.click(...pixelOf([0, 0.1, 2]));
      await settle(page);
      await drag(page, [0, 1, 2], [0, 2, 2]);
      await assertTells(page, "Path -3.0 0.1 1.0, 0.0 1.1 2.0, 3.0 0.1 0.0");
      await page.screenshot({ path: join(folder, name.replace("html", "png")) });
      await page.keyboard.press("Delete");
      await assertTells(page, "Path -3.0 0.1 1.0, 3.0 0.1 0.0");
      if (name === "editor.html") {
        for (let step = 0; step < 5; step++) {
          await page.keyboard.press("Control+z");
        }
        await assertTells(page, "Lamp at x -1.5, range 4.0 · Ball 0.6 · Path -3.0 0.1 1.0, 0.0 0.1 2.0,");
      } else {
        await drag(page, [-3.3, 0.3, -2], [-4.3, 0.3, -2]);
        await assertTells(page, "Crate at x -5.0");
      }
    }));
}

await browser.close();
