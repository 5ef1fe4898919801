// Usage: node pack.js BINARIES PACKAGE
// Puts the WebAssembly files of BINARIES into PACKAGE as modules, and gives it its manifest.
// Inside a module a binary needs no URL, no bundler plug-in and no await.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

import { version } from "./generate/description.js";

const [binaries, folder] = process.argv.slice(2);
const tools = fileURLToPath(new URL("../../tests/", import.meta.url));
/** @type {typeof import("../../tests/node_modules/esbuild/lib/main.js")} */
const { buildSync } = createRequire(tools)("esbuild");
const licence = readFileSync(join(tools, "node_modules/fflate/LICENSE"), "utf8");

mkdirSync(join(folder, "dist/binaries"), { recursive: true });
for (const name of ["library", "expression"]) {
  const binary = readFileSync(join(binaries, `${name}.wasm`));
  // A server's compression does a quarter worse on base64 than on the bytes, so they are deflated first.
  const contents = `import { inflateSync } from "fflate";
    const text = "${deflateRawSync(binary, { level: 9 }).toString("base64")}";
    export const unpack = () => inflateSync(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)), { out: new Uint8Array(${binary.length}) });`;
  buildSync({
    stdin: { contents, resolveDir: tools },
    bundle: true,
    minify: true,
    format: "esm",
    banner: { js: `/*! This file includes a part of fflate.\n${licence}*/` },
    outfile: join(folder, `dist/binaries/${name}.js`),
  });
}
const manifest = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
writeFileSync(
  join(folder, "package.json"),
  `${JSON.stringify({ name: manifest.name, version, ...manifest }, null, 2)}\n`,
);
