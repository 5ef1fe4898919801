"""Copies values between Python and C, by their descriptions.

A codec does so for one type. A member does so for one field or parameter, with its length or its
user pointer. No address of helve's outlives a call here: all that Python gets is a copy.
"""

from __future__ import annotations

import ctypes
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._library import CLASSES, DECLARATIONS, LIBRARY, Json, python_name
from ._values import Ref, Struct

if TYPE_CHECKING:
    from ._calls import Call
    from ._objects import Loan

Getter = Callable[[str], Any]

NUMBERS: dict[str, Any] = {
    "bool": ctypes.c_bool,
    "char": ctypes.c_uint8,
    "double": ctypes.c_double,
    "float": ctypes.c_float,
    "int": ctypes.c_int,
    "size_t": ctypes.c_size_t,
    "void": ctypes.c_uint8,
    **{
        f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
}
VECTORS = {"helve_vec2": 2, "helve_vec3": 3, "helve_quat": 4, "helve_color": 4, "helve_mat4": 16}
MATRIX = (4, 4)


def numbers_of(value: Any) -> NDArray[np.float64]:
    """The numbers in helve's order, in which a matrix goes by columns."""
    array = np.asarray(value)
    if array.dtype.kind not in "fiub":
        raise TypeError(f"expected numbers, not {value!r}")
    return array.astype(np.float64).ravel(order_of(array))


def order_of(array: NDArray[Any]) -> Any:
    """A slice such as `poses[2:3]` is a matrix too."""
    return "F" if array.squeeze().shape == MATRIX else "C"


class Codec:
    ctype: Any
    dtype: Any

    def to_c(self, value: Any, call: Call) -> Any:
        raise NotImplementedError

    def from_c(self, raw: Any, loan: Loan) -> Any:
        raise NotImplementedError

    def adopt(self, value: Any) -> Any:
        """What a struct keeps in a field that is given this; for None, the default."""
        return value

    def at(self, address: int, loan: Loan) -> Any:
        return self.from_c((self.ctype * 1).from_address(address)[0], loan)


class Number(Codec):
    def __init__(self, name: str) -> None:
        self.ctype = NUMBERS[name]
        self.dtype = np.dtype(self.ctype)
        is_integer = self.dtype.kind in "iu"
        self.limits = (np.iinfo(self.dtype).min, np.iinfo(self.dtype).max) if is_integer else None

    def to_c(self, value: Any, call: Call | None) -> Any:
        if self.limits is None:
            return bool(value) if self.ctype is ctypes.c_bool else ctypes.c_double(value).value
        number = operator.index(value)
        if not self.limits[0] <= number <= self.limits[1]:
            raise ValueError(f"{number} is not from {self.limits[0]} to {self.limits[1]}")
        return number

    def from_c(self, raw: Any, loan: Loan | None) -> Any:
        return raw

    def adopt(self, value: Any) -> Any:
        return self.from_c(self.to_c(0 if value is None else value, None), None)


@lru_cache(maxsize=4096)
def _id_of(name: str) -> int:
    function = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_char_p)(("helve_id_of", LIBRARY))
    return int(function(utf8(name)))


class IdNumber(Number):
    def to_c(self, value: Any, call: Call | None) -> Any:
        return _id_of(value) if isinstance(value, str) else super().to_c(value, call)


class Enum(Number):
    def __init__(self, declaration: Json) -> None:
        super().__init__(declaration["type"])
        self.cls = CLASSES[declaration["name"]]

    def from_c(self, raw: Any, loan: Loan | None) -> Any:
        try:
            return self.cls(raw)
        except ValueError:
            return raw


