// The types, the enums and a method or function for each call, as TypeScript.
import { CLASS_NAMES, PRIVATE_TYPES, WRITTEN_FUNCTIONS, WRITTEN_TYPES } from "./choices.js";
import { bind, byName, camel, namesOf, ofKind, placeOf, resultOf, typeName } from "./description.js";

/** @typedef {import("./description.js").Bound} Bound */
/** @typedef {import("./description.js").Declaration} Declaration */

/** @type {Record<string, string>} */
const ARRAYS = { void: "Uint8Array", uint8_t: "Uint8Array", uint32_t: "Uint32Array", float: "Float32Array" };
const OPEN_ENUMS = /priority|keycode|limit_index|gizmo_handle/;

const mentions = new Map([
  ...ofKind("enum", "flags").flatMap((type) =>
    namesOf(type).map(([name], i) => /** @type {const} */ ([type.values[i].name, `"${name}"`])),
  ),
  ...ofKind("function").map((call) => /** @type {const} */ ([call.name, `\`${placeOf(call).name}\``])),
  ...ofKind("struct", "enum", "flags").map(({ name }) => /** @type {const} */ ([name, typeName(name)])),
]);

/** A header's comment, in JavaScript's names. @type {(comment: string | undefined) => string} */
function doc(comment) {
  const text = comment
    ?.replace(/\b(helve|HELVE)_\w+/g, (name) => mentions.get(/** @type {never} */ (name)) ?? name.replace("HELVE_", ""))
    .replace(/`([a-z0-9]+_\w+)`/g, (_, name) => `\`${camel(name)}\``)
    .replaceAll("NULL", "null")
    .replaceAll("*/", "* /");
  return text ? `/** ${text} */\n` : "";
}

/** @type {(declaration: Declaration) => string} */
const docOf = ({ comment, group }) => doc(comment || byName.get(group)?.comment);

/** @type {(type: Declaration) => boolean} */
const isOptions = (type) => type.fields[0].name === "struct_size";

/** @type {(name: string, out: boolean) => string} */
function plainType(name, out) {
  const type = byName.get(name);
  if (name in WRITTEN_TYPES || name in CLASS_NAMES) {
    return WRITTEN_TYPES[name]?.[Number(out)] ?? CLASS_NAMES[name];
  }
  switch (type?.kind) {
    case "enum":
      return (
        typeName(name) +
        (name === "helve_keycode" && !out ? " | (string & {})" : "") +
        (out && !OPEN_ENUMS.test(name) ? "" : " | number")
      );
    case "flags":
      return `${out ? "Flags" : "FlagsLike"}<${typeName(name)}Name>`;
    case "struct":
      return out === isOptions(type) ? (out ? `Full${typeName(name)}` : `${typeName(name)}Like`) : typeName(name);
    case "callback":
      return callbackType(type);
    case undefined:
    case "alias":
      return /64/.test(type?.type ?? name) ? "number | bigint" : ({ bool: "boolean", void: "void" }[name] ?? "number");
    default:
      throw new Error(`JavaScript has no type for ${name}; see ${import.meta.url}`);
  }
}

/** @type {(member: Bound, out: boolean) => string} */
function typeOf(member, out) {
  const { type, pointer, writes } = member;
  if (pointer === "untyped" && type !== "variable") {
    throw new Error(`\`${member.name}\` is untyped, so what has it must be listed in choices.js`);
  }
  let text = pointer === "string" || pointer === "message" ? "string" : plainType(type, out);
  if (pointer === "array" && type !== "variable") {
    const numbers = type === "void" ? "ArrayBufferView" : writes ? "Numbers" : "ArrayLike<number>";
    const flat = /^helve_vec/.test(type) ? " | ArrayLike<number>" : "";
    const objects = out || writes ? `(${text})[]` : `readonly (${text})[]${flat}`;
    text = type === "char" ? "string" : type in ARRAYS ? (out ? ARRAYS[type] : numbers) : objects;
  } else if (pointer === "one" && writes && !out && /^(number|boolean)$/.test(text)) {
    text = `Ref<${text}>`;
  }
  text = (member.array ?? []).reduce((inner) => `${out ? "" : "readonly "}(${inner})[]`, text);
  return member.optional && !member.role && !(out && pointer === "array") ? `(${text}) | null` : text;
}

/** @type {(members: Bound[], out: boolean) => string} */
const record = (members, out) =>
  `{ ${members.map((m) => `${m.name}${out ? "" : "?"}: ${typeOf(m, out)}`).join("; ")} }`;

/** @type {(callback: Declaration) => string} */
function callbackType(callback) {
  const members = bind(callback, callback.parameters);
  const outs = members.filter(({ role }) => role === "out");
  const shown = members.filter(({ role }) => !role).map((m) => `${m.name}: ${typeOf(m, true)}`);
  const result = members.some((m) => m.type === "char" && m.writes) ? "string" : plainType(callback.result.type, false);
  return `(${shown.join(", ")}) => ${outs.length ? `${record(outs, false)} | null | undefined` : result}`;
}

/** As `resultsOf` in src/core/call.ts gives it. @type {(call: Declaration) => string} */
function returnType(call) {
  const members = bind(call, call.parameters);
  const result = resultOf(call);
  const isResult = result.type === "helve_result";
  const outs = members.filter(({ role }) => role === "out" || (role === "message" && !isResult));
  const outputs = outs.length === 1 ? typeOf(outs[0], true) : record(outs, true);
  if (outs.length === 0) {
    return isResult ? "void" : typeOf(result, true);
  }
  if (result.type === "bool") {
    return `${outputs} | null`;
  }
  const name = result.type === "helve_status" ? "status" : "result";
  return isResult || /^(void|size_t)$/.test(result.type) ? outputs : record([{ ...result, name }, ...outs], true);
}

