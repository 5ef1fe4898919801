"""Makes the reference's pages from the description: one for each header, and an index."""

import re
from itertools import groupby

from .source import Json

NOTICE = "<!-- Made from include/helve/ by scripts/describe-api. Edit the headers. -->"
TOKEN = re.compile(r"`[^`]*`|\b(?:helve|HELVE)_\w+(?:\*|\.[a-z_]+\b)?|\b\w+\.h\b|[*<\[]")

Links = dict[str, str]  # the address of each public name and header


def page_name(header: str) -> str:
    return header.removesuffix(".h") + ".md"


def entries(description: Json, header: str) -> list[list[Json]]:
    """The declarations that share a comment, and each note."""
    shown = [d for d in description["declarations"] if d["header"] == header and "unnamed" not in d]
    return [list(group) for _, group in groupby(shown, lambda d: d.get("group", d["comment"]))]


def title(entry: list[Json]) -> str:
    return ", ".join(f"`{declaration['name']}`" for declaration in entry)


def collect_links(description: Json) -> Links:
    links = {}
    for header in (header["name"] for header in description["headers"]):
        links[header] = page_name(header)
        for entry in entries(description, header):
            if entry[0]["kind"] != "note":
                anchor = re.sub("[`,]", "", title(entry)).lower().replace(" ", "-")
                for named in entry + [value for d in entry for value in d.get("values", [])]:
                    links[named["name"]] = f"{page_name(header)}#{anchor}"
    return links


def prose(text: str, links: Links) -> str:
    """A comment as Markdown, in which names are links."""

    def mark_up(match: re.Match[str]) -> str:
        word = match[0]
        if len(word) == 1:
            return f"\\{word}"
        code = word if word.startswith("`") else f"`{word}`"
        link = links.get(word) or links.get(word.split(".")[0])
        return f"[{code}]({link})" if link else code

    def block(lines: str) -> str:
        if lines.startswith("    "):
            return "```c\n" + re.sub("(?m)^    ", "", lines) + "\n```"
        return TOKEN.sub(mark_up, lines)

    return "\n\n".join(map(block, re.split(r"\n\n+", text)))


def code(declaration: Json) -> str:
    """Without its linkage. An inline function shows its body only where it has no comment."""
    text: str = declaration["source"]
    if declaration["kind"] != "function":
        return text
    if declaration["inline"] and declaration["comment"]:
        text = text[: text.index(" {")] + ";"
    linkage, _, rest = text.partition(" ")
    head, brace, body = rest.partition(" {")
    return head.replace("\n " + " " * len(linkage), "\n") + brace + body


def entry_blocks(entry: list[Json], links: Links) -> list[str]:
    comment = entry[0]["comment"]
    if entry[0]["kind"] == "note":
        return [prose(comment, links) if re.search(r"[.\n]", comment) else f"## {comment}"]
    text = "\n".join(map(code, entry))
    shown_in_code = f"/* {comment} */" in text
    return [
        f"### {title(entry)}",
        f"```c\n{text}\n```",
        "" if shown_in_code else prose(comment, links),
    ]


def page(*blocks: str) -> str:
    return "\n\n".join(filter(None, [NOTICE, *blocks])) + "\n"


def header_page(description: Json, header: Json, links: Links) -> str:
    name = header["name"]
    return page(
        f"# `<helve/{name}>`",
        f"[Reference](README.md) · [Source](../../include/helve/{name})",
        prose(header["comment"], links),
        *(block for entry in entries(description, name) for block in entry_blocks(entry, links)),
    )


def contents_page(headers: list[Json], links: Links) -> str:
    def table(core: bool) -> str:
        rows = ["| Header | Holds |", "|---|---|"]
        for header in headers:
            if (header["component"] == "core") == core:
                sentence = re.sub(r"[.:]( [A-Z ].*)?$", ".", header["comment"].replace("\n", " "))
                link = f"[`{header['name']}`]({page_name(header['name'])})"
                rows.append(f"| {link} | {prose(sentence, links)} |")
        return "\n".join(rows)

    return page(
        "# API reference",
        "[`base.h`](base.md) gives the rules that every call follows. "
        "The [index](index.md) lists every name.",
        "## The core",
        table(core=True),
        "## Backends and adapters",
        table(core=False),
    )


def index_page(links: Links) -> str:
    def listed(prefix: str) -> str:
        names = sorted(n for n in links if n.startswith(prefix) and not n.endswith(".h"))
        return "\n".join(f"- [`{name}`]({links[name]})" for name in names)

    return page(
        "# Index", "## Functions and types", listed("helve"), "## Constants", listed("HELVE")
    )


def pages(description: Json) -> dict[str, str]:
    links = collect_links(description)
    headers = description["headers"]
    made = {page_name(h["name"]): header_page(description, h, links) for h in headers}
    return {**made, "README.md": contents_page(headers, links), "index.md": index_page(links)}
