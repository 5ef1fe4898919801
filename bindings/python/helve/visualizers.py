"""Writing visualizers, and hosting them."""

from __future__ import annotations

import copy
import ctypes
from typing import Any, ClassVar

import numpy as np

from . import _api as api
from ._calls import UNSHARED, Call, call
from ._members import SPECIAL, Record, bytes_of, codec_of
from ._objects import Loan
from ._values import Data, Struct
from ._variables import assign
from .components import Component, Encoded, Form, bytes_at


class ProxyType(api.ProxyTypeBase, c_name="helve_proxy_type"):
    """A kind of thing to click. Make each once: it is never freed, since proxies point to it."""

    _all: ClassVar[list[Any]] = []

    def __init__(
        self,
        name: str | None = None,
        *,
        selectable: bool = False,
        priority: int = 0,
        cursor: api.Cursor = api.Cursor.DEFAULT,
        by_click_only: bool = False,
        payload_size: int = 0,
        parent: ProxyType | None = None,
        array: int = 0,
    ) -> None:
        given = locals()
        codec, made, raw = codec_of(self.c_name), Call(None), dict[str, Any]()
        for member in codec.visible:
            if given.get(member.key) is not None:
                member.pack_named(given[member.key], raw, made)
        if payload_size > api.MAX_PAYLOAD_SIZE:
            raise ValueError(f"payload_size: at most {api.MAX_PAYLOAD_SIZE} bytes fit")
        self._all.append(made)
        self._address = ctypes.addressof(made.keep(codec.ctype(**raw)))
        self._loan = Loan(UNSHARED)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ProxyType) and other._address == self._address

    def __hash__(self) -> int:
        return self._address

    def __deepcopy__(self, memo: object) -> ProxyType:
        return self

    def __repr__(self) -> str:
        return f"ProxyType({self.name!r})"


def proxy_cast(proxy: api.Proxy | None, type: ProxyType) -> bytes | None:
    """The payload, if the proxy is of `type` or descends from it."""
    if proxy is None or not call("helve_proxy_cast", proxy, type):
        return None
    return proxy.payload[: type.payload_size]


class StockVisualizer:
    """One of helve's own visualizers. Set `always` to also run it for unselected components."""

    def __init__(self, raw: Any) -> None:
        self._raw = type(raw).from_buffer_copy(raw)
        self.always: bool = raw.always


class VisualizerCodec(Record):
    """The callbacks of a stock visualizer trust its sizes, so the two stay together."""

    def from_c(self, raw: Any, loan: Loan) -> StockVisualizer:
        return StockVisualizer(raw)

    def to_c(self, value: Any, call: Call) -> Any:
        if not isinstance(value, StockVisualizer):
            call.keeps = True
            return super().to_c(value, call)
        value._raw.always = bool(value.always)
        return value._raw


SPECIAL["helve_visualizer"] = VisualizerCodec


class Visualizers(api.VisualizersBase, c_name="helve_visualizers"):
    """The registry of visualizers, with the selection of sub-objects."""

    def __init__(self, ctx: api.ContextBase, host: api.VisualizerHost) -> None:
        self._forms: dict[int, list[Form]] = {}  # of each component's value, then of its arrays
        self._spare: list[Any] = []  # what the last visit showed, to show at the same addresses
        self._host = copy.copy(host)
        adapted: Any = copy.copy(host)
        adapted.read = host.read and self._read
        adapted.write = host.write and self._write
        adapted.on_notice = host.on_notice and self._notify
        super().__init__(ctx, adapted)  # type: ignore[arg-type]

    def add(self, type: str, visualizer: api.Visualizer | StockVisualizer) -> None:
        """Registers a copy of a visualizer, in place of any that the type has."""
        call("helve_visualizers_add", self, type, visualizer)

    def _read(self, component: int, data: Encoded) -> bool:
        given = self._host.read(component) if self._host.read else None
        if given is None:
            return False
        if not isinstance(given, Component):
            raise TypeError(f"read: expected a Component or None, not {given!r}")
        arrays = list(given.arrays) or [given.items]
        arrays += [None] * (len(data.item_sizes) - len(arrays))
        forms = [Form(given.value), *map(Form, arrays, data.item_sizes)]
        data.value, *data.arrays = map(Form.encode, forms, [given.value, *arrays])
        data.world = given.world
        self._forms[component] = forms
        return True

    def _decode(self, component: int, data: Any) -> Component:
        value, *arrays = map(Form.decode, self._forms[component], [data.value, *data.arrays])
        return Component(value, next(iter(arrays), None), arrays, data.world)

    def _write(self, component: int, data: Encoded) -> bool:
        stored = self._host.write and self._host.write(component, self._decode(component, data))
        return stored is None or bool(stored)

    def _notify(self, notice: api.Notice) -> None:
        notice.before = notice.before and self._decode(notice.component, notice.before)
        notice.after = notice.after and self._decode(notice.component, notice.after)
        if self._host.on_notice:
            self._host.on_notice(notice)


