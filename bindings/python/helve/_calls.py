"""Calls helve's functions and takes its callbacks, by their descriptions."""

from __future__ import annotations

import ctypes
import itertools
import threading
import weakref
from functools import cache
from typing import Any, TypeVar

import numpy as np

from ._library import CLASSES, DECLARATIONS, LIBRARY, Error, Json, out_of_order, python_name
from ._members import ROLES, Codec, Getter, Member, check_products, codec_of, member_of, utf8
from ._objects import Loan, Object, Owned, State
from ._variables import Copy, Variable

T = TypeVar("T")

FIRST_CAPACITY = 64

# Callbacks run in the middle of these objects' functions, and may still use them.
REENTRANT = {"helve_context", "helve_handle", "helve_visit", "helve_visualizers"}


class Running(threading.local):
    def __init__(self) -> None:
        self.calls: list[Call] = []


RUNNING = Running()


class Call:
    """The memory that one call's arguments take, and its first failure."""

    def __init__(self, state: State | None) -> None:
        self.state = state
        self.kept: list[Any] = []
        self.variables: list[Copy] = []
        self.lasting: list[Copy] = []  # those that a control goes on using
        self.keeps = False  # helve keeps a callback of this call's
        self.callbacks = Callbacks()  # those that have no user pointer
        self.error: BaseException | None = None

    def keep(self, memory: T) -> T:
        self.kept.append(memory)
        return memory

    def bind(self, place: Any, codec: Codec) -> Copy:
        bound = self.state.copies.find(place, codec) if self.state else Copy(place, codec)
        bound.push(self)
        self.variables.append(bound)
        return bound

    def fail(self, error: BaseException) -> None:
        """The host's own exception goes before what helve reports, which it may have caused."""
        if self.error is None or (isinstance(self.error, Error) and not isinstance(error, Error)):
            self.error = error


class Callbacks(dict[str, Any]):
    """The functions that share a user pointer, by their C types."""

    __slots__ = ("__weakref__",)


# A user pointer is a key here and no address, so one that helve keeps too long finds nothing.
REGISTRY: weakref.WeakValueDictionary[int, Callbacks] = weakref.WeakValueDictionary()
KEYS = itertools.count(1)


class Trampoline:
    """The one C function that serves every callback of a type."""

    def __init__(self, declaration: Json) -> None:
        self.name, self.reentrant = declaration["name"], declaration["reentrant"]
        self.parameters = [member_of(parameter) for parameter in declaration["parameters"]]
        returns = declaration["result"]
        self.result = None if returns["type"] == "void" else member_of(returns)
        types = [parameter.ctype for parameter in self.parameters]
        self.pointer = ctypes.CFUNCTYPE(self.result.ctype if self.result else None, *types)(
            self.enter
        )
        self.address = ctypes.cast(self.pointer, ctypes.c_void_p).value

    def find(self, raw: dict[str, Any], call: Call) -> Any:
        if "visit" in raw and "user" not in raw:
            raw["user"] = codec_of("helve_visit").ctype.from_address(raw["visit"]).user
        callbacks = REGISTRY.get(raw["user"] or 0) if "user" in raw else call.callbacks
        return callbacks.get(self.name) if callbacks else None

    def enter(self, *arguments: Any) -> Any:
        call = RUNNING.calls[-1]
        state = call.state or State()
        loan, depth = Loan(state), len(state.blocks)
        state.callback_depth += 1
        state.frozen += not self.reentrant
        try:
            raw = {p.name: value for p, value in zip(self.parameters, arguments, strict=True)}
            try:
                return self.run(raw, call, loan)
            finally:
                if len(state.blocks) > depth:
                    state.blocks[depth].close()
        except BaseException as error:  # noqa: BLE001 - raised again when helve has returned
            call.fail(error)
            return 0 if self.result else None
        finally:
            loan.ended = True
            state.callback_depth -= 1
            state.frozen -= not self.reentrant

    def run(self, raw: dict[str, Any], call: Call, loan: Loan) -> Any:
        function = self.find(raw, call)
        if function is None:
            return 0 if self.result else None
        if self.name == "helve_readout_fn":
            return reword(function, self.parameters[1].unpack(raw.get, loan), raw)
        given = {p: p.unpack(raw.get, loan) for p in self.parameters if p.is_visible}
        result = function(*given.values())
        if self.name == "helve_visualizer_locate_fn" and not isinstance(result, int | np.bool_):
            raise TypeError(f"locate: set `position[:]`, and return True or False, not {result!r}")
        for parameter, value in given.items():
            if parameter.role == "variable":
                memory = (parameter.codec.ctype * 1).from_address(raw[parameter.name])
                memory[0] = parameter.codec.to_c(value, call)
        for finish in loan.on_return:
            finish()
        if self.result is None:
            return None
        packed: dict[str, Any] = {}
        self.result.pack(0 if result is None else result, packed, call)
        return ctypes.c_void_p(packed[""]).value if self.result.role == "address" else packed[""]


