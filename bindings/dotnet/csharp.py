"""What each C type and member is called in C#, and how it is copied to and from C."""

import html
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import model
from model import Json, counts, members

API = model.Api()
NUMBERS = {
    "char": "byte",
    "int8_t": "sbyte",
    "int16_t": "short",
    "int32_t": "int",
    "int64_t": "long",
    "size_t": "nuint",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "uint32_t": "uint",
    "uint64_t": "ulong",
}
RENAMED = {"helve_range": "Interval", "helve_value_type": "ValueKind"}  # System has their names
NUMERICS = {2: "Vector2", 3: "Vector3", 4: "Quaternion", 16: "Matrix4x4"}
KEYWORDS = {"base", "checked", "default", "event", "fixed", "in", "lock", "object", "out", "params"}

# The lengths for which an inline array is needed, noted as they are met.
ARRAY_LENGTHS: set[int] = set()


def pascal(name: str) -> str:
    return RENAMED.get(name, model.pascal(name))


def camel(name: str) -> str:
    text = model.pascal(name)
    return "@" * (name in KEYWORDS) + text[0].lower() + text[1:]


def field_name(field: Json, struct: Json) -> str:
    """C# forbids a member to have the name of its type."""
    name = model.pascal(field["name"])
    if name != pascal(struct["name"]):
        return name
    return name + ("Matrix" if field["type"] == "helve_mat4" else "Value")


def summary(comment: str) -> list[str]:
    return [f"/// <summary>{html.escape(' '.join(comment.split()))}</summary>"] if comment else []


def is_packed(type_: str) -> bool:
    """Whether C has another form of it than C# does."""
    return API.is_live(type_) or not API.is_plain(type_)


def inline_array(item: str, lengths: list[int]) -> str:
    ARRAY_LENGTHS.update(lengths)
    for length in reversed(lengths):
        item = f"Array{length}<{item}>"
    return item


def raw_name(type_: str) -> str:
    if API.kind(type_) == "number":
        return NUMBERS.get(type_, type_)
    if API.kind(type_) == "alias" and type_ != "helve_id":
        return raw_name(API.named[type_]["type"])
    return f"Raw.{type_}" if is_packed(type_) else pascal(type_)


def raw_type(member: Json) -> str:
    is_address = "pointer" in member or member["role"] == "address"
    return inline_array("nint" if is_address else raw_name(member["type"]), member.get("array", []))


def public_name(type_: str) -> str:
    if type_ == "helve_cap":
        return "CapFn?"
    if type_ == "size_t":
        return "long"
    return pascal(type_) if is_packed(type_) or API.kind(type_) == "opaque" else raw_name(type_)


def item_name(member: Json) -> str:
    """Of what a pointer points to. A vector of floats counts as one thing."""
    type_, length = member["type"], member["pointer"].get("length", [])
    if is_numerics(member):
        return NUMERICS[length[0]]
    return "byte" if type_ == "void" else pascal(type_) if is_packed(type_) else raw_name(type_)


def is_numerics(member: Json) -> bool:
    length = member.get("pointer", {}).get("length", [])
    return member["type"] == "float" and len(length) == 1 and length[0] in NUMERICS


def is_array(member: Json) -> bool:
    return member.get("pointer", {}).get("kind") == "array" and not is_numerics(member)


def public_type(member: Json) -> str:
    """As a property or a result."""
    role, type_, pointer = member["role"], member["type"], member.get("pointer")
    if role == "address":
        return "nint"
    if not pointer:
        if is_packed(type_) and "array" in member:
            return f"{pascal(type_)}[]"
        name = raw_name(type_) if "array" in member else public_name(type_)
        return inline_array(name, member.get("array", []))
    maybe = "?" * (
        pointer["optional"] and role != "out" and (role != "object" or "offset" not in member)
    )
    if role in ("string", "message"):
        return "string" + maybe
    if role == "variable" and "offset" in member:
        return "Variable?" if type_ == "void" else f"Variable<{item_name(member)}>?"
    if is_array(member):
        return item_name(member) + "[]" * (1 + ("array" in member))
    if role in ("object", "callback"):
        return pascal(type_) + maybe
    return item_name(member) + maybe


def factor(member: Json) -> int:
    product = 1
    for word in member["pointer"].get("length", []):
        product *= word if isinstance(word, int) else 1
    return product


def quoted(member: Json) -> str:
    return f'"{camel(member["name"]).lstrip("@")}"'


def check_length(member: Json, length: str) -> str:
    names = counts(member)
    if len(names) == 1:
        return f"Lengths.Agree(ref n_{names[0]}, {length}, {factor(member)}, {quoted(member)});"
    wanted = " * ".join([f"{factor(member)}L", *(f"value.{model.pascal(name)}" for name in names)])
    return f"Lengths.Require({length}, {wanted}, {quoted(member)});"


def pack_value(type_: str, value: str) -> str:
    if type_ == "size_t":
        return f"checked((nuint){value})"
    return f"Packing.Pack_{type_}({value}, call)" if is_packed(type_) else value


