// Usage: node generate/index.js
// Writes src/generated/ from api/helve.json: the low layer, its types, and the module's glue.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { bind, namesOf, ofKind, resultOf } from "./description.js";
import { enums, typesAndCalls } from "./typescript.js";

/** @typedef {import("./description.js").Declaration} Declaration */

/** @type {(declaration: Declaration) => import("../src/core/table.js").Entry} */
function entryOf(declaration) {
  const { kind, fields, parameters } = declaration;
  switch (kind) {
    case "function":
    case "callback":
      return {
        kind,
        members: bind(declaration, parameters),
        result: resultOf(declaration),
        locks: declaration.reentrant === false || undefined,
      };
    case "struct":
    case "union":
      return { kind: "struct", size: declaration.size[32], members: bind(declaration, fields) };
    case "enum":
    case "flags":
      return { kind, type: declaration.type, names: Object.fromEntries(namesOf(declaration)) };
    default:
      return { kind: "alias", type: declaration.type };
  }
}

function table() {
  const kinds = ["function", "callback", "struct", "union", "enum", "flags", "alias"];
  const entries = Object.fromEntries(ofKind(...kinds).map((declaration) => [declaration.name, entryOf(declaration)]));
  const json = JSON.stringify(entries, (key, value) => (key === "comment" ? undefined : value));
  return `import type { Entry } from "../core/table.js";\nexport const TABLE: Record<string, Entry> = /* @__PURE__ */ JSON.parse('${json}');\n`;
}

/** Each type of callback is an import, and an export gives its address. The layouts are checked. */
function glue() {
  /** @type {(member: import("./description.js").Member) => string} */
  const spell = ({ type, pointer }) => (pointer ? "void *" : type);
  const callbacks = ofKind("callback").map(
    ({ name, result, parameters }) => `
__attribute__((import_module("host"), import_name("${name}")))
${spell(result)} hv_js_${name}(${parameters.map(spell).join(", ")});
__attribute__((export_name("${name}"), used)) uintptr_t hv_address_of_${name}(void) {
    return (uintptr_t)hv_js_${name};
}`,
  );
  const layouts = ofKind("struct").map(
    ({ name, size }) => `_Static_assert(sizeof(${name}) == ${size[32]}, "run scripts/describe-api");`,
  );
  return `#include <helve/helve.h>\n${[...callbacks, ...layouts].join("\n")}\n`;
}

/** The two stages of each shader of the render plan, in the order of helve_shader. */
function shaders() {
  /** @type {(name: string) => string} */
  const read = (name) => readFileSync(new URL(`../../../backends/shaders/${name}`, import.meta.url), "utf8");
  const programs = [...read("programs.txt").matchAll(/^(\w+) (\w+)/gm)].map(([, name, source]) => [
    `${source}.vert`,
    `${name}.frag`,
  ]);
  const stages = [...new Set(programs.flat())].map((stage) => [
    stage,
    read(`generated/wgsl/${stage}.wgsl`).replace(/^ +/gm, ""),
  ]);
  return `export const PROGRAMS = ${JSON.stringify(programs)};\nexport const WGSL: Record<string, string> = ${JSON.stringify(Object.fromEntries(stages))};\n`;
}

const folder = new URL("../src/generated/", import.meta.url);
const files = {
  ...typesAndCalls(),
  "enums.ts": enums(),
  "table.ts": table(),
  "shaders.ts": shaders(),
  "glue.c": glue(),
  "exports.txt": ["malloc", "free", ...ofKind("function").map(({ name }) => name)].map((name) => `_${name}\n`).join(""),
};
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  const path = new URL(name, folder);
  // A file that is the same keeps its time, so nothing is linked again.
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    writeFileSync(path, text);
  }
}
