// The core's part of api/helve.json, with the names and roles that it has in JavaScript.
import { readFileSync } from "node:fs";

import { CLASS_NAMES, HIDDEN, RENAMED, RETYPED } from "./choices.js";

/**
 * docs/api-description.md describes these.
 * @typedef {{kind: string, access: string, optional: boolean, kept?: boolean, length?: (string | number)[], user?: string}} Pointer
 * @typedef {{name: string, type: string, comment?: string, array?: number[], offset?: {32: number}, pointer?: Pointer}} Member
 * @typedef {object} Declaration
 * @property {string} kind
 * @property {string} name
 * @property {string} header
 * @property {string} comment
 * @property {string} group
 * @property {string} type
 * @property {string | number} value
 * @property {{name: string, value: number, comment?: string}[]} values
 * @property {Member[]} fields
 * @property {Member[]} parameters
 * @property {Member} result
 * @property {{32: number}} size
 * @property {boolean} by_address
 * @property {boolean} reentrant
 * @typedef {import("../src/core/table.js").Member & {comment?: string}} Bound
 */

/** @type {{version: string, headers: {name: string, component: string}[], declarations: Declaration[]}} */
const api = JSON.parse(readFileSync(new URL("../../../api/helve.json", import.meta.url), "utf8"));
const core = api.headers.filter((header) => header.component === "core").map((header) => header.name);
const declarations = api.declarations.filter((declaration) => core.includes(declaration.header));

export const { version } = api;
export const byName = new Map(declarations.map((declaration) => [declaration.name, declaration]));

/** @type {(...kinds: string[]) => Declaration[]} */
export const ofKind = (...kinds) => declarations.filter(({ kind }) => kinds.includes(kind));

/** @type {Record<string, string>} */
const WORDS = { deg: "degrees", rad: "radians" };

/** @type {(name: string) => string} */
export function camel(name) {
  const words = name
    .toLowerCase()
    .replace(/^helve_/, "")
    .split("_")
    .map((word) => WORDS[word] ?? word);
  return words.map((word, i) => (i ? word[0].toUpperCase() + word.slice(1) : word)).join("");
}

/** @type {(name: string) => string} */
export const typeName = (name) => CLASS_NAMES[name] ?? camel(name).replace(/^./, (letter) => letter.toUpperCase());

/** An enum's names are its constants without the words that all begin with. @type {(type: Declaration) => [string, number][]} */
export function namesOf({ name, values }) {
  const words = values.map((value) => value.name.split("_"));
  let shared = 0;
  while (words.every((own) => own.length > shared + 1 && own[shared] === words[0][shared])) {
    shared++;
  }
  return values.map(({ value }, i) => {
    const rest = words[i]
      .slice(shared)
      .join("_")
      .replace(/^ERROR_/, "");
    return [name === "helve_gizmo_handle" ? rest.toLowerCase().replace("_", ".") : camel(rest), value];
  });
}

/** Says what JavaScript does with each parameter or field. @type {(owner: Declaration, members: Member[]) => Bound[]} */
export function bind(owner, members) {
  /** @type {(name: string) => string} */
  const nameOf = (name) => RENAMED[`${owner.name}.${name}`] ?? camel(name);
  const lengths = [...members, owner.result].map((member) =>
    member?.pointer?.length?.filter((term) => typeof term === "string"),
  );
  const counts = lengths.flatMap((names) => (names?.length === 1 ? names : []));
  return members.map((member) => {
    const { name, pointer, comment } = member;
    const place = `${owner.name}.${name}`;
    const isPlainId = member.type === "helve_id" && (name === "view" || place === "helve_view.id");
    const type = RETYPED[place] ?? (isPlainId ? "view_id" : member.type);
    /** @type {Bound["role"]} */
    let role;
    if (name === "struct_size" || type === "helve_allocator" || HIDDEN.has(place)) {
      role = "zero";
    } else if (pointer?.kind === "user" || pointer?.kind === "message") {
      role = type === member.type ? pointer.kind : undefined;
    } else if (counts.includes(name)) {
      role = "count";
    } else if (pointer?.access === "write" && owner.kind !== "struct" && type !== "variable") {
      role = "out";
    }
    return {
      name: nameOf(name),
      type,
      role,
      comment,
      offset: member.offset?.[32],
      array: member.array,
      pointer: /** @type {Bound["pointer"]} */ (pointer?.kind === "user" ? "one" : pointer?.kind),
      length: pointer?.length?.map((term) => (typeof term === "string" ? nameOf(term) : term)),
      user: pointer?.user && nameOf(pointer.user),
      writes: (pointer && pointer.access !== "read") || undefined,
      optional: pointer?.optional || undefined,
      kept: pointer?.kept || undefined,
    };
  });
}

/** @type {(declaration: Declaration) => Bound} */
export function resultOf(declaration) {
  return { ...bind(declaration, [{ ...declaration.result, name: "result" }])[0], role: undefined };
}

/** The class whose method a function is, and its name there or as an export. @param {Declaration} declaration */
export function placeOf(declaration) {
  const [first, ...others] = bind(declaration, declaration.parameters);
  const owner = first?.pointer && first.type in CLASS_NAMES && !first.optional ? first.type : undefined;
  const short = owner ? declaration.name.replace(`${owner}_`, "") : declaration.name;
  const isGetter = !!owner && others.every(({ role }) => role) && /^(helve_)?(get|is|has|needs)_/.test(short);
  const name = RENAMED[declaration.name] ?? camel(isGetter ? short.replace(/^(helve_)?get_/, "") : short);
  return { owner, name, isGetter };
}
