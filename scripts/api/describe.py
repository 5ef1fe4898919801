"""Turns what clang saw into the description; docs/api-description.md has its format."""

import re
from pathlib import Path

from clang.cindex import Cursor, CursorKind, TokenKind, TranslationUnit, Type, TypeKind

from .pointers import resolve
from .source import TARGETS, HeaderError, Json, Source, parse

FORMAT = 1
LARGEST_EXACT_INTEGER = 2**53  # for readers that hold every number in a double
RECORDS = {CursorKind.STRUCT_DECL: "struct", CursorKind.UNION_DECL: "union"}
SPELLINGS = {"_Bool": "bool", "unsigned char": "uint8_t"}
MACRO_TYPES = {
    TypeKind.INT: "int32_t",
    TypeKind.UINT: "uint32_t",
    TypeKind.LONGLONG: "int64_t",
    TypeKind.ULONGLONG: "uint64_t",
}


def children(cursor: Cursor, kind: CursorKind) -> list[Cursor]:
    return [child for child in cursor.get_children() if child.kind == kind]


def marks(cursor: Cursor) -> dict[str, str]:
    parts = (mark.spelling.partition(" ") for mark in children(cursor, CursorKind.ANNOTATE_ATTR))
    return {name: argument for name, _, argument in parts}


def shape(type_: Type) -> Json:
    """A member's base type, with the arrays and pointers around it."""
    member: Json = {}
    while type_.kind == TypeKind.CONSTANTARRAY:
        member.setdefault("array", []).append(type_.element_count)
        type_ = type_.element_type
    depth = 0
    while type_.kind == TypeKind.POINTER:
        depth += 1
        type_ = type_.get_pointee()
    name = re.sub(r"^(const )?(struct |union |enum )?", "", type_.spelling)
    member = {"type": SPELLINGS.get(name, name), **member}
    if depth:
        member["pointer"] = {"depth": depth, "const": type_.is_const_qualified()}
    return member


def signature(cursor: Cursor, result: Type) -> Json:
    parameters = [
        {"name": parameter.spelling, **shape(parameter.type), "marks": marks(parameter)}
        for parameter in children(cursor, CursorKind.PARM_DECL)
    ]
    return {"result": {**shape(result), "marks": marks(cursor)}, "parameters": parameters}


def callback(cursor: Cursor, function: Type) -> Json:
    reentrant = "no_reentry" not in marks(cursor)
    return {"kind": "callback", **signature(cursor, function.get_result()), "reentrant": reentrant}


def enumerators(cursor: Cursor, source: Source) -> list[Json]:
    return [
        {
            "name": value.spelling,
            "value": value.enum_value,
            "comment": source.member_comment(value, value.extent.end.offset),
        }
        for value in children(cursor, CursorKind.ENUM_CONSTANT_DECL)
    ]


