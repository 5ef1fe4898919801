"""Works out what each pointer is to, how many there are and for how long, or else fails."""

import re

from .source import HeaderError, Json

NUMBER = re.compile(r"void|bool|char|int|float|double|size_t|u?int(8|16|32|64)_t")
IRREGULAR_PLURALS = {"vertices": "vertex", "indices": "index", "matrices": "matrix"}


def count_beside(member: Json, neighbours: list[Json]) -> list[str] | None:
    """`points, count`; `bytes, size`; `points` with `point_count`; `value` with `value_size`."""
    name = member.get("name")
    in_bytes = member["type"] in ("void", "uint8_t")
    plain = ("count", "capacity", "size") if in_bytes else ("count", "capacity")
    if name is None:  # a result's length is written to a parameter
        return next(
            ([n["name"]] for n in neighbours if n["name"] in plain and "pointer" in n), None
        )
    counts = [n["name"] for n in neighbours if n["type"] in ("size_t", "uint32_t", "uint64_t")]
    following = neighbours[neighbours.index(member) + 1 :][:1]
    stems = [name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name)]
    stems.append(IRREGULAR_PLURALS.get(name))
    candidates = [f"{stem}_count" for stem in stems] + [f"{name}_size"] * in_bytes
    candidates += [n["name"] for n in following if n["name"] in plain]
    return next(([candidate] for candidate in candidates if candidate in counts), None)


def is_user(member: Json) -> bool:
    name: str = member.get("name", "")
    return bool(member["type"] == "void") and (name == "user" or name.endswith("_user"))


