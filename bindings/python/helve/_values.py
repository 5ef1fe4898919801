"""Structs as plain Python objects, and the ways to hand helve a variable."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._library import CLASSES


class Struct:
    """A struct of helve's. It owns all that it holds, so it may be kept and copied."""

    c_name: ClassVar[str]
    _sealed: ClassVar[bool]
    _codec_of: ClassVar[Callable[[str], Any]]

    def __init_subclass__(cls, c_name: str | None = None, sealed: bool = False) -> None:
        if c_name:
            cls.c_name, cls._sealed = c_name, sealed
            CLASSES[c_name] = cls

    def __init__(self) -> None:
        raise TypeError(f"Only helve makes a {type(self).__name__}.")

    def _fill(self, *values: Any) -> None:
        for member, value in zip(Struct._codec_of(self.c_name).visible, values, strict=True):
            self.__dict__[member.key] = member.adopt(value)

    def __setattr__(self, name: str, value: Any) -> None:
        member = Struct._codec_of(self.c_name).by_key.get(name)
        if member is None or self._sealed:
            raise AttributeError(f"{type(self).__name__} has no field {name!r} that can be set.")
        self.__dict__[name] = member.adopt(value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            _equal(value, other.__dict__[key]) for key, value in self.__dict__.items()
        )

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        fields = ", ".join(f"{key}={value!r}" for key, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"

    @classmethod
    def dtype(cls) -> np.dtype[np.void]:
        """Its layout for NumPy, if it holds no pointers."""
        dtype: np.dtype[np.void] = Struct._codec_of(cls.c_name).dtype
        return dtype


def _equal(a: Any, b: Any) -> bool:
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b)
    return bool(a == b)


class Ref:
    """An attribute or an item that helve may assign to; see `ref`."""

    def __init__(self, owner: Any, key: str | int) -> None:
        self.owner, self.key = owner, key
        self._is_item = not isinstance(key, str) or hasattr(owner, "keys")

    def get(self) -> Any:
        return self.owner[self.key] if self._is_item else getattr(self.owner, str(self.key))

    def set(self, value: Any) -> None:
        if self._is_item:
            self.owner[self.key] = value
        else:
            setattr(self.owner, str(self.key), value)


def ref(owner: object, key: str | int) -> Ref:
    """Lets a handle edit what cannot be changed in place, such as a float.

    `ref(light, "range")` is an attribute, and `ref(settings, "range")` or `ref(radii, 2)` an item.
    """
    return Ref(owner, key)


Id: TypeAlias = int | str
"""A number, or a name that stands for its `id_of`."""

Vector: TypeAlias = NDArray[np.float64]
"""A vector, a quaternion as x, y, z, w, a colour, or a matrix indexed [row, column]."""

Records: TypeAlias = "np.recarray[Any, Any]"

Variable: TypeAlias = NDArray[Any] | list[Any] | Struct | Ref
"""What helve can change."""

Data: TypeAlias = bytes | bytearray | memoryview | Variable | tuple[Any, ...] | float
"""What helve can read as bytes. Plain numbers are doubles."""