def refill(old: Any, new: Any) -> Any:
    """`new`, in the objects of `old` if they fit."""
    if isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
        if (old.shape, old.dtype) != (new.shape, new.dtype) or not old.flags.writeable:
            return new
        old[...] = new
        return old
    if isinstance(old, list) and isinstance(new, list):
        return [*map(refill, old, new), *new[len(old) :]]
    return assign(old, new) if isinstance(old, Struct) and type(old) is type(new) else new


class Visit(api.VisitBase, c_name="helve_visit"):
    """One callback's view of one component. Edit `value`, `items` and `arrays` in place.

    They have the forms that the host's `read` gave. If the callback raises, its edits are dropped.
    """

    _parts: list[Any] | None = None

    def _places(self) -> list[tuple[int | None, int]]:
        raw = self._raw()
        arrays = zip(raw.arrays, raw.item_sizes, strict=True)
        return [
            (raw.value, raw.value_size),
            *((a.items, a.count * size) for a, size in arrays if size),
        ]

    def _load(self, old: list[Any]) -> list[Any]:
        forms = self.visualizers._forms[self.component]
        data = [bytes_at(*place) for place in self._places()]
        parts: list[Any] = refill(old, list(map(Form.decode, forms, data)))
        self._parts = parts
        return parts

    def _get(self) -> list[Any]:
        with self._loan.state.lock:
            owner = self.visualizers
            if self._parts is None:
                spare, owner._spare = owner._spare, []
                self._load(spare)
                self._loan.on_return.append(self._finish)
            return self._parts or []

    def _save(self) -> None:
        if self._parts is None or self._read_only:
            return
        encoded = list(map(Form.encode, self.visualizers._forms[self.component], self._parts))
        for (address, size), data in zip(self._places(), encoded, strict=True):
            if len(data) != size:
                raise ValueError("A visit's value or items changed size; use insert and remove.")
            if address:
                ctypes.memmove(address, data, size)

    def _finish(self) -> None:
        self._save()
        self.visualizers._spare = self._parts or []

    def _change(self, name: str, *arguments: Any) -> Any:
        """Calls a function that changes helve's copy of the component."""
        with self._loan.state.lock:
            parts = self._get()
            self._save()
            try:
                return call(name, self, *arguments)
            finally:
                self._load(parts)

    @property
    def value(self) -> Any:
        return self._get()[0]

    @property
    def arrays(self) -> tuple[Any, ...]:
        """Ask again after inserting or removing items."""
        return tuple(self._get()[1:])

    @property
    def items(self) -> Any:
        """The first array."""
        return next(iter(self.arrays), None)

    def set_proxy(self, type: ProxyType, index: int = 0, payload: Data = b"") -> api.Status:
        """What is drawn from here on can be clicked. Returns the proxy's states."""
        data = bytes_of(payload, Call(None))
        if len(data) > type.payload_size:
            raise ValueError(f"payload: its type has room for {type.payload_size} bytes")
        padded = ctypes.create_string_buffer(data, api.MAX_PAYLOAD_SIZE)
        return api.Status(
            call("helve_visit_set_proxy", self, type, index, ctypes.addressof(padded))
        )

    def insert(self, array: int, index: int, count: int = 1) -> Any:
        """Inserts zeroed items before `index`, and returns them to be filled in."""
        self._change("helve_visit_insert", array, index, count)
        return self.arrays[array][index : index + count]

    def remove(self, array: int, index: int, count: int = 1) -> None:
        self._change("helve_visit_remove", array, index, count)

    def insert_items(self, index: int, count: int = 1) -> Any:
        return self.insert(0, index, count)

    def remove_items(self, index: int, count: int = 1) -> None:
        self.remove(0, index, count)

    def _change_spline(self, name: str, *arguments: Any) -> bool:
        with self._loan.state.lock:
            raw = self._raw()
            if (
                raw.value_size < api.Spline.dtype().itemsize
                or raw.item_sizes[0] != api.SplinePoint.dtype().itemsize
            ):
                raise TypeError("This component is no spline.")
            return bool(self._change(name, *arguments))

    def spline_edit(self, action: api.SplineAction) -> bool:
        """Applies a menu action to the selection of a spline."""
        return self._change_spline("helve_spline_edit", action)

    def spline_split(self, segment: int, t: float) -> bool:
        """Inserts and selects a point at the parameter 0 < t < 1 of a spline's segment."""
        return self._change_spline("helve_spline_split", segment, t)
