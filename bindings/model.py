"""Reads api/helve.json, and decides what the Python and C# bindings make of each declaration.

Each member gets a `role`. Those that a binding fills in by itself:

    zero      a `struct_size`, or an allocator
    error     the callback that becomes exceptions
    user      the key by which a callback is found
    length    the length of an array beside it
    message   the reason for a failure
    out       a parameter that becomes a result
    filled    an array that is written up to a capacity, and becomes the result

And those that the caller gives or gets:

    value, string, one, array, callback, object
    live      a struct that stays in helve's memory, and is read from there
    variable  what helve changes
    address   a pointer that only written code can make sense of
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
COMPONENTS = ("core", "shaders", "gl")
HIDDEN = {"zero", "error", "user", "length", "message", "out", "filled"}

# Draw data is read from a copy, which is made by one call and goes back to helve as it is.
LIVE = {"helve_draw_data", "helve_style", "helve_settings"}
WRITABLE = {"helve_style": None, "helve_settings": None, "helve_region": {"mode"}}
WRITABLE["helve_handle"] = {"label"}

# helve trusts an event's sizes and name, so only helve makes one.
SEALED = {"helve_event"}

# Enums that also take numbers which they do not list.
OPEN_ENUMS = {"helve_gizmo_handle", "helve_keycode", "helve_limit_index", "helve_priority"}

# What the `user` of these caps points to.
CAP_DATA = {
    "helve_sprite_cap": ("texture", "helve_texture"),
    "helve_flat_sprite_cap": ("texture", "helve_texture"),
    "helve_mesh_cap": ("mesh", "helve_mesh"),
}

# The written layer has these, under the same names: they open a scope, or the description cannot
# make them safe.
WRITTEN = {
    "helve_add_tool",
    "helve_begin",
    "helve_begin_control",
    "helve_begin_handle",
    "helve_confirm_tracked",
    "helve_curve",
    "helve_get_gesture_memory",
    "helve_handle_push_area",
    "helve_handle_push_outline",
    "helve_has_tools",
    "helve_mat4_column",
    "helve_next_event",
    "helve_proxy_cast",
    "helve_push",
    "helve_push_id",
    "helve_run_tools",
    "helve_spline_edit",
    "helve_spline_split",
    "helve_store_keys",
    "helve_track",
    "helve_update_tracked",
    "helve_visit_insert",
    "helve_visit_insert_items",
    "helve_visit_remove",
    "helve_visit_remove_items",
    "helve_visit_set_proxy",
}
WRITTEN_TYPES = {"helve_component_data", "helve_const_items", "helve_items", "helve_allocator"}

# The written layer uses these, or does their work, and does not show them.
ABSORBED = {
    "helve_draw_data_copy": "all draw data is a copy",
    "helve_end": "closing what `begin` returned",
    "helve_end_control": "closing what `begin_control` returned",
    "helve_end_handle": "closing the handle",
    "helve_get_allocator": "the language has its own",
    "helve_keys_of_state": "`store_keys`",
    "helve_pop": "closing what `push` returned",
    "helve_unwrap_floats": "handles take floats as they are",
    "helve_wrap_float": "handles take floats as they are",
    "helve_wrap_floats": "handles take floats as they are",
    "helve_wrap_quat": "handles take floats as they are",
    "helve_wrap_vec2": "handles take floats as they are",
    "helve_wrap_vec3": "handles take floats as they are",
}

# What these leave behind points into their arguments, until they are called again.
KEEPS_ARGUMENTS = {"helve_planner_make"}

# After these, what the context has lent may be gone.
ENDS_LOANS = {"helve_begin", "helve_remove_view", "helve_replay_next_frame"}


def short(name: str) -> str:
    return re.sub("(?i)^helve_", "", name)


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in short(name).split("_"))


def value_names(enum: Json) -> list[str]:
    """An enum's values, without the words that begin them all."""
    words = [value["name"].split("_") for value in enum["values"]]
    shared = 0
    while all(len(w) > shared + 1 and w[shared] == words[0][shared] for w in words):
        shared += 1
    while any(w[shared][0].isdigit() for w in words):
        shared -= 1
    return ["_".join(w[shared:]) for w in words]


def members(declaration: Json) -> list[Json]:
    return [*declaration.get("fields", []), *declaration.get("parameters", [])]


def visible(declaration: Json) -> list[Json]:
    return [member for member in members(declaration) if member["role"] not in HIDDEN]


