// Makes a user's project outside the checkout: the packed tarball, the examples and project/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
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

/** Links the packages that the examples use from those of the tests. */
export function addPeers(project) {
  for (const name of ["three", "react", "react-dom", "@react-three", "@types", "@webgpu"]) {
    symlinkSync(inCheckout(`tests/node_modules/${name}`), join(project, "node_modules", name));
  }
}