/** @type {(call: Declaration) => string} */
function wrapper(call) {
  const { owner, name, isGetter } = placeOf(call);
  const shown = bind(call, call.parameters)
    .filter(({ role }) => !role)
    .slice(owner ? 1 : 0);
  const required = shown.findLastIndex(
    (m) => !m.optional && !/^(bool|helve_(fill|texture|euler_order|modifiers))$/.test(m.type),
  );
  const parameters = shown.map((m, i) => `${m.name}${i > required ? "?" : ""}: ${typeOf(m, false)}`);
  const values = [`"${call.name}"`, ...(owner ? ["this"] : []), ...shown.map((m) => m.name)];
  const prefix = owner ? (isGetter ? "get " : "") : "export function ";
  return `${docOf(call)}${prefix}${name}(${parameters.join(", ")}): ${returnType(call)} { return call(${values.join(", ")}); }\n`;
}

/** @type {(type: Declaration, name: string, out: boolean) => string} */
function structure(type, name, out) {
  const fields = bind(type, type.fields).filter(
    ({ role, pointer }) => !role && !(out && pointer === "callback" && type.name !== "helve_settings"),
  );
  const extra =
    type.name === "helve_gizmo_options" && !out
      ? "/** Neither drawn nor picked. */\nhiddenHandles?: readonly GizmoHandle[];\n"
      : "";
  const lines = fields.map((m) => `${doc(m.comment)}${m.name}${out ? "" : "?"}: ${typeOf(m, out)};\n`);
  return `${docOf(type)}export interface ${name} {\n${lines.join("")}${extra}}\n`;
}

/** @type {(name: string) => string} */
function gettersOf(name) {
  const type = /** @type {Declaration} */ (byName.get(name));
  const fields = bind(type, type.fields ?? []).filter(({ role }) => !role);
  return fields
    .map((m) => `${doc(m.comment)}get ${m.name}(): ${typeOf(m, true)} { return field(this, "${m.name}"); }\n`)
    .join("");
}

/** @type {(text: string, names: string[], from: string) => string} */
function importUsed(text, names, from) {
  const used = [...new Set(names)].filter(
    (name) => new RegExp(`\\b${name}\\b`).test(text) && !text.includes(`interface ${name} `),
  );
  return `import type { ${used.join(", ")} } from "${from}";\n`;
}

/** @type {(text: string) => string[]} */
const exportsOf = (text) => [...text.matchAll(/^export (?:type|interface) (\w+)/gm)].map(([, name]) => name);

export function enums() {
  const types = ofKind("enum", "flags").map((type) => {
    const name = typeName(type.name);
    const lines = namesOf(type).map(([key, value], i) => `${doc(type.values[i].comment)}"${key}": ${value},\n`);
    const names = `keyof typeof ${name}${type.name === "helve_modes" ? ' | "bounds"' : ""}`;
    return `${docOf(type)}export const ${name} = {\n${lines.join("")}} as const;\nexport type ${name}${type.kind === "flags" ? "Name" : ""} = ${names};\n`;
  });
  const constants = ofKind("constant").map(
    (c) =>
      `${docOf(c)}export const ${c.name.replace("HELVE_", "")} = ${c.value}${typeof c.value === "string" ? "n" : ""};\n`,
  );
  return [...types, ...constants].join("");
}

/** @returns {Record<string, string>} the text of each file */
export function typesAndCalls() {
  const types = ofKind("struct")
    .filter(({ name }) => !(name in WRITTEN_TYPES || name in CLASS_NAMES || PRIVATE_TYPES.has(name)))
    .flatMap((type) => [false, true].map((out) => structure(type, plainType(type.name, out), out)))
    .join("");
  const calls = ofKind("function").filter(({ name }) => !WRITTEN_FUNCTIONS.test(name));
  /** @type {(owner: string | undefined) => string} */
  const wrappersOf = (owner) =>
    calls
      .filter((call) => placeOf(call).owner === owner)
      .map(wrapper)
      .join("");
  const methods = Object.entries(CLASS_NAMES).map(([type, name]) => {
    const isOwned = type === "helve_context" || byName.has(`${type}_destroy`);
    return `export class ${name}Calls extends ${isOwned ? "Owned" : "Native"} {\n${gettersOf(type)}${wrappersOf(type)}}\n`;
  });
  const written = [
    ...Object.values(WRITTEN_TYPES)
      .flat()
      .join()
      .matchAll(/\b(?!Array|Required)[A-Z]\w+/g),
  ].map(([name]) => name);
  /** @type {(text: string) => string} */
  const withImports = (text) =>
    importUsed(text, exportsOf(enums()), "./enums.js") +
    importUsed(text, [...written, "Flags", "FlagsLike", "Numbers", ...Object.values(CLASS_NAMES)], "../index.js") +
    (text === types
      ? ""
      : `${importUsed(text, exportsOf(types), "./types.js")}import { call } from "../core/call.js";\n`) +
    text;
  return {
    "types.ts": withImports(types),
    "functions.ts": withImports(wrappersOf(undefined)),
    "methods.ts": `import { field } from "../core/call.js";\nimport { Native, Owned } from "../core/native.js";\n${withImports(methods.join(""))}`,
  };
}