def counts(member: Json) -> list[str]:
    """The neighbours that an array's length names."""
    return [word for word in member.get("pointer", {}).get("length", []) if isinstance(word, str)]


class Api:
    def __init__(self) -> None:
        description = json.loads((ROOT / "api/helve.json").read_text("utf-8"))
        headers = {h["name"] for h in description["headers"] if h["component"] in COMPONENTS}
        self.version: str = description["version"]
        self.named: dict[str, Json] = {
            d["name"]: d
            for d in description["declarations"]
            if "name" in d and d["header"] in headers
        }
        for name, (parameter, type_) in CAP_DATA.items():
            parameters = self.named[name]["parameters"]
            pointer = {"kind": "one", "access": "read", "optional": False}
            parameters[1].update(name=parameter, type=type_, pointer=pointer)
        for declaration in self.named.values():
            declaration["live"] = declaration.get("by_address") or declaration["name"] in LIVE
        for declaration in self.named.values():
            result = [declaration["result"]] if "result" in declaration else []
            for member in members(declaration) + result:
                member["role"] = self.role(member, declaration)

    def of_kind(self, *kinds: str) -> Iterator[Json]:
        return (d for d in self.named.values() if d["kind"] in kinds)

    def kind(self, type_: str) -> str:
        return str(self.named.get(type_, {}).get("kind", "number"))

    def is_live(self, type_: str) -> bool:
        return bool(self.named.get(type_, {}).get("live"))

    def is_plain(self, type_: str) -> bool:
        """Whether it holds no pointer."""
        fields = self.named.get(type_, {}).get("fields", [])
        return all("pointer" not in field and self.is_plain(field["type"]) for field in fields)

    def is_closed_enum(self, type_: str) -> bool:
        return self.kind(type_) == "enum" and type_ not in OPEN_ENUMS

    def is_writable(self, struct: Json, field: Json) -> bool:
        names = WRITABLE.get(struct["name"], set())
        return names is None or field["name"] in names

    def role(self, member: Json, owner: Json) -> str:
        name, type_, pointer = member.get("name"), member["type"], member.get("pointer")
        if name == "struct_size" or type_ == "helve_allocator":
            return "zero"
        if type_ == "helve_error_fn":
            return "error"
        if any(counts(other) == [name] for other in [*members(owner), owner.get("result", {})]):
            return "length"
        if not pointer:
            return "address" if self.kind(type_) == "address" else "value"
        if pointer["kind"] not in ("one", "array"):
            return "address" if pointer["kind"] == "untyped" else str(pointer["kind"])
        if owner["kind"] == "function" and pointer["access"] == "write":
            if counts(member) == ["capacity"]:
                return "filled"
            if not counts(member):
                return "out"
        if self.is_live(type_):
            return "live"
        return str(pointer["kind"]) if pointer["access"] == "read" or not name else "variable"

    def receiver(self, function: Json) -> str | None:
        """The type whose method a function is. A stock cap stays a function, to be passed."""
        if function["result"].get("lifetime") == "caller":
            return str(function["result"]["type"])
        types = [parameter["type"] for parameter in function["parameters"]]
        if not types or (len(types) == 3 and types[2] == "helve_cap_args"):
            return None
        first = self.named.get(types[0], {})
        return types[0] if first.get("kind") == "opaque" or first.get("by_address") else None

    def method_name(self, function: Json) -> str:
        return short(function["name"].removeprefix(f"{self.receiver(function)}_"))

    def generated(self, receiver: str | None) -> list[Json]:
        """The functions of a type, or for None of no type, that need no written code."""
        found = [
            function
            for function in self.of_kind("function")
            if self.receiver(function) == receiver
            and function["name"] not in WRITTEN | ABSORBED.keys()
            and not function["name"].endswith("_destroy")
        ]
        for function in found:
            for member in [*function["parameters"], function["result"]]:
                if member["role"] == "address":
                    raise SystemExit(
                        f"{function['name']} is untyped; add it to WRITTEN, and write it"
                    )
        return found

    def classes(self) -> list[Json]:
        return [d for d in self.named.values() if d["kind"] == "opaque" or d["live"]]

    def records(self) -> list[Json]:
        """The structs that are copied to and from the language's own."""
        return [
            d for d in self.of_kind("struct") if not d["live"] and d["name"] not in WRITTEN_TYPES
        ]
