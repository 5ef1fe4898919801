#!/usr/bin/env node
// Usage: scripts/make-reference.mjs [--check]
// Writes docs/reference/ from include/helve/: a page for each header, and an index. With --check it
// writes nothing, and fails if a page is stale. Either way it fails if a public name has no entry.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const headers = path.join(root, "include/helve");
const output = path.join(root, "docs/reference");

const NOTICE = "<!-- Made from include/helve/ by scripts/make-reference.mjs. Edit the headers. -->";
const COMMENT = /\/\*[^]*?\*\//g;
const NAME = /\b(?:helve|HELVE)_\w+/g;

/**
 * A comment with the declarations under it. Either may be empty.
 * @typedef {{comment: string, declarations: string[]}} Entry
 * @typedef {{file: string, page: string, text: string, summary: string, entries: Entry[]}} Header
 * @typedef {Map<string, string>} Links the address of each public name and header
 */

/** The text of a comment, without its marks. @param {string} comment */
function commentText(comment) {
  return comment
    .replace(/^\/\* ?|\s*\*\/$/g, "")
    .replace(/^ \* ?/gm, "")
    .trim();
}

/** Whether these lines are a whole comment, directive or declaration. @param {string} lines */
function isWhole(lines) {
  const code = lines.replace(COMMENT, "").trim();
  const count = (/** @type {RegExp} */ pattern) => code.match(pattern)?.length ?? 0;
  if (code.includes("/*")) return false;
  if (code.startsWith("#")) return !code.endsWith("\\") && count(/^#if/gm) === count(/^#endif/gm);
  return code === "" || (count(/{/g) === count(/}/g) && /[;}]$/.test(code));
}