def reword(function: Any, query: Any, raw: dict[str, Any]) -> None:
    text = function(query, ctypes.string_at(raw["text"]).decode(errors="replace"))
    if text is not None:
        fitting = utf8(text)[: raw["capacity"] - 1].decode(errors="ignore").encode()
        ctypes.memmove(raw["text"], fitting + b"\0", len(fitting) + 1)


@cache
def trampoline_of(name: str) -> Trampoline:
    return Trampoline(DECLARATIONS[name])


class Callback(Member):
    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        if not callable(value):
            raise TypeError(f"expected a function, not {value!r}")
        callbacks = call.callbacks
        if user := self.pointer.get("user"):
            if user not in raw:
                raw[user] = next(KEYS)
                REGISTRY[raw[user]] = call.keep(Callbacks())
            callbacks = REGISTRY[raw[user]]
        callbacks[self.spec["type"]] = value
        call.keeps |= self.pointer["kept"]
        raw[self.name] = trampoline_of(self.spec["type"]).address

    def unpack(self, get: Getter, loan: Loan) -> Any:
        if get(self.name) != trampoline_of(self.spec["type"]).address:
            return None
        return REGISTRY.get(get(self.pointer["user"]) or 0, {}).get(self.spec["type"])


def on_error(_user: int, code: int, message: bytes | None) -> None:
    RUNNING.calls[-1].fail(Error(code, (message or b"").decode(errors="replace")))


ON_ERROR = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int32, ctypes.c_char_p)(on_error)


class ErrorCallback(Member):
    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        raw[self.name] = ctypes.cast(ON_ERROR, ctypes.c_void_p).value


class Pointer(Member):
    """To an object or a live struct."""

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        if not isinstance(value, Object) or value.c_name != self.spec["type"]:
            raise TypeError(f"expected a {python_name(self.spec['type'])}, not {value!r}")
        raw[self.name] = call.keep(value)._check()
        name, state = type(value).__name__, value._loan.state
        if state is UNSHARED:
            return
        changes = self.pointer["access"] != "read"
        if state is not call.state:
            raise ValueError(f"this {name} belongs to another context")
        if changes and value._read_only:
            raise out_of_order(f"This {name} is only for reading.")
        if changes and value._busy:
            raise out_of_order(f"A callback cannot change the {name} that called it.")
        only_asks = value.c_name == "helve_context" and not changes
        if state.frozen and not only_asks and type(value).__base__ is not Object:
            raise out_of_order(f"This kind of callback cannot use the {name} so.")

    def unpack(self, get: Getter, loan: Loan) -> Any:
        address, name = get(self.name), self.spec["type"]
        if not address:
            return None
        if name == "helve_draw_data":
            return copy_draw_data(address)
        if name == "helve_proxy_type":
            loan = Loan(UNSHARED)
        known = loan.state.objects.get(address)
        if known and known.c_name == name:
            return known
        return CLASSES[name]._borrow(address, loan, read_only=self.pointer["access"] == "read")


ROLES.update(
    callback=Callback, error=ErrorCallback, object=Pointer, live=Pointer, variable=Variable
)

# The state of what never changes, and so belongs to no context.
UNSHARED = State()


def copy_draw_data(address: int) -> Any:
    copy = function_of("helve_draw_data_copy").native
    memory = np.empty(copy(address, None, 0), np.uint8)
    copy(address, memory.ctypes.data, memory.size)
    data = CLASSES["helve_draw_data"]._borrow(memory.ctypes.data, Loan(UNSHARED), read_only=True)
    data._memory = memory
    return data


