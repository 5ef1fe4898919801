"""Makes the C# method of a C function."""

from csharp import (
    API,
    camel,
    check_length,
    derived_lengths,
    inline_array,
    is_array,
    is_numerics,
    is_packed,
    item_name,
    load_array,
    pack_value,
    pascal,
    public_name,
    public_type,
    raw_name,
    raw_type,
    store_array,
    summary,
    unpack,
)

import model
from model import Json, counts

FLOATS = {
    "double": ("float", 1),
    "helve_vec2": ("Vector2", 2),
    "helve_vec3": ("Vector3", 3),
    "helve_quat": ("Quaternion", 4),
}


def method_name(function: Json) -> str:
    """The forms for floats are overloads."""
    return model.pascal(API.method_name(function).removesuffix("_f"))


def is_handle(function: Json) -> bool:
    gives_status = function["result"]["type"] == "helve_status"
    return gives_status and API.receiver(function) == "helve_context"


class Method:
    """`form` chooses an overload: "floats", "vectors", "without" an optional variable, or none."""

    def __init__(self, function: Json, form: str = "") -> None:
        self.function, self.form = function, form
        self.receiver = API.receiver(function)
        self.creates = function["result"].get("lifetime") == "caller"
        self.raises = function["result"]["type"] == "helve_result"
        self.generic = False
        self.parameters: list[tuple[str, str]] = []  # each with its default, if it may have one
        self.before: list[str] = []
        self.pins: list[str] = []
        self.anchors: list[str] = []
        self.after: list[str] = []
        self.returned: tuple[str, str] | None = None  # a type and an expression
        self.arguments = [self.argument(parameter) for parameter in function["parameters"]]

    def take(self, parameter: Json, type_: str, default: str = "") -> str:
        name = camel(parameter["name"])
        self.parameters.append((f"{type_} {name}", default))
        is_reference = parameter["role"] in ("string", "callback", "object", "live") or (
            parameter["role"] == "one" and is_packed(parameter["type"])
        )
        if is_reference and not type_.endswith("?"):
            self.before.append(f"ArgumentNullException.ThrowIfNull({name});")
        return name

    def pin(self, parameter: Json, item: str, what: str) -> str:
        self.pins.append(f"fixed ({item}* p_{parameter['name']} = {what})")
        return f"(nint)p_{parameter['name']}"

    def argument(self, parameter: Json) -> str:
        role, type_, local = parameter["role"], parameter["type"], f"_{parameter['name']}"
        pointer = parameter.get("pointer", {})
        default = "null" * pointer.get("optional", False)
        if role in ("object", "live"):
            is_this = parameter is self.function["parameters"][0] and self.receiver == type_
            name = "this" if is_this else self.take(parameter, public_type(parameter), default)
            use = f"call.Use({name}, changes: {str(pointer['access'] != 'read').lower()})"
            maybe = f"{name} is null ? 0 : " * bool(default and not is_this)
            self.before.append(f"nint {local} = {maybe}{use};")
            return local
        if role == "value":
            name = self.take(parameter, public_name(type_))
            if API.is_closed_enum(type_):
                return f"Call.Defined({name})"
            return pack_value(type_, name)
        if role == "string":
            name = self.take(parameter, public_type(parameter), default)
            return f"call.Text({name}, kept: {str(pointer['kept']).lower()})"
        if role == "callback":
            name = self.take(parameter, public_type(parameter), default)
            user = pointer.get("user")
            self.before.append("nint _user = 0;" if user else "")
            register = f"call.Register({name}, ref _user)" if user else f"call.Register({name})"
            self.before.append(f"nint {local} = {register} ? Trampolines.{type_} : 0;")
            return local
        if role == "user":
            return (
                "_user" * any(p["role"] == "callback" for p in self.function["parameters"]) or "0"
            )
        if role == "one" or (role == "array" and is_numerics(parameter)):
            return self.one(parameter, default)
        if role == "array":
            return self.array(parameter)
        if role == "variable":
            return self.variable(parameter)
        if role == "length" and not pointer:
            return f"checked(({raw_name(type_)})Math.Max(n_{parameter['name']}, 0))"
        return self.output(parameter)

    def one(self, parameter: Json, default: str) -> str:
        type_, local = parameter["type"], f"_{parameter['name']}"
        name = self.take(parameter, public_type(parameter), default)
        if any(field["role"] == "error" for field in API.named.get(type_, {}).get("fields", [])):
            name, default = f"{name} ?? new()", ""
        if is_packed(type_):
            maybe = f"{name} is null ? default : " * bool(default)
            self.before.append(f"var {local} = {maybe}{pack_value(type_, name)};")
        else:
            self.before.append(f"var {local} = {name}{'.GetValueOrDefault()' * bool(default)};")
        return f"{name} is null ? 0 : " * bool(default) + f"(nint)(&{local})"

    def array(self, parameter: Json) -> str:
        item, optional = item_name(parameter), parameter["pointer"]["optional"]
        as_vectors = self.form == "vectors" and item == "Vec3"
        span = "Span" if parameter["role"] == "variable" else "ReadOnlySpan"
        name = self.take(
            parameter, f"{span}<{'Vector3' if as_vectors else item}>", "default" * optional
        )
        self.before.append(
            f"if (!{name}.IsEmpty) " * optional + check_length(parameter, f"{name}.Length")
        )
        if is_packed(parameter["type"]):
            return store_array(parameter, name)
        if as_vectors:
            return f"call.Many<Vector3, Vec3>({name}, static (vector, _) => vector)"
        return self.pin(parameter, item, name)

    def variable(self, parameter: Json) -> str:
        type_, pointer = parameter["type"], parameter["pointer"]
        if type_ == "void" and pointer["access"] == "change":  # the control goes on using it
            name = self.take(parameter, "Variable?", "null")
            self.before.append(check_length(parameter, f"{name}?.Size ?? 0"))
            return f"call.Bind({name})"
        if type_ == "void":
            self.generic = True
            self.before += [check_length(parameter, "sizeof(T)"), "Numbers<T>.RequireFit(value);"]
            return self.pin(parameter, "T", "&" + self.take(parameter, "ref T"))
        if is_array(parameter):
            return self.array(parameter)
        if self.form == "without" and pointer["optional"]:
            return "0"
        item, count = FLOATS[type_] if self.form == "floats" else (item_name(parameter), 0)
        address = self.pin(parameter, item, "&" + self.take(parameter, f"ref {item}"))
        if is_handle(self.function):
            self.anchors.append(f"call.State.Anchors.Hold(result, {address});")
        return f"Native.helve_wrap_floats(_ctx, {address}, {count})" if count else address

    def output(self, parameter: Json) -> str:
        role, type_, local = parameter["role"], parameter["type"], f"_{parameter['name']}"
        if role == "zero":
            return "0"
        if role == "filled":
            item = item_name(parameter)
            items = load_array(parameter, local, "(long)result")
            is_text = type_ == "char"
            text = f"Encoding_.UTF8.GetString({items})"
            self.returned = ("string", text) if is_text else (f"{item}[]", items)
            self.before.append(f"nint {local};")
            return f"{local} = call.Allocate(n_capacity * sizeof({item}))"
        if role == "message":
            raw, public, value = "nint", "string?", f"Marshal.PtrToStringUTF8({local})"
        elif is_packed(type_):
            raw, public = raw_name(type_), pascal(type_)
            value = unpack(parameter, f"(nint)(&{local})", "")
        else:
            lengths = parameter["pointer"]["length"] if is_array(parameter) else []
            raw = public = inline_array(item_name(parameter), lengths)
            value = local
        self.before.append(f"{raw} {local} = default;")
        outs = [p for p in self.function["parameters"] if p["role"] == "out"]
        if role == "length" or (role == "message" and self.raises):
            pass
        elif len(outs) == 1 and (self.raises or raw_type(self.function["result"]) == "void"):
            self.returned = public, value
        else:
            self.after.append(f"{self.take(parameter, f'out {public}')} = {value};")
        return f"(nint)(&{local})"

    def result(self) -> tuple[str, str]:
        result = self.function["result"]
        if self.returned:
            return self.returned
        if self.raises or self.creates or raw_type(result) == "void":
            return "void", ""
        if result["type"] == "helve_visualizer":
            return "StockVisualizer", "new StockVisualizer(result)"
        return public_type(result), unpack(result, "result", "_")

    def body(self) -> list[str]:
        function, name = self.function, self.function["name"]
        invoke = f"Native.{name}({', '.join(self.arguments)})"
        has_result = raw_type(function["result"]) != "void"
        lines = [f"long n_{length['name']} = -1;" for length in derived_lengths(function)]
        lines += filter(None, self.before)
        lines += ["call.EndLoans();"] * (name in model.ENDS_LOANS)
        lines += [*self.pins, "{"]
        if any(parameter["role"] == "filled" for parameter in function["parameters"]):
            lines += ["nuint result = 32;", "do { n_capacity = 2 * (long)result;"]
            lines += [f"result = {invoke}; }} while ((long)result >= n_capacity);"]
        else:
            lines.append("var result = " * has_result + f"{invoke};")
        lines += self.anchors
        if self.creates:
            lines.append("Adopt(result, call);")
        elif name in model.KEEPS_ARGUMENTS or any(
            p["role"] == "callback" and p["pointer"]["kept"] for p in function["parameters"]
        ):
            lines.append(f'Keep("{name}", call);')
        elif name == "helve_visualizers_add":
            lines.append("Keep(new object(), call);")
        has_message = any(parameter["role"] == "message" for parameter in function["parameters"])
        if self.raises:
            lines.append(f'call.Note(result, {"_message" if has_message else 0}, "{name}");')
        lines.append("call.Check();")
        ending = [*self.after, *[f"return {self.result()[1]};"] * bool(self.result()[1])]
        if any("loan" in line for line in ending):
            is_lent = function["result"].get("lifetime") != "owner"
            lines.append(f"var loan = call.Lend(untilNextFrame: {str(is_lent).lower()});")
        lines += [*ending, "}"]
        if not any("call" in line for line in lines if line != "call.Check();"):
            return [line for line in lines if line != "call.Check();"]
        return [f"using var call = Call.Begin({'owner: true' * self.creates});", *lines]

    def lines(self) -> list[str]:
        parameters: list[str] = []
        if self.function["name"] in model.CAP_DATA:
            self.parameters.append(self.parameters.pop(1))
        may_omit = True
        for text, default in reversed(self.parameters):
            may_omit = may_omit and bool(default)
            parameters.insert(0, text + f" = {default}" * may_omit)
        listed = f"({', '.join(parameters)})"
        if self.creates:
            head = f"public {pascal(self.function['result']['type'])}{listed}"
        else:
            name = method_name(self.function) + "<T>" * self.generic
            head = f"public {'static ' * (not self.receiver)}{self.result()[0]} {name}{listed}"
        head += " where T : unmanaged" * self.generic
        return [*summary(self.function["comment"]), head, "{", *self.body(), "}"]


def overloads(function: Json) -> list[str]:
    parameters = function["parameters"]
    variables = [p for p in parameters if p["role"] == "variable"]
    forms = [""]
    if is_handle(function) and len(variables) == 1 and variables[0]["type"] in FLOATS:
        forms.append("floats")
    if any(p["role"] == "array" and p["type"] == "helve_vec3" for p in parameters):
        forms.append("vectors")
    if sum(p["pointer"]["optional"] and not counts(p) for p in variables) == 1:
        forms.append("without")
    return [line for form in forms for line in Method(function, form).lines()]