/** @param {string} file @returns {Header} */
function readHeader(file) {
  const source = fs.readFileSync(path.join(headers, file), "utf8");
  const parts = source.match(/^(\/\*[^]*?\*\/)\s*#ifndef (\w+)\n#define \2\n([^]*)#endif.*\s*$/);
  if (!parts) throw new Error(`${file} must have a comment, then an include guard`);
  const text = parts[3].replace(/^#include .*\n/gm, "");

  /** @type {Entry[]} */
  const entries = [];
  /** @type {Entry | undefined} */
  let open;
  let pending = "";
  for (const line of text.split("\n")) {
    pending += pending ? `\n${line}` : line;
    if (!isWhole(pending)) continue;
    if (pending === "") {
      open = undefined;
    } else if (pending.startsWith("/*")) {
      entries.push((open = { comment: commentText(pending), declarations: [] }));
    } else {
      if (!open) entries.push((open = { comment: "", declarations: [] }));
      open.declarations.push(pending);
    }
    pending = "";
  }
  if (pending) throw new Error(`${file}: no end was found to: ${pending.split("\n")[0]}`);
  return { file, page: file.replace(/\.h$/, ".md"), text, summary: commentText(parts[1]), entries };
}

/** The functions, types and macros that a declaration makes. @param {string} declaration */
function declaredNames(declaration) {
  const code = declaration.replace(COMMENT, "").trim();
  if (code.startsWith("#")) return [...code.matchAll(/^#\s*define (\w+)/gm)].map((m) => m[1]);
  const type = code.startsWith("typedef") && code.match(/(\w+);$/);
  const name = type || code.match(/\(\*(helve_\w+)\)\(/) || code.match(/(helve_\w+)\(/);
  return name ? [name[1]] : [];
}

/** @param {string} declaration */
function enumerators(declaration) {
  const code = declaration.replace(COMMENT, "");
  return /^(typedef )?enum/.test(code) ? (code.match(/HELVE_\w+(?= *=)/g) ?? []) : [];
}

/** The names that head an entry; for bare constants, the first of them. @param {Entry} entry */
function titleNames(entry) {
  const names = [...new Set(entry.declarations.flatMap(declaredNames))];
  return names.length > 0 ? names : entry.declarations.flatMap(enumerators).slice(0, 1);
}

/** @param {Entry} entry */
function title(entry) {
  const names = titleNames(entry).map((name) => `\`${name}\``);
  const isBare = entry.declarations.flatMap(declaredNames).length === 0;
  return isBare ? `${names[0]} and others` : names.join(", ");
}

/** @param {Header[]} all @returns {Links} */
function collectLinks(all) {
  /** @type {Links} */
  const links = new Map();
  for (const header of all) {
    links.set(header.file, header.page);
    for (const entry of header.entries) {
      const anchor = title(entry).toLowerCase().replace(/[`,]/g, "").replaceAll(" ", "-");
      for (const name of [...titleNames(entry), ...entry.declarations.flatMap(enumerators)]) {
        links.set(name, `${header.page}#${anchor}`);
      }
    }
  }
  return links;
}

/** A comment as Markdown, in which names are links. @param {string} text @param {Links} links */
function prose(text, links) {
  const token = /`[^`]*`|\b(?:helve|HELVE)_\w+(?:\*|\.[a-z_]+\b)?|\b\w+\.h\b|[*<[]/g;
  const markUp = (/** @type {string} */ word) => {
    if (word.length === 1) return `\\${word}`;
    const code = word.startsWith("`") ? word : `\`${word}\``;
    const link = links.get(word) ?? links.get(word.split(".")[0]);
    return link ? `[${code}](${link})` : code;
  };
  return text
    .split(/\n\n+/)
    .map((block) =>
      block.startsWith("    ")
        ? `\`\`\`c\n${block.replace(/^ {4}/gm, "")}\n\`\`\``
        : block.replace(token, markUp),
    )
    .join("\n\n");
}

/** @param {Entry} entry @param {Links} links @returns {string[]} */
function entryBlocks(entry, links) {
  if (entry.declarations.length === 0) {
    const isHeading = !/[.\n]/.test(entry.comment);
    return [isHeading ? `## ${entry.comment}` : prose(entry.comment, links)];
  }
  if (titleNames(entry).length === 0) return []; // another library's types, declared ahead
  // An inline function shows its body only where no comment says what it does.
  const code = entry.declarations.map((declaration) =>
    entry.comment && declaration.startsWith("static inline")
      ? declaration.replace(/ {[^]*/, ";")
      : withoutLinkage(declaration),
  );
  return [`### ${title(entry)}`, `\`\`\`c\n${code.join("\n")}\n\`\`\``, prose(entry.comment, links)];
}

/** @param {string} declaration */
function withoutLinkage(declaration) {
  const linkage = declaration.match(/^HELVE_\w*API /)?.[0];
  if (!linkage) return declaration;
  return declaration.slice(linkage.length).replaceAll(`\n${" ".repeat(linkage.length)}`, "\n");
}

/** @param {string[]} blocks */
function page(blocks) {
  return `${[NOTICE, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

/** @param {Header} header @param {Links} links */
function headerPage(header, links) {
  return page([
    `# \`<helve/${header.file}>\``,
    `[Reference](README.md) · [Source](../../include/helve/${header.file})`,
    prose(header.summary, links),
    ...header.entries.flatMap((entry) => entryBlocks(entry, links)),
  ]);
}

/** @param {Header[]} all @param {Links} links */
function contentsPage(all, links) {
  const umbrella = fs.readFileSync(path.join(headers, "helve.h"), "utf8");
  const row = (/** @type {Header} */ header) => {
    const sentence = header.summary.replaceAll("\n", " ").replace(/([.:])( [A-Z ].*)?$/, ".");
    return `| [\`${header.file}\`](${header.page}) | ${prose(sentence, links)} |`;
  };
  const table = (/** @type {Header[]} */ some) =>
    ["| Header | Holds |", "|---|---|", ...some.map(row)].join("\n");
  const core = all.filter(({ file }) => /^(helve|base)\.h$/.test(file) || umbrella.includes(`"${file}"`));
  return page([
    "# API reference",
    "[`base.h`](base.md) gives the rules that every call follows. " +
      "The [index](index.md) lists every name.",
    "## The core",
    table(core),
    "## Backends and adapters",
    table(all.filter((header) => !core.includes(header))),
  ]);
}

/** @param {Links} links */
function indexPage(links) {
  const names = [...links.keys()].filter((name) => !name.endsWith(".h")).sort();
  const list = (/** @type {string} */ prefix) =>
    names
      .filter((name) => name.startsWith(prefix))
      .map((name) => `- [\`${name}\`](${links.get(name)})`)
      .join("\n");
  return page(["# Index", "## Functions and types", list("helve"), "## Constants", list("HELVE")]);
}

/**
 * Looks at every word of the code, so it does not depend on how declarations were told apart.
 * A macro that a header only tests is the build's, and needs no entry.
 * @param {Header} header @param {Links} links
 */
function namesWithoutEntry(header, links) {
  const code = header.text.replace(COMMENT, "").replace(/^#\s*(el)?if.*/gm, "");
  return [...new Set(code.match(NAME))].filter((name) => !links.has(name));
}

/** @param {Map<string, string>} pages */
function stalePages(pages) {
  const present = fs.existsSync(output) ? fs.readdirSync(output) : [];
  return [...new Set([...pages.keys(), ...present])].filter(
    (name) =>
      !present.includes(name) ||
      fs.readFileSync(path.join(output, name), "utf8") !== pages.get(name),
  );
}

const [option, ...extra] = process.argv.slice(2);
if (extra.length > 0 || (option && option !== "--check")) {
  console.error("Usage: scripts/make-reference.mjs [--check]");
  process.exit(2);
}

const all = fs.readdirSync(headers).filter((file) => file.endsWith(".h")).sort().map(readHeader);
const links = collectLinks(all);
const pages = new Map(all.map((header) => [header.page, headerPage(header, links)]));
pages.set("README.md", contentsPage(all, links)).set("index.md", indexPage(links));

const faults = all.flatMap((header) =>
  namesWithoutEntry(header, links).map((name) => `${header.file}: ${name} has no entry`),
);
for (const name of stalePages(pages)) {
  const text = pages.get(name);
  if (option) {
    faults.push(`docs/reference/${name} is stale; run scripts/make-reference.mjs`);
  } else if (text) {
    fs.mkdirSync(output, { recursive: true });
    fs.writeFileSync(path.join(output, name), text);
  } else {
    fs.rmSync(path.join(output, name));
  }
}
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length > 0 ? 1 : 0;
