// Usage: node spirv-to-wgsl.mjs NAGA_FOLDER OUTPUT_FOLDER FILE.spv...
// A part of scripts/compile-shaders, which installs naga in that folder.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder, output, ...files] = process.argv.slice(2);
const naga = await import(pathToFileURL(join(folder, "node_modules/naga-wasm/dist/node.js")).href);
for (const file of files) {
  const module = naga.parseSpirv(readFileSync(file));
  const text = naga.writeWgsl(module, naga.validate(module));
  writeFileSync(join(output, `${basename(file, ".spv")}.wgsl`), text);
}
