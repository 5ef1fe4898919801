"""The host's variables, which helve edits through copies.

helve tells variables apart by their addresses. So each has one copy for as long as it is in use,
which also keeps it alive: no other can take its place in memory in the middle of a drag.
"""

from __future__ import annotations

import copy
import ctypes
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

import numpy as np

from ._members import (
    Array,
    Codec,
    Fixed,
    Getter,
    Member,
    One,
    Raw,
    natural_codec,
    numbers_of,
    order_of,
)
from ._values import Ref, Struct

if TYPE_CHECKING:
    from ._calls import Call
    from ._objects import Loan

# How many views begin before a variable that is not used may be forgotten. During a drag it is more
# than the 90 after which helve gives up a view.
PATIENCE = 8
PATIENCE_IN_DRAG = 128


def is_editable(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.flags.writeable and (value.dtype.kind == "f" or bool(value.dtype.names))
    return isinstance(value, list | Struct)


def assign(target: Any, new: Any) -> Any:
    """Makes `target` hold `new`, in place if it can. Returns what holds it."""
    if isinstance(target, Struct):
        for key, value in vars(new).items():
            vars(target)[key] = assign(vars(target)[key], value)
    elif isinstance(target, np.ndarray) and target.dtype.names:
        target[...] = new.reshape(target.shape)
    elif isinstance(target, np.ndarray) and is_editable(target):
        target[...] = numbers_of(new).reshape(target.shape, order=order_of(target))
    elif isinstance(target, list) and target and isinstance(target[0], Struct):
        target[:] = map(assign, target, new)
    elif isinstance(target, list):
        target[:] = assign(np.zeros(np.shape(target)), new).tolist()
    elif isinstance(target, tuple):
        make = getattr(target, "_make", tuple)
        return new if isinstance(new, Struct) else make(assign(list(target), new))
    elif hasattr(target, "__setitem__") and not isinstance(target, np.ndarray):
        for index, item in enumerate(assign(list(target), new)):  # another library's vector
            target[index] = item
    else:
        return new.item() if isinstance(new, np.ndarray) and new.size == 1 else new
    return target


class StandIn(list[Any]):
    """A list that is made anew for each call, and is known by the host's own."""

    def __init__(self, items: list[Any], original: object) -> None:
        super().__init__(items)
        self.original = original


def identity(value: Any) -> Hashable:
    if isinstance(value, StandIn):
        return identity(value.original)
    if isinstance(value, Ref):
        return identity(value.owner), value.key
    if isinstance(value, np.ndarray):  # `points[3]` is a new object every time
        return value.ctypes.data, value.shape
    return id(value)


class Copy:
    """One variable in C's memory."""

    def __init__(self, place: Any, codec: Codec) -> None:
        self.place, self.codec = place, codec
        self.size = ctypes.sizeof(codec.ctype)
        self.storage = np.zeros(self.size, np.uint8)
        self.memory = (codec.ctype * 1).from_buffer(self.storage)
        self.given = self.held = b""

    def read(self, call: Call) -> bytes:
        value = self.place.get() if isinstance(self.place, Ref) else self.place
        if not hasattr(self.codec, "length"):
            if isinstance(value, list) and len(value) == 1:
                value = value[0]
            elif isinstance(value, np.ndarray) and value.size == 1 and not value.dtype.names:
                value = value.item()
        return bytes((self.codec.ctype * 1)(self.codec.to_c(value, call)))

    def push(self, call: Call) -> None:
        """Takes over what the host has changed."""
        given = self.read(call)
        if given != self.given:
            ctypes.memmove(self.memory, given, self.size)
            self.given = self.held = given

    def pull(self, call: Call, loan: Loan) -> None:
        """Hands back what helve has changed."""
        if bytes(self.memory) == self.held:
            return
        self.held = bytes(self.memory)
        new = self.codec.from_c(self.memory[0], loan)
        if isinstance(self.place, Ref):
            self.place.set(assign(copy.deepcopy(self.place.get()), new))
        else:
            assign(self.place, new)
        self.given = self.read(call)


class Copies:
    """Those of one context."""

    def __init__(self) -> None:
        self.recent: dict[Hashable, Copy] = {}
        self.older: dict[Hashable, Copy] = {}
        self.age = 0
        self.largest = 0

    def find(self, place: Any, codec: Codec) -> Copy:
        key = identity(place), ctypes.sizeof(codec.ctype)
        found = self.recent.get(key) or self.older.get(key) or Copy(place, codec)
        if found.codec is not codec:
            found.memory = (codec.ctype * 1).from_buffer(found.storage)
        found.place, found.codec, found.given = place, codec, b""
        self.recent[key] = found
        self.largest = max(self.largest, found.size)
        return found

    def begin_view(self, *, dragging: bool) -> None:
        self.age += 1
        if self.age >= (PATIENCE_IN_DRAG if dragging else PATIENCE):
            self.recent, self.older, self.age = {}, self.recent, 0


class Address(int):
    """A part of a variable that is in C's memory already."""


class Variable(Member):
    def codec_for(self, value: Any) -> Codec:
        if self.spec["type"] == "void":
            return natural_codec(value)
        if isinstance(value, np.ndarray) and value.dtype.names and self.counts:
            if value.dtype != self.codec.dtype:
                raise TypeError(f"expected an array of {self.codec.dtype}")
            return Raw(value.dtype, value.size)
        if self.length:
            return Fixed(self.codec, len(value) if self.counts else self.factor)
        codec: Codec = self.codec
        return codec

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        if isinstance(value, Address):
            raw[self.name] = value
            return
        if not isinstance(value, Ref) and not is_editable(value):
            raise TypeError(
                f"helve cannot change {value!r}. Pass a writable array of floats, a list, "
                'a struct, or helve.ref(owner, "attribute")'
            )
        owner = value.owner if isinstance(value, Ref) else None
        if isinstance(owner, np.ndarray) and not is_editable(owner):
            raise TypeError("helve can only change a writable array of floats")
        bound = call.bind(value, self.codec_for(value.get() if isinstance(value, Ref) else value))
        if self.counts:
            self.note_length(bound.size // ctypes.sizeof(self.codec.ctype), raw)
        if self.spec["type"] == "void":
            call.lasting.append(bound)
        raw[self.name] = ctypes.addressof(bound.memory)

    def unpack(self, get: Getter, loan: Loan) -> Any:
        if not get(self.name):
            return None
        return (Array if self.length else One)(self.spec).unpack(get, loan)
