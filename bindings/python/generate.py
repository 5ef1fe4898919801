"""Usage: generate.py FOLDER

Writes the package's low layer: _api.py with its names and types, and _api.json with the layouts and
signatures by which _members.py and _calls.py pass them.
"""

import json
import keyword
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import model
from model import Json, members, pascal, short, visible

API = model.Api()
VECTORS = {"helve_vec2", "helve_vec3", "helve_quat", "helve_mat4", "helve_color"}
NUMBERS = {"double": "float", "float": "float", "bool": "bool", "void": "None"}
ALIASES = {"helve_cap": "CapFn | None", "helve_component_data": "Component"}
WRITTEN_CLASSES = {
    "helve_context": "context",
    "helve_handle": "context",
    "helve_history": "history",
    "helve_proxy_type": "visualizers",
    "helve_visit": "visualizers",
    "helve_visualizers": "visualizers",
}
# Python has no pointer to a float, and a component is no pointer to bytes.
WRITTEN = {
    *(f"helve_handle_drag_{number}" for number in ("distance", "radius", "count", "angle")),
    "helve_visualizers_add",
}
DEFAULTS = {
    ("helve_trs", "rotation"): "(0, 0, 0, 1)",
    ("helve_trs", "scale"): "(1, 1, 1)",
    ("helve_euler_trs", "scale"): "(1, 1, 1)",
}
CALLBACKS = {
    "helve_readout_fn": "Callable[[ReadoutQuery, str], str | None]",
    "helve_tool_fn": "Callable[[Context, Any], object]",
    "helve_gl_load_fn": "Callable[[str], int | None]",
    "helve_visualizer_host_write_fn": "Callable[[int, Component], bool | None]",
    "helve_visualizer_host_read_fn": "Callable[[int], Component | None]",
}

HEAD = """\
# Generated from api/helve.json by generate.py.
# mypy: disable-error-code="no-any-return"
from __future__ import annotations

import builtins
import enum
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final, TypedDict

from numpy.typing import ArrayLike, NDArray

from ._calls import call, construct
from ._library import CLASSES
from ._objects import Field, Live, Object, Owned, WritableField
from ._values import Data, Id, Records, Struct, Variable, Vector

if TYPE_CHECKING:
    from typing import TypeAlias

    from typing_extensions import Unpack

    from .components import Component
"""