class Reader:
    def __init__(self, folder: Path) -> None:
        self.paths = sorted(folder.resolve().glob("*.h"))
        self.unit = parse(self.paths, "64")
        self.cursors: dict[str, list[Cursor]] = {}
        for cursor in self.unit.cursor.get_children():
            if cursor.kind != CursorKind.MACRO_INSTANTIATION and cursor.location.file:
                self.cursors.setdefault(Path(cursor.location.file.name).name, []).append(cursor)
        self.literals = self.find_constants()
        questions = "".join(
            f"__typeof__({name}) type_of_{name}; enum : long long {{ value_of_{name} = {name} }};\n"
            for name, literal in self.literals.items()
            if "." not in literal
        )
        narrow = parse(self.paths, "32", questions)
        self.named = {"64": self.by_name(self.unit), "32": self.by_name(narrow)}

    def find_constants(self) -> dict[str, str]:
        """The macros that stand for a number, each with the first literal in it."""
        found: dict[str, str] = {}
        for path in self.paths:
            for cursor in self.cursors[path.name]:
                if cursor.kind != CursorKind.MACRO_DEFINITION:
                    continue
                words = [t.spelling for t in cursor.get_tokens() if t.kind != TokenKind.COMMENT][1:]
                values = [word for word in words if word[0].isalnum() or word[0] in '_"']
                if values and all(word[0].isdigit() or word in found for word in values):
                    found[cursor.spelling] = found.get(values[0], values[0])
        return found

    @staticmethod
    def by_name(unit: TranslationUnit) -> dict[str, Cursor]:
        named = {}
        for cursor in unit.cursor.get_children():
            if cursor.kind == CursorKind.ENUM_DECL:
                named.update({value.spelling: value for value in cursor.get_children()})
            elif cursor.kind in (CursorKind.TYPEDEF_DECL, CursorKind.VAR_DECL):
                named[cursor.spelling] = cursor
        return named

    def macro(self, name: str) -> Json:
        if name not in self.literals:
            return {"kind": "macro"}
        if "." in self.literals[name]:
            number = float(self.literals[name].rstrip("fF"))
            return {"kind": "constant", "type": "double", "value": number}
        type_ = MACRO_TYPES[self.named["32"][f"type_of_{name}"].type.get_canonical().kind]
        value = self.named["32"][f"value_of_{name}"].enum_value
        value = value % 2**64 if type_ == "uint64_t" else value
        exact = abs(value) <= LARGEST_EXACT_INTEGER
        return {"kind": "constant", "type": type_, "value": value if exact else str(value)}

    def record(self, typedef: Cursor, definition: Cursor, source: Source) -> list[Json]:
        """A struct, after the callbacks whose types are written out in it."""
        name = typedef.spelling
        types = {target: self.named[target][name].type.get_canonical() for target in TARGETS}
        callbacks, fields = [], []
        for cursor in children(definition, CursorKind.FIELD_DECL):
            if cursor.is_bitfield():
                raise HeaderError(f"{name}.{cursor.spelling}: other languages have no bit fields")
            field = {"name": cursor.spelling, **shape(cursor.type), "marks": marks(cursor)}
            field["offset"] = {key: t.get_offset(cursor.spelling) // 8 for key, t in types.items()}
            field["comment"] = source.member_comment(cursor, source.statement_end(cursor))
            pointee = cursor.type.get_pointee()
            if pointee.kind != TypeKind.TYPEDEF and "(" in pointee.spelling:
                field["type"] = f"{name}_{cursor.spelling}_fn"
                written = cursor.type.get_pointee().get_canonical()
                described = {"name": field["type"], **callback(cursor, written), "unnamed": True}
                callbacks.append({**described, "comment": field["comment"]})
            fields.append(field)
        record = {
            "kind": RECORDS[definition.kind],
            "size": {key: t.get_size() for key, t in types.items()},
            "alignment": {key: t.get_align() for key, t in types.items()},
            "by_address": "by_address" in marks(typedef),
            "fields": fields,
        }
        return [*callbacks, record]

    def typedef(self, cursor: Cursor, source: Source) -> list[Json]:
        underlying = cursor.underlying_typedef_type
        canonical = underlying.get_canonical()
        declared = canonical.get_declaration()
        if canonical.kind == TypeKind.RECORD:
            definition = declared.get_definition()
            return self.record(cursor, definition, source) if definition else [{"kind": "opaque"}]
        if canonical.kind == TypeKind.ENUM:
            return [{"kind": "enum", "type": "int32_t", "values": enumerators(declared, source)}]
        if canonical.kind == TypeKind.FUNCTIONPROTO:
            return [callback(cursor, underlying)]
        if "untyped" in marks(cursor):
            return [{"kind": "address"}]
        if canonical.kind in (TypeKind.POINTER, TypeKind.CONSTANTARRAY):
            raise HeaderError(f"{cursor.spelling}: a typedef must not hide a pointer or an array")
        return [{"kind": "flags" if "flags" in marks(cursor) else "alias", **shape(underlying)}]

    def declarations(self, path: Path, source: Source) -> list[Json]:
        """Those of one header, each with the `span` of its text."""
        found: list[Json] = []
        for cursor in sorted(self.cursors[path.name], key=lambda c: int(c.extent.start.offset)):
            start, end = cursor.extent.start.offset, cursor.extent.end.offset
            if cursor.kind == CursorKind.MACRO_DEFINITION:
                made = [self.macro(cursor.spelling)]
            elif cursor.kind == CursorKind.TYPEDEF_DECL:
                made, end = self.typedef(cursor, source), source.statement_end(cursor)
            elif cursor.kind == CursorKind.FUNCTION_DECL:
                inline = cursor.is_definition()
                if inline and not source.text(start, end).startswith("HELVE_INLINE"):
                    raise HeaderError(f"{cursor.spelling}: it needs HELVE_INLINE, to have a symbol")
                if cursor.type.is_function_variadic():
                    raise HeaderError(f"{cursor.spelling}: other languages cannot call it")
                made = [{"kind": "function", **signature(cursor, cursor.result_type)}]
                made[0]["inline"] = inline
                end = end if inline else source.statement_end(cursor)
            elif cursor.kind == CursorKind.ENUM_DECL and source.text(start, end)[:6] == "enum {":
                name_constants(found[-1] if found else {}, cursor, source)
                continue
            elif cursor.kind == CursorKind.VAR_DECL:
                raise HeaderError(f"{cursor.spelling}: a public variable needs a function instead")
            else:
                continue
            made[-1].update(name=cursor.spelling, span=(source.line_start(start), end))
            found += made
        return found


def name_constants(typedef: Json, cursor: Cursor, source: Source) -> None:
    """Makes the constants of an enum with no name the values of the typedef just above it."""
    values = enumerators(cursor, source)
    if typedef.get("kind") not in ("alias", "flags") or "values" in typedef:
        raise HeaderError(f"{values[0]['name']}: put a typedef above its enum, to name the set")
    typedef["kind"] = "flags" if typedef["kind"] == "flags" else "enum"
    typedef.update(values=values, span=(typedef["span"][0], source.statement_end(cursor)))


def with_comments(declarations: list[Json], source: Source, header: str) -> list[Json]:
    """A comment is about the declarations down to the next empty line. Any other is a note."""
    spans = [declaration["span"] for declaration in declarations if "span" in declaration]
    notes = [
        {"kind": "note", "comment": comment.text, "span": (comment.start, comment.end)}
        for comment in source.comments[1:]
        if not comment.trails and not any(start <= comment.start < end for start, end in spans)
    ]
    placed = sorted([d for d in declarations if "span" in d] + notes, key=lambda d: d["span"][0])
    result = [{"header": header, **d} for d in declarations if "span" not in d]
    previous_end, comment, group = 0, "", None
    for item in placed:
        start, end = item.pop("span")
        joined = "\n\n" not in source.text(previous_end, start)
        previous_end = end
        if item["kind"] == "note":
            comment, group = item["comment"], None
            result.append({"header": header, **item})
            continue
        if not joined:
            comment, group = "", None
        elif group is None and comment:
            result.pop()
        group = group or item["name"]
        if item["kind"] != "macro" or comment:
            text = source.text(start, source.line_end(end))
            about = comment or source.comment_after(end)
            described = {"header": header, **item, "comment": about, "group": group, "source": text}
            result.append({"kind": item["kind"], "name": item["name"], **described})
    return result


def describe(folder: Path) -> Json:
    reader = Reader(folder)
    core = ["helve.h"]
    for name in core:
        includes = (c for c in reader.cursors[name] if c.kind == CursorKind.INCLUSION_DIRECTIVE)
        core += [cursor.spelling for cursor in includes if cursor.spelling not in core]

    headers, declarations = [], []
    for path in reader.paths:
        source = Source(reader.unit, path)
        if not source.comments or source.comments[0].start != 0:
            raise HeaderError(f"{path.name} must begin with a comment")
        component = "core" if path.name in core else path.stem.replace("_", "-")
        summary = source.comments[0].text
        headers.append({"name": path.name, "component": component, "comment": summary})
        declarations += with_comments(reader.declarations(path, source), source, path.name)
    resolve(declarations)
    parts = (reader.macro(f"HELVE_VERSION_{part}")["value"] for part in ("MAJOR", "MINOR", "PATCH"))
    version = ".".join(map(str, parts))
    return {"format": FORMAT, "version": version, "headers": headers, "declarations": declarations}