def unpack_value(type_: str, raw: str) -> str:
    if type_ == "size_t":
        return f"(long){raw}"
    return f"Packing.Unpack_{type_}({raw}, loan)" if is_packed(type_) else raw


def store_array(member: Json, items: str) -> str:
    type_ = member["type"]
    if is_packed(type_):
        return f"call.Many<{pascal(type_)}, {raw_name(type_)}>({items}, Packing.Pack_{type_})"
    return f"call.Pin({items})"


def pack_field(field: Json, value: str) -> list[str]:
    """Statements that set it in `raw`."""
    role, type_, raw = field["role"], field["type"], f"raw.@{field['name']}"
    each = f"for (int i = 0; i < {value}.Length; i++)"
    if role == "string":
        return [f"{raw} = call.Text({value}, kept: {str(field['pointer']['kept']).lower()});"]
    if role == "callback":
        register = f"call.Register({value}, ref raw.@{field['pointer']['user']})"
        return [f"{raw} = {register} ? Trampolines.{type_} : 0;"]
    if role in ("object", "live"):
        return [f"{raw} = {value} is null ? 0 : call.Use({value}, changes: false);"]
    if role == "variable":
        sized = f"if ({value} is not null) {check_length(field, f'{value}.Size')}"
        return [f"{raw} = call.Bind({value});", *[sized] * (type_ == "void")]
    if role == "one" or is_numerics(field):
        given = f"{field['name']}_given"
        return [f"if ({value} is {{ }} {given}) {raw} = call.One({pack_value(type_, given)});"]
    if role == "array" and "array" in field:
        size = f"raw.@{counts(field)[0]}[i] = (uint){value}[i].Length;"
        return [each, f"{{ {size} {raw}[i] = {store_array(field, f'{value}[i]')}; }}"]
    if role == "array":
        check = check_length(field, f"{value}.Length")
        # An empty array is none, unless the caller gives its length too.
        unless_empty = f"if ({value}.Length > 0) " * (len(counts(field)) < 2)
        return [f"{unless_empty}{{ {check} {raw} = {store_array(field, value)}; }}"]
    if "array" in field:
        if not is_packed(type_):
            return [f"{raw} = {value};"]
        return [each, f"{raw}[i] = {pack_value(type_, f'{value}[i]')};"]
    return [f"{raw} = {pack_value(type_, value)};"]


def load_array(member: Json, raw: str, length: str) -> str:
    type_ = member["type"]
    if is_packed(type_):
        types = f"{raw_name(type_)}, {pascal(type_)}"
        return f"Memory.Many<{types}>({raw}, {length}, loan, Packing.Unpack_{type_})"
    return f"Memory.Array<{item_name(member)}>({raw}, {length})"


def unpack(member: Json, raw: str, neighbour: str) -> str:
    """A copy of what `raw` holds. `neighbour` is the prefix by which its count is reached."""
    role, type_, pointer = member["role"], member["type"], member.get("pointer")
    if role == "address":
        return raw
    if not pointer:
        if "array" not in member or not is_packed(type_):
            return raw if "array" in member else unpack_value(type_, raw)
        items = (unpack_value(type_, f"{raw}[{i}]") for i in range(member["array"][0]))
        return f"[{', '.join(items)}]"
    sure = "" if public_type(member).endswith("?") else "!"
    if role in ("string", "message"):
        return f"Marshal.PtrToStringUTF8({raw}){sure}"
    if role == "callback":
        return f"Callbacks.Find<{pascal(type_)}>({neighbour}{pointer['user']})"
    if type_ == "helve_draw_data":
        return f"DrawData.Copy({raw}){sure}"
    if role in ("object", "live"):
        read_only = str(pointer["access"] == "read").lower()
        make = f"static () => new {pascal(type_)}(default(Borrowed))"
        return f"loan.Borrow({raw}, {read_only}, {make}){sure}"
    if role == "variable" and "offset" in member:
        return "null" if type_ == "void" else f"Variable.Copy<{item_name(member)}>({raw})"
    if is_array(member) and "array" in member:
        count = f"{neighbour}{counts(member)[0]}"
        rows = (
            load_array(member, f"{raw}[{i}]", f"{count}[{i}]") for i in range(member["array"][0])
        )
        return f"[{', '.join(rows)}]"
    if is_array(member):
        length = " * ".join(
            [f"{factor(member)}L", *(f"(long){neighbour}{c}" for c in counts(member))]
        )
        return load_array(member, raw, length)
    pointee = item_name(member) if is_numerics(member) else raw_name(type_)
    value = f"(*({pointee}*){raw})"
    value = unpack_value(type_, value) if is_packed(type_) else value
    return value if sure else f"({raw} == 0 ? null : {value})"


def derived_lengths(owner: Json) -> list[Json]:
    return [
        m for m in members(owner) if m["role"] == "length" and not {"array", "pointer"} & m.keys()
    ]