class Resolver:
    def __init__(self, declarations: list[Json]) -> None:
        self.named = {d["name"]: d for d in declarations if "name" in d}
        self.faults: list[str] = []

    def kind_of(self, member: Json) -> str:
        return str(self.named.get(member["type"], {}).get("kind", ""))

    def holds_pointers(self, member: Json) -> bool:
        fields = self.named.get(member["type"], {}).get("fields", [])
        return any("pointer" in field or self.holds_pointers(field) for field in fields)

    def target(self, member: Json, neighbours: list[Json]) -> Json:
        """The kind of a pointer, with its length if it has one."""
        marks, type_, name = member["marks"], member["type"], member.get("name", "")
        const, kind = member["pointer"]["const"], self.kind_of(member)
        if member["pointer"]["depth"] > 1:
            if (type_, name, member["pointer"]["depth"]) != ("char", "message", 2):
                raise HeaderError("only `const char **message` may be a pointer to a pointer")
            return {"kind": "message"}
        if "untyped" in marks or member.get("foreign"):
            return {"kind": "untyped"}
        if kind in ("callback", "opaque"):
            return {"kind": "callback" if kind == "callback" else "object"}
        if is_user(member):
            return {"kind": "user"}
        if "count" in marks:
            factors = [factor.strip() for factor in marks["count"].split("*")]
            length = [self.factor(factor, neighbours) for factor in factors]
            return {"kind": "one"} if length == [1] else {"kind": "array", "length": length}
        if type_ == "char" and const:
            return {"kind": "string"}
        may_be_many = name != "count" and not self.named.get(type_, {}).get("by_address")
        if may_be_many and (beside := count_beside(member, neighbours)):
            return {"kind": "array", "length": beside}
        plural = re.search("[^isu]s$", name) and not type_.endswith("s")
        if plural or type_ in ("void", "char", "float") or (const and not kind):
            raise HeaderError("its length is unknown; add HELVE_COUNT or HELVE_UNTYPED")
        return {"kind": "one"}

    def factor(self, word: str, neighbours: list[Json]) -> int | str:
        if word.isdigit():
            return int(word)
        if self.named.get(word, {}).get("kind") == "constant":
            return int(self.named[word]["value"])
        if not any(neighbour["name"] == word for neighbour in neighbours):
            raise HeaderError(f"its length names {word}, which is not beside it")
        return word

    def given_lifetime(self, member: Json, neighbours: list[Json], owner: Json) -> Json:
        """The lifetime of what helve gives to the caller."""
        marks = member["marks"]
        for mark, lifetime in (("owned_by", "owner"), ("lent_by", "lent")):
            if mark in marks:
                if not any(neighbour["name"] == marks[mark] for neighbour in neighbours):
                    raise HeaderError(f"its lifetime names {marks[mark]}, which is no parameter")
                return {"lifetime": lifetime, "owner": marks[mark]}
        if "static" in marks or member.get("name") == "message":
            return {"lifetime": "static"}
        destroy = owner["name"].removesuffix("_create") + "_destroy"
        if owner["name"].endswith("_create") and destroy in self.named:
            return {"lifetime": "caller", "destroy": destroy}
        raise HeaderError(
            "its lifetime is unknown; add HELVE_STATIC, HELVE_OWNED_BY or HELVE_LENT_BY"
        )

    def pointer(self, member: Json, neighbours: list[Json], owner: Json) -> Json:
        marks, const = member["marks"], member["pointer"]["const"]
        pointer = self.target(member, neighbours)
        kind = pointer["kind"]
        if "out" in marks or kind == "message":
            pointer["access"] = "write"
        else:
            pointer["access"] = "read" if const or kind in ("callback", "user") else "change"
        pointer["optional"] = (
            "optional" in marks
            or "fields" in owner
            or kind in ("user", "message")
            or (member["type"].endswith("_options") and const)
            or owner["name"].endswith("_destroy")
            or (owner["name"].endswith("_create") and "name" not in member)
        )
        if kind == "callback":
            place = neighbours.index(member)
            nearest_first = neighbours[place:] + neighbours[:place][::-1]
            pointer.update(next(({"user": n["name"]} for n in nearest_first if is_user(n)), {}))
        if kind != "user" and ("name" in member or owner["kind"] == "callback"):
            kept = "kept" in marks or (kind == "callback" and "not_kept" not in marks)
            pointer["kept"] = kept
        return pointer

    def member(self, member: Json, neighbours: list[Json], owner: Json) -> None:
        type_ = member["type"]
        if type_ not in self.named and not NUMBER.fullmatch(type_):
            if not type_.isidentifier() or type_ in ("long", "short"):
                raise HeaderError(f"its type, {type_}, needs a name and a fixed size")
            member["foreign"] = True
        if "array" in member and "fields" not in owner:
            raise HeaderError("GCC warns when an array is given as &v.x; use HELVE_COUNT instead")
        if "pointer" in member:
            member["pointer"] = self.pointer(member, neighbours, owner)
        pointer = member.get("pointer", {})
        if "name" not in member:
            given = bool(pointer) or self.holds_pointers(member)
        else:
            written = pointer.get("access") == "write"
            given = written and (pointer["kind"] == "message" or self.holds_pointers(member))
        if given and owner["kind"] == "function":
            member.update(self.given_lifetime(member, neighbours, owner))

    def declaration(self, owner: Json) -> None:
        neighbours = [*owner.get("fields", []), *owner.get("parameters", [])]
        members = neighbours + ([owner["result"]] if "result" in owner else [])
        for member in members:
            try:
                self.member(member, neighbours, owner)
            except HeaderError as error:
                place = f"{owner['header']}: {owner['name']}: {member.get('name', 'the result')}"
                self.faults.append(f"{place}: {error}")
        for member in members:
            del member["marks"]

    def drop_unknown_layouts(self) -> None:
        """The size of another library's type is not known here."""

        def is_known(record: Json) -> bool:
            held = [field for field in record.get("fields", []) if "pointer" not in field]
            return all(
                not f.get("foreign") and is_known(self.named.get(f["type"], {})) for f in held
            )

        for record in self.named.values():
            if not is_known(record):
                del record["size"], record["alignment"]
                for field in record["fields"]:
                    del field["offset"]


def resolve(declarations: list[Json]) -> None:
    resolver = Resolver(declarations)
    for declaration in resolver.named.values():
        resolver.declaration(declaration)
    if resolver.faults:
        raise HeaderError("\n".join(resolver.faults))
    resolver.drop_unknown_layouts()
