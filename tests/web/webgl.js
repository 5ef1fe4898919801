// Usage: node webgl.js CHROMIUM FOLDER EMCC
// Runs tests of the OpenGL backend on a real browser's WebGL 2, with the libraries built in FOLDER.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { openBrowser } from "./browser.js";

const [executablePath, folder, emcc] = process.argv.slice(2);
const tests = fileURLToPath(new URL("..", import.meta.url));
const site = join(folder, "webgl");
const SUPPORT = [
  ...["check", "random", "sketch"].map((name) => `support/${name}.c`),
  ...["device", "gl_device", "picture"].map((name) => `backends/support/${name}.c`),
];

/** @param {string} name */
function build(name) {
  const words = [
    ...["-O1", "-Wno-version-check", "-I.", "-I../include", "-Iweb/webgl", "-o", join(site, `${name}.js`)],
    ...["-sMIN_WEBGL_VERSION=2", "-sMAX_WEBGL_VERSION=2", "-sGL_ENABLE_GET_PROC_ADDRESS"],
    ...["-sEXIT_RUNTIME", "-sALLOW_MEMORY_GROWTH", "-sASSERTIONS=0", "-sSTACK_OVERFLOW_CHECK"],
    ...[join(folder, "backends/libhelve-gl.a"), join(folder, "backends/shaders/libhelve-shaders.a"), join(folder, "src/libhelve.a")],
    ...[`backends/${name}.c`, ...SUPPORT, "web/webgl/context.c"],
  ];
  const env = { ...process.env, PATH: dirname(emcc) + delimiter + process.env.PATH };
  execFileSync(emcc, words, { cwd: tests, env, stdio: "inherit" });
  writeFileSync(
    join(site, `${name}.html`),
    `<link rel="icon" href="data:,"><canvas></canvas>
     <script>
       const end = (status) => (document.title = "status " + status);
       var Module = { arguments: ["gles"], onExit: end, onAbort: end };
     </script>
     <script src="${name}.js"></script>`,
  );
}

mkdirSync(site, { recursive: true });
const browser = await openBrowser(executablePath, site);
for (const name of ["placement", "gl_targets"]) {
  await test(name, async () => {
    build(name);
    // WebGL logs the mistakes that these tests make on purpose. They check the error flags.
    await browser.visit(`${name}.html`, { allowsWarnings: true }, async (page) => {
      await page.waitForFunction(() => document.title.startsWith("status"));
      assert.equal(await page.title(), "status 0");
    });
  });
}
await browser.close();