class Function:
    def __init__(self, declaration: Json, address: int = 0) -> None:
        """`address` is of a function that has no symbol."""
        self.declaration = declaration
        self.parameters = [member_of(parameter) for parameter in declaration["parameters"]]
        self.given = [parameter for parameter in self.parameters if parameter.is_visible]
        # Objects are checked last, since reading another argument can run the host's code.
        self.order = sorted(enumerate(self.given), key=lambda p: isinstance(p[1], Pointer))
        self.written = [
            p for p in self.parameters if not p.is_visible and p.pointer.get("access") == "write"
        ]
        self.filled = next((p for p in self.parameters if p.role == "filled"), None)
        returns = declaration["result"]
        self.result = (
            None if returns["type"] == "void" and "pointer" not in returns else member_of(returns)
        )
        self.raises = returns["type"] == "helve_result" and declaration["name"] != "helve_end"
        types = [parameter.ctype for parameter in self.parameters]
        prototype = ctypes.CFUNCTYPE(self.result.ctype if self.result else None, *types)
        self.native = prototype(address) if address else prototype((declaration["name"], LIBRARY))

    def pack(self, arguments: tuple[Any, ...], call: Call) -> dict[str, Any]:
        raw: dict[str, Any] = {}
        for index, parameter in self.order:
            value = arguments[index]
            if value is None and (parameter.pointer.get("optional") or parameter.role == "address"):
                continue
            parameter.pack_named(value, raw, call)
            if DECLARATIONS.get(parameter.spec["type"], {}).get("closed") and not parameter.pointer:
                parameter.codec.cls(raw[parameter.name])
        check_products(raw)
        return raw

    def invoke(self, raw: dict[str, Any], call: Call, capacity: int) -> Any:
        """Also leaves in `raw` the lengths that helve wrote."""
        memories = {}
        for out in self.written:
            item = ctypes.c_void_p if out.role == "message" else out.codec.ctype
            memories[out.name] = call.keep(
                (item * (capacity if out is self.filled else out.factor))()
            )
            raw[out.name] = ctypes.addressof(memories[out.name])
        if self.filled:
            raw["capacity"] = capacity
        RUNNING.calls.append(call)
        try:
            result = self.native(*[raw.get(parameter.name, 0) for parameter in self.parameters])
        finally:
            RUNNING.calls.pop()
        raw.update(
            {o.name: memories[o.name][0] for o in self.written if o.role in ("length", "message")}
        )
        if self.filled and result >= capacity and not call.error:
            return self.invoke(raw, call, 2 * result)
        return result

    def unpack(self, result: Any, raw: dict[str, Any], call: Call, loan: Loan) -> Any:
        if self.filled:
            raw["capacity"] = result
            items = self.filled.unpack(raw.get, loan)
            return items.decode(errors="replace") if isinstance(items, bytes) else items
        if self.raises and result:
            message = ctypes.string_at(raw["message"]).decode() if raw.get("message") else ""
            call.fail(Error(result, message or f"{self.declaration['name']} failed."))
            return None
        roles = ("out",) if self.raises else ("out", "message")
        outs = [out for out in self.written if out.role in roles]
        says_whether = outs and self.declaration["result"]["type"] == "bool"
        if says_whether and not result:
            return None
        if self.result and not self.raises and not says_whether:
            raw[""] = result
            outs.insert(0, self.result)
        values = [
            copy_draw_data(raw[out.name])
            if out.role == "out" and out.spec["type"] == "helve_draw_data"
            else out.unpack(raw.get, loan)
            for out in outs
        ]
        return tuple(values) if len(values) > 1 else next(iter(values), None)

    def loan(self, state: State) -> Loan:
        epoch = state.epoch
        if self.declaration["result"].get("lifetime") == "owner":
            return Loan(state, lambda: bool(state.objects))
        return Loan(state, lambda: state.epoch == epoch and bool(state.objects))

    def run(self, arguments: tuple[Any, ...], call: Call, made: Owned | None) -> Any:
        state = call.state or UNSHARED
        lasting = [variable for block in state.blocks for variable in block._variables]
        for variable in lasting:
            variable.push(call)
        raw = self.pack(arguments, call)
        receiver = arguments[0] if arguments and isinstance(arguments[0], Object) else None
        guards = receiver and call.state and receiver.c_name not in REENTRANT and not receiver._busy
        state.epoch += self.declaration["ends_loans"]
        if receiver and guards:
            receiver._busy = True
        try:
            result = self.invoke(raw, call, FIRST_CAPACITY)
        finally:
            if receiver and guards:
                receiver._busy = False
        loan = self.loan(state)
        if made is not None:
            self.adopt(made, result, call)
        elif (call.keeps or self.declaration["keeps"]) and isinstance(receiver, Owned):
            # A later call takes this one's place; but a replaced visualizer still ends its editing.
            replaces = self.declaration["name"] != "helve_visualizers_add"
            receiver._kept[(self, raw.get("id")) if replaces else call] = call
        value = self.unpack(result, raw, call, loan) if made is None else None
        for variable in call.variables + lasting:
            variable.pull(call, loan)
        control = next((block for block in reversed(state.blocks) if block._is_control), None)
        if control and self.declaration["name"] != "helve_begin_handle":
            control._variables += call.lasting
        return value

    def adopt(self, made: Owned, address: int | None, call: Call) -> None:
        if not address or not call.state:
            call.fail(MemoryError() if call.error is None else call.error)
            return
        made._loan, made._made_by = Loan(call.state), self.declaration["name"]
        made._address, made._kept = address, {None: call}
        call.state.objects[address] = made


@cache
def function_of(name: str) -> Function:
    return Function(DECLARATIONS[name])


def attempt(name: str | Function, *arguments: Any, made: Owned | None = None) -> tuple[Any, Call]:
    """Calls a function. A failure in it is left in the call; bad arguments raise before it."""
    states = (a._loan.state for a in arguments if isinstance(a, Object) and a._address)
    state = next((state for state in states if state is not UNSHARED), None)
    call = Call(State() if state is None and made is not None else state)
    function = function_of(name) if isinstance(name, str) else name
    if call.state is None:
        return function.run(arguments, call, made), call
    with call.state.lock:
        return function.run(arguments, call, made), call


def call(name: str | Function, *arguments: Any) -> Any:
    value, made = attempt(name, *arguments)
    if made.error:
        raise made.error
    return value


def construct(self: Owned, name: str, *arguments: Any) -> None:
    if self._address:
        raise TypeError(f"This {type(self).__name__} has been made already.")
    error = attempt(name, *arguments, made=self)[1].error
    if error:
        self.close()
        raise error
