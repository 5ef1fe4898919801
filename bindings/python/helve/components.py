"""A component's state, as NumPy arrays and structs."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._calls import UNSHARED, Call
from ._members import SPECIAL, Fixed, Record, codec_of, natural_codec
from ._objects import Loan
from ._values import Struct


@dataclass
class Component:
    """What a host's `read` returns, and its `write` gets in the same forms.

    A value is a struct or an array of any type. Items are an array with one row or record for each,
    or a list of structs. A visualizer that has several `arrays` takes those in place of `items`.
    """

    value: Any = None
    items: Any = None
    arrays: Sequence[Any] = ()
    world: ArrayLike = field(default_factory=lambda: np.identity(4))


class Form:
    """The type in which the host gave a value or an array, to give it back in the same."""

    def __init__(self, given: Any, item_size: int | None = None) -> None:
        """`item_size` is None for a value."""
        first = given[0] if isinstance(given, list) and given else given
        self.codec = natural_codec(first) if isinstance(first, Struct) else None
        self.is_list = isinstance(given, list)
        self.dtype: Any = None
        if self.codec is None and given is not None:
            array = as_array(given)
            shape = array.shape if item_size is None else array.shape[1:]
            if array.size == 0 and array.ndim == 1 and not array.dtype.names and item_size:
                shape = (item_size // array.itemsize,)
            self.dtype = np.dtype((array.dtype, shape))
        self.is_value = item_size is None
        size = (self.codec or self).dtype.itemsize if given is not None else item_size
        if item_size is not None and size != item_size:
            raise ValueError(f"an item has {size} bytes, but its visualizer's have {item_size}")

    def encode(self, given: Any) -> bytes:
        if given is None or self.codec is None:
            return b"" if given is None else as_array(given).tobytes()
        codec = Fixed(self.codec, len(given)) if self.is_list else self.codec
        return bytes(codec.to_c(given, Call(None)))

    def decode(self, data: bytes) -> Any:
        if self.codec is not None:
            count = len(data) // self.codec.dtype.itemsize
            raws = (self.codec.ctype * count).from_buffer_copy(data)
            items = [self.codec.from_c(raw, Loan(UNSHARED)) for raw in raws]
            return items if self.is_list else items[0]
        if self.dtype is None:
            return data or None
        array = np.frombuffer(bytearray(data), self.dtype.base)
        return array.reshape(self.dtype.shape if self.is_value else (-1, *self.dtype.shape))


def as_array(given: Any) -> Any:
    if isinstance(given, bytes | bytearray):
        return np.frombuffer(given, np.uint8)
    array = given if isinstance(given, np.ndarray) else np.array(given, np.float64)
    if array.dtype.hasobject:
        raise TypeError("an array of objects has no bytes to give")
    return array


@dataclass
class Encoded:
    """A component as bytes."""

    value: bytes
    arrays: list[bytes]
    item_sizes: list[int]
    world: Any


def bytes_at(address: int | None, size: int) -> bytes:
    return ctypes.string_at(address, size) if address and size else b""


class ComponentCodec(Record):
    def from_c(self, raw: Any, loan: Loan) -> Encoded:
        sizes = [size for size in raw.item_sizes if size]
        arrays = [
            bytes_at(a.items, a.count * size) for a, size in zip(raw.arrays, sizes, strict=False)
        ]
        world = codec_of("helve_mat4").from_c(raw.world, loan)
        return Encoded(bytes_at(raw.value, raw.value_size), arrays, sizes, world)

    def adopt(self, value: Any) -> Any:
        return value

    def to_c(self, value: Encoded, call: Call) -> Any:
        def address(data: bytes) -> int:
            return call.keep(np.frombuffer(data, np.uint8).copy()).ctypes.data

        raw = self.ctype(value=address(value.value), value_size=len(value.value))
        raw.world = codec_of("helve_mat4").to_c(value.world, call)
        for array, data, size in zip(raw.arrays, value.arrays, value.item_sizes, strict=False):
            array.items, array.count = address(data), len(data) // size
        return raw


SPECIAL["helve_component_data"] = ComponentCodec
