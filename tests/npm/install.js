// Makes a user's project outside the checkout: the packed tarball, three.js, the examples and project/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(path: string) => string} */
export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Returns what a command prints, and fails if it does. @type {(cwd: string, ...words: string[]) => string} */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** `folder` is where scripts/build-npm worked. @type {(folder: string) => string} */
export function installPackage(folder) {
  const project = mkdtempSync(join(tmpdir(), "helve-npm-"));
  process.on("exit", () => rmSync(project, { recursive: true }));
  const [tarball] = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
  writeFileSync(join(project, "package.json"), '{"private": true, "type": "module"}');
  run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", resolve(folder, tarball));
  cpSync(inCheckout("examples/npm"), project, { recursive: true });
  cpSync(inCheckout("tests/npm/project"), project, { recursive: true });
  return project;
}

/** @type {(project: string) => void} */
export function addThree(project) {
  mkdirSync(join(project, "node_modules/@types"));
  for (const name of ["node_modules/three", "node_modules/@types/three"]) {
    symlinkSync(inCheckout(`tests/${name}`), join(project, name));
  }
}