def identifier(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def docstring(text: str, indent: str) -> list[str]:
    return [f"{indent}{text!r}"] if text else []


def type_hint(type_: str, given: bool) -> str:
    """`given` is for what the caller gives, which may take more forms than what it gets."""
    kind = API.kind(type_)
    if type_ in ALIASES:
        return ALIASES[type_]
    if type_ in VECTORS:
        return "ArrayLike" if given else "Vector"
    if type_ == "helve_id" and given:
        return "Id"
    if kind in ("number", "alias", "address"):
        return NUMBERS.get(type_, "int")
    if kind == "union":
        return "builtins.bytes"
    if type_ in model.OPEN_ENUMS:
        return f"{pascal(type_)} | int"
    if given and kind == "struct" and API.is_plain(type_) and not API.is_live(type_):
        return f"{pascal(type_)} | tuple[Any, ...]"
    return pascal(type_)


def array_hint(type_: str, given: bool, *, as_records: bool) -> str:
    if type_ in ("void", "char"):
        return "Data" if given else "builtins.bytes"
    if API.kind(type_) != "struct" or type_ in VECTORS:
        return "ArrayLike" if given else "NDArray[Any]"
    if given:
        return f"Sequence[{pascal(type_)}]" + " | NDArray[Any]" * API.is_plain(type_)
    return "Records" if as_records and API.is_plain(type_) else f"list[{pascal(type_)}]"


def hint(member: Json, *, given: bool) -> str:
    role, type_, pointer = member["role"], member["type"], member.get("pointer", {})
    is_field = "offset" in member
    if role == "variable" and given:
        text = "Variable"
    elif role in ("string", "message") or (role == "filled" and type_ == "char"):
        text = "str"
    elif pointer.get("kind") == "array":
        text = array_hint(type_, given, as_records=is_field)
        if "array" in member:
            return f"Sequence[{text}]"
        if not given:
            return text
    elif "array" in member:
        return array_hint(type_, given, as_records=False)
    else:
        text = type_hint(type_, given)
    always_there = role in ("out", "filled") or (is_field and role == "object")
    optional = pointer.get("optional") and not always_there
    return text + " | None" * bool(optional)


def enum_class(declaration: Json) -> list[str]:
    base = "IntFlag" if declaration["kind"] == "flags" else "IntEnum"
    lines = [f"class {pascal(declaration['name'])}(enum.{base}):"]
    lines += docstring(declaration["comment"], "    ")
    for name, value in zip(model.value_names(declaration), declaration["values"], strict=True):
        lines += [f"    {name} = {value['value']}", *docstring(value["comment"], "    ")]
    return lines


def struct_class(struct: Json) -> list[str]:
    name, fields = struct["name"], visible(struct)
    sealed = name in model.SEALED
    lines = [f"class {pascal(name)}(Struct, c_name={name!r}, sealed={sealed}):"]
    lines += docstring(struct["comment"] or pascal(name), "    ")
    for field in fields:
        kept_as_given = field["role"] == "variable"
        lines.append(f"    {identifier(field['name'])}: {hint(field, given=kept_as_given)}")
        lines += docstring(field["comment"], "    ")
    if not sealed:
        names = [identifier(field["name"]) for field in fields]
        parameters = [
            f"{identifier(f['name'])}: {hint(f, given=True).removesuffix(' | None')} | None = "
            + DEFAULTS.get((name, f["name"]), "None")
            for f in fields
        ]
        by_keyword = ["*"] * (bool(fields) and struct["fields"][0]["name"] == "struct_size")
        lines.append(f"    def __init__({', '.join(['self', *by_keyword, *parameters])}) -> None:")
        lines.append(f"        self._fill({', '.join(names)})")
    if name.endswith("_options"):
        keywords = ", ".join(f"{identifier(f['name'])!r}: {hint(f, given=True)!r}" for f in fields)
        typed = f"_{pascal(name)}"
        lines.append(f"{typed} = TypedDict({typed!r}, {{{keywords}}}, total=False)")
    return lines


def result_hint(function: Json) -> str:
    result, parameters = function["result"], function["parameters"]
    if filled := [p for p in parameters if p["role"] == "filled"]:
        return hint(filled[0], given=False)
    raises = result["type"] == "helve_result"
    roles = ("out",) if raises else ("out", "message")
    parts = [hint(p, given=False) for p in parameters if p["role"] in roles]
    says_whether = bool(parts) and result["type"] == "bool"
    if not raises and not says_whether and ("pointer" in result or result["type"] != "void"):
        stock = result["type"] == "helve_visualizer"
        parts.insert(0, "StockVisualizer" if stock else hint(result, given=False))
    text = f"tuple[{', '.join(parts)}]" if len(parts) > 1 else "".join(parts) or "None"
    return text + " | None" * says_whether


def function_lines(function: Json, indent: str) -> list[str]:
    receiver, given = API.receiver(function), visible(function)
    creates = function["result"].get("lifetime") == "caller"
    arguments = [identifier(parameter["name"]) for parameter in given]
    if receiver and not creates:
        arguments[0], given = "self", given[1:]
    comment = function["comment"]
    last = given[-1]["type"] if given else ""
    options = API.named[last] if last.endswith("_options") else None
    if options:
        given, arguments[-1] = given[:-1], "options"
    if function["name"] in model.CAP_DATA:
        given = [given[0], given[2], given[1]]

    parameters: list[str] = []
    may_omit = True
    for parameter in reversed(given):
        may_omit = may_omit and parameter.get("pointer", {}).get("optional", False)
        text = hint(parameter, given=True)
        if may_omit:
            text = text.removesuffix(" | None") + " | None = None"
        parameters.insert(0, f"{identifier(parameter['name'])}: {text}")
    if options:
        keywords = [identifier(field["name"]) for field in visible(options)]
        parameters += ["/"] * any(name in keywords for name in arguments[:-1])
        parameters.append(f"**options: Unpack[_{pascal(options['name'])}]")
        comment += f"\n\nOptions, as in {pascal(options['name'])}: {', '.join(keywords)}." * bool(
            keywords
        )

    signature = ", ".join(["self"] * bool(receiver) + parameters)
    passed = ", ".join([repr(function["name"]), *arguments])
    if creates:
        head, body = f"def __init__({signature}) -> None:", f"construct(self, {passed})"
    else:
        name = identifier(API.method_name(function))
        head, body = (
            f"def {name}({signature}) -> {result_hint(function)}:",
            f"return call({passed})",
        )
    return [indent + head, *docstring(comment.strip(), indent + "    "), f"{indent}    {body}"]


def object_class(declaration: Json) -> list[str]:
    name = declaration["name"]
    functions = [function for function in API.generated(name) if function["name"] not in WRITTEN]
    owned = any(function["result"].get("lifetime") == "caller" for function in functions)
    base = "Live" if declaration["live"] else "Owned" if owned else "Object"
    suffix = "Base" * (name in WRITTEN_CLASSES)
    lines = [f"class {pascal(name)}{suffix}({base}, c_name={name!r}):"]
    lines += docstring(declaration["comment"] or pascal(name), "    ")
    for field in visible(declaration):
        if field["role"] in ("address", "variable") or field["type"] in model.WRITTEN_TYPES:
            continue  # the written class has it
        got = hint(field, given=False)
        descriptor = f"Field[{got!r}]"
        if API.is_writable(declaration, field):
            descriptor = f"WritableField[{got!r}, {hint(field, given=True)!r}]"
        lines.append(f"    {identifier(field['name'])} = {descriptor}()")
        lines += docstring(field["comment"], "    ")
    for function in functions:
        lines += function_lines(function, "    ")
    return lines


def callback_alias(callback: Json) -> str:
    arguments = ", ".join(hint(p, given=False) for p in visible(callback))
    returns = callback["result"]["type"]
    result = "object" if returns == "void" else type_hint(returns, given=True)
    text = CALLBACKS.get(callback["name"], f"Callable[[{arguments}], {result}]")
    return f"{pascal(callback['name'])}: TypeAlias = {text!r}"


def module() -> str:
    lines = [HEAD, "    from .visualizers import StockVisualizer"]
    lines += [f"    from .{file} import {pascal(name)}" for name, file in WRITTEN_CLASSES.items()]
    names = []
    for constant in API.of_kind("constant"):
        names.append(short(constant["name"]))
        lines += [f"{names[-1]}: Final = {constant['value']}", *docstring(constant["comment"], "")]
    for declaration in API.of_kind("enum", "flags"):
        names.append(pascal(declaration["name"]))
        lines += [*enum_class(declaration), f"CLASSES[{declaration['name']!r}] = {names[-1]}"]
    for callback in API.of_kind("callback"):
        if callback["name"] not in ("helve_error_fn", "helve_reallocate_fn"):
            names.append(pascal(callback["name"]))
            lines.append(callback_alias(callback))
    for struct in API.records():
        if struct["name"] not in VECTORS | ALIASES.keys():
            names.append(pascal(struct["name"]))
            lines += struct_class(struct)
    for declaration in API.classes():
        names += [pascal(declaration["name"])] * (declaration["name"] not in WRITTEN_CLASSES)
        lines += object_class(declaration)
    for function in API.generated(None):
        names.append(identifier(short(function["name"])))
        lines += function_lines(function, "")
    return "\n".join([*lines, f"__all__ = {names!r}", ""])


def signatures() -> str:
    def trimmed(value: object) -> object:
        if isinstance(value, dict):
            prose = ("comment", "source", "group", "header")
            return {key: trimmed(inner) for key, inner in value.items() if key not in prose}
        return list(map(trimmed, value)) if isinstance(value, list) else value

    for name, declaration in API.named.items():
        declaration.update(ends_loans=name in model.ENDS_LOANS, closed=API.is_closed_enum(name))
        declaration["keeps"] = name in model.KEEPS_ARGUMENTS
        for member in members(declaration):
            member.update(
                key=identifier(member["name"]), visible=member["role"] not in model.HIDDEN
            )
    return json.dumps({"version": API.version, "named": trimmed(API.named)}, separators=(",", ":"))


def generate(folder: Path) -> None:
    (folder / "_api.py").write_text(module(), "utf-8")
    (folder / "_api.json").write_text(signatures(), "utf-8")


if __name__ == "__main__":
    generate(Path(sys.argv[1]))