class Vector(Codec):
    def __init__(self, name: str) -> None:
        self.size = VECTORS[name]
        self.is_color = name == "helve_color"
        self.number: Any = ctypes.c_float if self.is_color else ctypes.c_double
        fields = [(f"n{i}", self.number) for i in range(self.size)]
        self.ctype = type(name, (ctypes.Structure,), {"_fields_": fields})
        self.dtype = np.dtype((self.number, (self.size,)))

    def numbers(self, value: Any) -> Sequence[float]:
        is_ready = type(value) is tuple and len(value) == self.size and self.size < 16
        numbers = value if is_ready else self.flattened(value)
        if self.is_color and len(numbers) == 3:
            return (*numbers, 1)
        if len(numbers) != self.size:
            raise ValueError(f"expected {self.size} numbers, not {len(numbers)}")
        return numbers  # type: ignore[no-any-return]

    def flattened(self, value: Any) -> Any:
        array, numbers = np.asarray(value), numbers_of(value)
        if array.squeeze().ndim > 1 and (self.size < 16 or order_of(array) != "F"):
            wanted = "a 4 x 4 matrix" if self.size == 16 else f"{self.size} numbers"
            raise ValueError(f"expected {wanted}, not a shape of {array.shape}")
        return numbers.tolist()

    def shaped(self, numbers: Any) -> NDArray[np.float64]:
        array = np.array(numbers, np.float64)
        return array.reshape(MATRIX).T if self.size == 16 else array

    def to_c(self, value: Any, call: Call) -> Any:
        return self.ctype(*self.numbers(value))

    def from_c(self, raw: Any, loan: Loan) -> Any:
        return self.shaped(np.frombuffer(raw, self.number))

    def adopt(self, value: Any) -> Any:
        return self.shaped([0] * self.size if value is None else self.numbers(value))


class Union(Codec):
    """Its bytes."""

    def __init__(self, declaration: Json) -> None:
        fields = [(field["name"], member_of(field).ctype) for field in declaration["fields"]]
        self.ctype = type(declaration["name"], (ctypes.Union,), {"_fields_": fields})
        self.dtype = np.dtype((np.void, ctypes.sizeof(self.ctype)))

    def to_c(self, value: Any, call: Call) -> Any:
        return self.ctype.from_buffer_copy(bytes(value).ljust(self.dtype.itemsize, b"\0"))

    def from_c(self, raw: Any, loan: Loan) -> Any:
        return bytes(raw)

    def adopt(self, value: Any) -> Any:
        return b"" if value is None else bytes(value)


class Fixed(Codec):
    """An array of a fixed length. Vectors that are left out at its end are zero."""

    def __init__(self, item: Codec, length: int) -> None:
        self.item, self.length = item, length
        self.ctype = item.ctype * length
        self.is_numeric = isinstance(item, Number | Vector | Fixed)

    @cached_property
    def dtype(self) -> Any:
        return np.dtype((self.item.dtype, (self.length,)))

    def to_c(self, value: Any, call: Call) -> Any:
        is_flat = isinstance(self.item, Number) and self.item.limits is None
        items = numbers_of(value).tolist() if is_flat else list(value)
        if len(items) > self.length or (
            len(items) < self.length and not isinstance(self.item, Vector)
        ):
            raise ValueError(f"expected {self.length} items, not {len(items)}")
        return self.ctype(*(self.item.to_c(item, call) for item in items))

    def from_c(self, raw: Any, loan: Loan) -> Any:
        items = [self.item.from_c(item, loan) for item in raw]
        if self.length == 16 and isinstance(items[0], float):
            return np.array(items).reshape(MATRIX).T
        return np.array(items) if self.is_numeric else items

    def adopt(self, value: Any) -> Any:
        if value is not None:
            return np.array(value) if self.is_numeric else list(value)
        items = [self.item.adopt(None) for _ in range(self.length)]
        return np.array(items) if self.is_numeric else items


