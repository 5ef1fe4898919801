"""Has clang parse the headers, and finds the text and the comments around what it saw."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clang.cindex import Cursor, Diagnostic, Index, TokenKind, TranslationUnit

Json = dict[str, Any]

# The headers use no type whose size differs between two systems with the same size of pointer.
TARGETS = {"64": "x86_64-linux-gnu", "32": "wasm32"}

# Stands in for the system's headers, so that the result is the same on every machine.
PRELUDE = """
#define HELVE_MARK(text) __attribute__((annotate(text)))
#define bool _Bool
#define true 1
#define false 0
#define NULL ((void *)0)
#define DBL_MAX __DBL_MAX__
double sqrt(double), fabs(double);
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
""" + "".join(
    f"typedef __INT{n}_TYPE__ int{n}_t; typedef __UINT{n}_TYPE__ uint{n}_t;\n"
    for n in (8, 16, 32, 64)
)


class HeaderError(Exception):
    """The headers say something that the description cannot."""


def parse(headers: list[Path], target: str, after: str = "") -> TranslationUnit:
    """Parses all headers as one. The types of other libraries become placeholders."""
    system_include = re.compile(rb"^#include <.*", re.MULTILINE)
    files = [
        (str(path), system_include.sub(lambda line: b" " * len(line[0]), path.read_bytes()))
        for path in headers
    ]
    foreign: set[str] = set()
    while True:
        main = PRELUDE + "".join(f"typedef int {name};\n" for name in sorted(foreign))
        main += "".join(f'#include "{path}"\n' for path in headers) + after
        unit = Index.create().parse(
            "all.c",
            ["-target", TARGETS[target], "-nostdinc", "-ferror-limit=0", "-fno-spell-checking"],
            [("all.c", main.encode()), *files],
            TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
        )
        errors = "\n".join(str(d) for d in unit.diagnostics if d.severity >= Diagnostic.Error)
        unknown = set(re.findall(r"unknown type name '(?!helve_)(\w+)'", errors)) - foreign
        if not errors:
            return unit
        if not unknown:
            raise HeaderError(errors)
        foreign |= unknown


@dataclass
class Comment:
    start: int
    end: int
    text: str
    trails: bool  # it follows code on its line


class Source:
    """The text of one header. Offsets count bytes."""

    def __init__(self, unit: TranslationUnit, path: Path) -> None:
        self.bytes = path.read_bytes()
        self.comments = []
        self.semicolons = []
        for token in unit.get_tokens(extent=unit.get_extent(str(path), (0, len(self.bytes)))):
            kind = token.kind
            if kind == TokenKind.COMMENT:
                start, end = token.extent.start.offset, token.extent.end.offset
                text = re.sub(r"^/\* ?|\s*\*/$", "", self.text(start, end))
                text = re.sub(r"(?m)^ +\* ?", "", text).strip()
                trails = bool(self.text(self.line_start(start), start).strip())
                self.comments.append(Comment(start, end, text, trails))
            elif kind == TokenKind.PUNCTUATION and token.spelling == ";":
                self.semicolons.append(token.location.offset)

    def text(self, start: int, end: int) -> str:
        return self.bytes[start:end].decode()

    def line_start(self, offset: int) -> int:
        return self.bytes.rfind(b"\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.bytes.index(b"\n", offset)

    def statement_end(self, cursor: Cursor) -> int:
        """The end of the semicolon that closes a declaration, past any marks."""
        return int(self.semicolons[bisect_right(self.semicolons, cursor.extent.end.offset - 1)] + 1)

    def comment_after(self, offset: int) -> str:
        end = self.line_end(offset)
        return next((c.text for c in self.comments if offset <= c.start < end), "")

    def member_comment(self, cursor: Cursor, end: int) -> str:
        """The comment above a field or an enumerator, and the one behind it."""
        start = self.line_start(cursor.extent.start.offset)
        above = next((c.text for c in self.comments if c.end == start - 1 and not c.trails), "")
        return "\n".join(filter(None, [above, self.comment_after(end)]))
