// Usage: node webgpu.js FOLDER CHROMIUM EMCC
// Runs the C cases of tests/backends on helve/webgpu in a real browser, and drags its example.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";

import { AXIS_COLORS, hasColor, openBrowser } from "../web/browser.js";
import { EXAMPLE_PAGE, assertTells, drag, pixelOf } from "./examples.js";
import { inCheckout, installPackage } from "./install.js";

const [folder, chromium, emcc] = process.argv.slice(2);
const SUITES = ["shapes", "depth", "output", "placement", "resources", "triangles"];
const SUPPORT = [...["check", "random", "raster", "sketch"].map((name) => `support/${name}.c`), "backends/support/picture.c", "npm/webgpu/device.c"];

function buildCases(output) {
  const generated = inCheckout("bindings/npm/src/generated");
  mkdirSync(join(folder, "webgpu"), { recursive: true });
  const suites = SUITES.map((name) => {
    const path = join(folder, "webgpu", `${name}.c`);
    writeFileSync(path, `#define main run_${name}\n#include "backends/${name}.c"\n`);
    return path;
  });
  const words = [
    ...["-O1", "-Wno-version-check", "-I.", "-I../include", "-Iweb/webgl", "--no-entry", "-o", output],
    ...["-sALLOW_MEMORY_GROWTH", "-sMALLOC=emmalloc", "-sSTACK_SIZE=1MB", "-sASSERTIONS=0", "-sERROR_ON_UNDEFINED_SYMBOLS=0", "-sWARN_ON_UNDEFINED_SYMBOLS=0"],
    ...[`-sEXPORTED_FUNCTIONS=@${generated}/exports.txt`, ...SUITES.map((name) => `-Wl,--export=run_${name}`)],
    ...[...suites, ...SUPPORT, join(generated, "glue.c"), join(folder, "src/libhelve.a")],
  ];
  const env = { ...process.env, PATH: dirname(emcc) + delimiter + process.env.PATH };
  execFileSync(emcc, words, { cwd: inCheckout("tests"), env, stdio: "inherit" });
}

const project = installPackage(folder);
buildCases(join(project, "cases.wasm"));
cpSync(inCheckout("tests/npm/webgpu"), project, { recursive: true });
writeFileSync(
  join(project, "cases.html"),
  '<link rel="icon" href="data:,"><script type="importmap">{"imports": {"/node_modules/helve/dist/load.js": "/load.js"}}</script>',
);
const browser = await openBrowser(chromium, project, { webgpu: true });

await browser.visit("cases.html", {}, async (page) => {
  for (const name of SUITES) {
    await test(`the cases of ${name}.c`, async () => {
      const names = await page.evaluate(async (name) => (await import("/page.js")).run(name), name);
      console.log(names);
      assert.match(names, /\w+\n\w+/);
    });
  }
  await test("a format that the device cannot blend is refused", async () => {
    const formats = ["rgba8uint", "r8unorm", "rgba32float", "bgra8unorm-srgb"];
    const codes = await page.evaluate(async (formats) => (await import("/page.js")).refusals(formats), formats);
    assert.deepEqual(codes, ["unsupported", "unsupported", "unsupported", "none"]);
  });
});

await test("the example takes drags", () =>
  browser.visit("webgpu.html", EXAMPLE_PAGE, async (page) => {
    await assertTells(page, "Ball at x 0.0, radius 1.8");
    await drag(page, [-1.8, 0, 0], [-2.5, 0, 0]);
    await drag(page, [1.2, 0, 0], [3.2, 0, 0]);
    await assertTells(page, "Ball at x 2.0, radius 2.5");
    assert.ok(await hasColor(page, pixelOf([2, 1, 0]), AXIS_COLORS.y));
  }));

await browser.close();