class Record(Codec):
    def __init__(self, declaration: Json) -> None:
        self.name = declaration["name"]
        self.members = [member_of(field) for field in declaration["fields"]]
        self.visible = [member for member in self.members if member.is_visible]
        self.by_key = {member.key: member for member in self.visible}
        self.automatic = [member for member in self.members if member.role == "error"]
        fields = [(member.name, member.ctype) for member in self.members]
        self.ctype = type(self.name, (ctypes.Structure,), {"_fields_": fields})

    @cached_property
    def dtype(self) -> Any:
        if not self.is_plain:
            raise TypeError(f"{python_name(self.name)} holds pointers")
        return np.dtype([(member.name, member.codec.dtype) for member in self.members], align=True)

    @cached_property
    def is_plain(self) -> bool:
        def is_plain(name: str) -> bool:
            fields = DECLARATIONS.get(name, {}).get("fields", [])
            return all("pointer" not in field and is_plain(field["type"]) for field in fields)

        return is_plain(self.name)

    def fields_of(self, value: Any) -> Mapping[str, Any]:
        cls = CLASSES[self.name]
        if isinstance(value, cls):
            return dict(vars(value))
        if isinstance(value, dict) and self.name.endswith("_options"):
            return value
        if isinstance(value, np.void) and self.is_plain and value.dtype == self.dtype:
            return {member.key: value[member.name] for member in self.visible}
        if isinstance(value, tuple) and len(value) == len(self.visible) and self.is_plain:
            return dict(zip(self.by_key, value, strict=True))
        as_tuple = f" or ({', '.join(self.by_key)})" if self.is_plain else ""
        raise TypeError(f"expected a {cls.__name__}{as_tuple}, not {value!r}")

    def to_c(self, value: Any, call: Call) -> Any:
        raw: dict[str, Any] = {}
        for key, given in self.fields_of(value).items():
            member = self.by_key.get(key)
            if member is None:
                raise TypeError(f"there is no option {key!r}; there are {', '.join(self.by_key)}")
            if given is not None:
                member.pack_named(given, raw, call)
        for member in self.automatic:
            member.pack(None, raw, call)
        check_products(raw)
        return self.ctype(**raw)

    def from_c(self, raw: Any, loan: Loan) -> Any:
        value = object.__new__(CLASSES[self.name])
        get = partial(getattr, raw)
        vars(value).update({member.key: member.unpack(get, loan) for member in self.visible})
        return value

    def adopt(self, value: Any) -> Any:
        cls = CLASSES[self.name]
        value = tuple(value) if isinstance(value, list | np.ndarray) else value
        if value is None or isinstance(value, tuple):
            return cls(**dict(self.fields_of(value)) if value else {})
        return value


class Cap(Record):
    """Just its function."""

    def fields_of(self, value: Any) -> Mapping[str, Any]:
        return {"draw": value}

    def from_c(self, raw: Any, loan: Loan) -> Any:
        return self.visible[0].unpack(partial(getattr, raw), loan)

    def adopt(self, value: Any) -> Any:
        return value


class Limit(Record):
    """A pair stands for `between`."""

    def fields_of(self, value: Any) -> Mapping[str, Any]:
        is_pair = isinstance(value, tuple) and len(value) == 2
        return super().fields_of((CLASSES["helve_ends"].BOTH, *value) if is_pair else value)


# The codecs of the types that need more than their description.
SPECIAL: dict[str, Callable[[Json], Codec]] = {"helve_cap": Cap, "helve_limit": Limit}


@cache
def codec_of(name: str) -> Any:
    if name in NUMBERS:
        return Number(name)
    declaration = DECLARATIONS[name]
    if name in SPECIAL:
        return SPECIAL[name](declaration)
    if name in VECTORS:
        return Vector(name)
    if declaration["kind"] == "alias":
        return (IdNumber if name == "helve_id" else Number)(declaration["type"])
    kinds: dict[str, Any] = {"enum": Enum, "flags": Enum, "union": Union, "struct": Record}
    return kinds[declaration["kind"]](declaration)


Struct._codec_of = staticmethod(codec_of)


def natural_codec(value: Any) -> Codec:
    """For a value whose type C does not name: a struct's own, raw bytes, or else doubles."""
    if isinstance(value, Struct):
        codec: Record = codec_of(value.c_name)
        if not codec.is_plain:
            raise TypeError(f"a {type(value).__name__} holds pointers")
        return codec
    if isinstance(value, list) and value and isinstance(value[0], Struct):
        return Fixed(natural_codec(value[0]), len(value))
    if isinstance(value, np.ndarray) and value.dtype.names:
        return Raw(value.dtype, value.size)
    return Fixed(codec_of("double"), numbers_of(value).size)


