// Usage: node package.js FOLDER VERSION
// Uses the installed package from Node.js, and from TypeScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { addThree, inCheckout, installPackage, run } from "./install.js";

const [folder, version] = process.argv.slice(2);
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

await test("the README's code is that of the examples", () => {
  const examples = ["drag.js", "scene.js", "index.html"].map(read).join("").replace(/^ +/gm, "");
  const blocks = [...read("node_modules/helve/README.md").matchAll(/```(?:js|html)\n(.*?)```/gs)];
  assert.ok(blocks.length > 0);
  for (const [, block] of blocks) {
    assert.ok(examples.includes(block.replace(/^ +/gm, "")), block);
  }
});

await test("the context does what its types say", () => {
  console.log(run(project, process.execPath, "context.js"));
});

addThree(project);

await test("the controls work with no browser", () => {
  console.log(run(project, process.execPath, "controls.js"));
});

await test("a consumer type-checks against the shipped types, resolved in both ways", () => {
  const tsc = inCheckout("tests/node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--target", "es2022", "consumer.ts"];
  run(project, process.execPath, tsc, ...options, "--module", "nodenext", "--skipDefaultLibCheck");
  run(project, process.execPath, tsc, ...options, "--module", "preserve", "--skipLibCheck");
});
