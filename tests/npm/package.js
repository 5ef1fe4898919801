// Usage: node package.js FOLDER VERSION RECORDER
// Uses the installed package from Node.js, and from TypeScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { addPeers, inCheckout, installPackage, run } from "./install.js";

const [folder, version, recorder] = process.argv.slice(2);
const project = installPackage(folder);
/** @type {(name: string) => string} */
const read = (name) => readFileSync(join(project, name), "utf8");

await test("the package has the library's version and licence", () => {
  assert.equal(JSON.parse(read("node_modules/helve/package.json")).version, version);
  assert.equal(read("node_modules/helve/LICENSE"), readFileSync(inCheckout("LICENSE"), "utf8"));
});

await test("the example drags 150 px at 100 px a unit, with no three.js installed", () => {
  assert.equal(run(project, process.execPath, "drag.js"), "translate.x [ 0, 0, 0 ] [ 1.5, 0, 0 ]\n");
});

await test("the README's code is that of the examples and tests", () => {
  const examples = ["drag.js", "controls.js", "editor.js", "react.jsx", "webgpu.js", "handles.js", "visualizers.js"].map(read).join("").replace(/^ +/gm, "");
  const blocks = [...read("node_modules/helve/README.md").matchAll(/```jsx?\n(.*?)```/gs)];
  assert.ok(blocks.length > 0);
  for (const [, block] of blocks) {
    assert.ok(examples.includes(block.replace(/^ +/gm, "")), block);
  }
});

for (const name of ["context", "handles", "visualizers", "misuse"]) {
  await test(name, () => console.log(run(project, process.execPath, `${name}.js`)));
}

await test("it is the whole library", () => {
  run(project, recorder, project);
  console.log(run(project, process.execPath, "whole.js", inCheckout("api/helve.json")));
});

addPeers(project);

await test("a bundle with only TransformControls has at most 75 kB of helve, by gzip", () => {
  const sizeOf = (contents) => {
    const options = { bundle: true, minify: true, write: false, format: "esm", external: ["three", "react", "@react-three/fiber"] };
    const size = gzipSync(buildSync({ stdin: { contents, resolveDir: project }, ...options }).outputFiles[0].contents).length;
    console.log(`${size} bytes: ${contents}`);
    return size;
  };
  assert.ok(sizeOf('export { TransformControls } from "helve/three";') <= 75_000);
  assert.ok(sizeOf('export { TransformControls } from "helve/react";') <= 75_000);
  sizeOf('export * from "helve"; export { Layer } from "helve/three";');
});

await test("a consumer and the shipped types pass a strict check", () => {
  const tsc = inCheckout("tests/node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext", "--types", "@webgpu/types", "--skipDefaultLibCheck"];
  run(project, process.execPath, tsc, ...options, "consumer.ts");
});