class Raw(Codec):
    """An array of NumPy records."""

    def __init__(self, dtype: Any, count: int) -> None:
        if dtype.hasobject:
            raise TypeError("an array of objects has no bytes to give")
        self.dtype, self.ctype = dtype, ctypes.c_uint8 * (dtype.itemsize * count)

    def to_c(self, value: Any, call: Call) -> Any:
        return self.ctype.from_buffer_copy(value.tobytes())

    def from_c(self, raw: Any, loan: Loan) -> Any:
        return np.frombuffer(raw, self.dtype).copy()


def bytes_of(value: Any, call: Call) -> bytes:
    value = value.get() if isinstance(value, Ref) else value
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    return bytes(natural_codec(value).to_c(value, call))


def utf8(text: Any) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {text!r}")
    if "\0" in text:
        raise ValueError("a string holds a zero character")
    return text.encode()


def check_products(raw: dict[str, Any]) -> None:
    for name, size, length in raw.pop("", ()):
        wanted = math.prod(raw.get(word, 0) if isinstance(word, str) else word for word in length)
        if size != wanted:
            raise ValueError(f"{name}: expected {wanted} items, not {size}")


class Member:
    """A value that is passed as it is. Its subclasses are pointers."""

    def __init__(self, spec: Json) -> None:
        self.spec = spec
        self.name: str = spec.get("name", "")
        self.key: str = spec.get("key", "")
        self.role: str = spec["role"]
        self.pointer: Json = spec.get("pointer", {})
        self.is_visible = spec.get("visible", True)
        self.length: list[Any] = self.pointer.get("length", [])
        self.counts = [word for word in self.length if isinstance(word, str)]
        self.factor = math.prod(word for word in self.length if isinstance(word, int))

    @cached_property
    def codec(self) -> Any:
        codec = codec_of(self.spec["type"])
        for length in reversed([] if self.pointer else self.spec.get("array", [])):
            codec = Fixed(codec, length)
        return codec

    @cached_property
    def ctype(self) -> Any:
        if not self.pointer and self.role != "address":
            return self.codec.ctype
        return ctypes.c_void_p * self.spec["array"][0] if "array" in self.spec else ctypes.c_void_p

    def adopt(self, value: Any) -> Any:
        return value if self.pointer else self.codec.adopt(value)

    def pack_named(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        try:
            self.pack(value, raw, call)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"{self.key}: {error}") from None

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        raw[self.name] = value if self.role == "address" else self.codec.to_c(value, call)

    def unpack(self, get: Getter, loan: Loan) -> Any:
        raw = get(self.name)
        return raw if self.role == "address" else self.codec.from_c(raw, loan)

    def note_length(self, size: int, raw: dict[str, Any]) -> None:
        """Sets the count beside an array, or checks the array against what is set."""
        if len(self.counts) != 1:
            raw.setdefault("", []).append((self.key, size, self.length))
        elif size % self.factor:
            raise ValueError(f"expected a multiple of {self.factor} items, not {size}")
        elif raw.setdefault(self.counts[0], size // self.factor) != size // self.factor:
            raise ValueError(f"expected {raw[self.counts[0]] * self.factor} items, not {size}")


class String(Member):
    constants: dict[bytes, bytes] = {}  # noqa: RUF012 - helve may keep these for good

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        text = utf8(value)
        if self.pointer.get("kept"):
            text = self.constants.setdefault(text, text)
        call.keep(text)
        raw[self.name] = ctypes.cast(ctypes.c_char_p(text), ctypes.c_void_p).value

    def unpack(self, get: Getter, loan: Loan) -> Any:
        address = get(self.name)
        return ctypes.string_at(address).decode(errors="replace") if address else None


class One(Member):
    def adopt(self, value: Any) -> Any:
        return None if value is None else self.codec.adopt(value)

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        raw[self.name] = ctypes.addressof(
            call.keep((self.codec.ctype * 1)(self.codec.to_c(value, call)))
        )

    def unpack(self, get: Getter, loan: Loan) -> Any:
        address = get(self.name)
        return self.codec.at(address, loan) if address else None


class Array(Member):
    def adopt(self, value: Any) -> Any:
        return [] if value is None else value

    def store(self, value: Any, call: Call) -> tuple[int, int]:
        """The address and the number of the items."""
        codec = self.codec
        if self.spec["type"] in ("void", "char"):
            array = np.frombuffer(bytes_of(value, call), np.uint8).copy()  # the copy is aligned
        elif not isinstance(codec, Record):
            array = self.numeric(value)
        elif isinstance(value, np.ndarray) and value.dtype == codec.dtype:
            array = np.require(value, requirements=["C", "A"]).reshape(-1)
        else:
            items = [codec.to_c(item, call) for item in value]
            return ctypes.addressof(call.keep((codec.ctype * len(items))(*items))), len(items)
        return call.keep(array).ctypes.data, len(array)

    def numeric(self, value: Any) -> NDArray[Any]:
        dtype, array = self.codec.dtype, np.asarray(value)
        if array.size and array.dtype.kind not in ("fiub" if dtype.base.kind == "f" else "iub"):
            raise TypeError(f"expected {dtype.base.name} numbers, not {array.dtype.name}")
        if array.size and dtype.base.kind in "iu":
            for extreme in (array.min(), array.max()):
                self.codec.to_c(int(extreme), None)
        is_table = bool(self.counts) and self.factor > 1 and array.ndim > 1
        row = dtype.shape or (self.factor,) * is_table
        if array.size and array.shape[array.ndim - len(row) :] != row:
            raise ValueError(f"expected rows of {row[0]} numbers, not a shape of {array.shape}")
        if self.length == [16]:
            array = array.ravel(order_of(array))
        return np.require(array, dtype.base, ["C", "A"]).reshape((-1, *dtype.shape))

    def pack(self, value: Any, raw: dict[str, Any], call: Call) -> None:
        if "array" in self.spec:
            stored = [self.store(inner, call) for inner in value]
            if len(stored) > self.spec["array"][0]:
                raise ValueError(f"expected {self.spec['array'][0]} arrays, not {len(stored)}")
            raw[self.name] = tuple(address for address, _ in stored)
            raw[self.counts[0]] = tuple(size for _, size in stored)
            return
        address, size = self.store(value, call)
        # In a struct an empty array is none, unless the caller gives its length too.
        if size or "offset" not in self.spec or len(self.counts) > 1:
            self.note_length(size, raw)
            raw[self.name] = address

    def load(self, address: int | None, size: int, loan: Loan) -> Any:
        codec, size = self.codec, size if address else 0
        raw = (codec.ctype * size).from_address(address or 0) if size else b""
        if self.spec["type"] in ("void", "char"):
            return bytes(raw)
        if not isinstance(codec, Record):
            array = np.frombuffer(raw, codec.dtype).copy()
            return array.reshape(MATRIX).T if self.length == [16] and size else array
        if codec.is_plain and "offset" in self.spec:
            return np.frombuffer(bytearray(raw), codec.dtype).view(np.recarray)
        return [codec.from_c(item, loan) for item in raw]

    def unpack(self, get: Getter, loan: Loan) -> Any:
        if "array" in self.spec:
            pairs = zip(get(self.name), get(self.counts[0]), strict=True)
            return [self.load(address, size, loan) for address, size in pairs]
        return self.load(get(self.name), self.factor * math.prod(map(get, self.counts)), loan)


# The class for each role. _calls.py adds those that need a call in progress.
ROLES: dict[str, type[Member]] = {"string": String, "message": String, "one": One, "array": Array}


def member_of(spec: Json) -> Member:
    role = spec["pointer"]["kind"] if spec["role"] in ("out", "filled") else spec["role"]
    return ROLES.get(role, Member)(spec)
