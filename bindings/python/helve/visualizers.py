"""Writing visualizers, and hosting them."""

from __future__ import annotations

import copy
import ctypes
from typing import Any, ClassVar

import numpy as np

from . import _api as api
from ._calls import UNSHARED, Call, Function, call
from ._library import DECLARATIONS, out_of_order
from ._members import SPECIAL, Record, bytes_of, codec_of
from ._objects import Loan
from ._values import Data, Id, Struct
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
    """One of helve's own visualizers. Set `always` to also run it for unselected components.

    To change more, give `Visualizers.add` the changes.
    """

    __slots__ = ("_draw", "_raw", "always")

    def __init__(self, raw: Any) -> None:
        self._raw = type(raw).from_buffer_copy(raw)
        self._draw = Function(DECLARATIONS["helve_visualizer_draw_fn"], raw.draw)
        self.always: bool = raw.always

    def draw(self, visit: Visit) -> None:
        """Draws it with its handles, from a `draw` of your own."""
        with visit._loan.state.lock:
            raw, stock = visit._raw(), self._raw
            if raw.value_size < stock.value_size or stock.item_size not in (0, raw.item_sizes[0]):
                raise TypeError("This component has not the stock visualizer's value or items.")
            if not raw.camera:
                raise out_of_order("This call belongs inside a view.")
            visit._change(self._draw)

    def _complete(self, changed: Any) -> Any:
        """Fills in what it leaves out. The stock callbacks trust the sizes, so those hold."""
        stock, first = self._raw, changed.item_size or self._raw.item_size
        if changed.array_count:
            first = codec_of("helve_array_type").ctype.from_address(changed.arrays).item_size
        if stock.item_size not in (0, first):
            raise ValueError(f"the stock items have {stock.item_size} bytes, not {first}")
        kept = {"always", *(("item_size", "items_name") if changed.array_count else ())}
        for name, _ in stock._fields_:
            if name not in kept and not getattr(changed, name):
                setattr(changed, name, getattr(stock, name))
        changed.always |= bool(self.always)
        changed.value_size = max(changed.value_size, stock.value_size)
        return changed


class VisualizerCodec(Record):
    """It takes a stock visualizer or None, and the host's own part."""

    def from_c(self, raw: Any, loan: Loan) -> StockVisualizer:
        return StockVisualizer(raw)

    def to_c(self, value: Any, call: Call) -> Any:
        stock, own = value
        call.keeps = True
        raw = super().to_c(own, call)
        return stock._complete(raw) if stock else raw


SPECIAL["helve_visualizer"] = VisualizerCodec


class Visualizers(api.VisualizersBase, c_name="helve_visualizers"):
    """The registry of visualizers, with the selection of sub-objects."""

    def __init__(self, ctx: api.ContextBase, host: api.VisualizerHost) -> None:
        self._forms: dict[int, list[Form]] = {}  # of each component's value, then of its arrays
        self._spare: list[Any] = []  # what the last visit showed, to show at the same addresses
        self._stock_types: set[str] = set()
        self._submits_stock = False
        self._host = copy.copy(host)
        adapted: Any = copy.copy(host)
        adapted.read = host.read and self._read
        adapted.write = host.write and self._write
        adapted.on_notice = host.on_notice and self._notify
        super().__init__(ctx, adapted)  # type: ignore[arg-type]

    def add(
        self,
        type: str,
        visualizer: api.Visualizer | StockVisualizer,
        changes: api.Visualizer | None = None,
    ) -> None:
        """Registers a copy of a visualizer, in place of any that the type has.

        With a stock one, what `changes` sets takes the place of its own.
        """
        if isinstance(visualizer, StockVisualizer):
            call("helve_visualizers_add", self, type, (visualizer, changes or api.Visualizer()))
            self._stock_types.add(type)
        elif changes is None:
            call("helve_visualizers_add", self, type, (None, visualizer))
            self._stock_types.discard(type)
        else:
            raise TypeError("changes: only a stock visualizer takes these")

    def submit(self, component: Id, type: str, selected: bool) -> None:
        """Runs a component's visualizer, if it has one. Ids are unique across types, and not zero.

        A selected component that is no longer submitted counts as deselected, so do not cull those.
        """
        with self._loan.state.lock:
            self._submits_stock = type in self._stock_types
            try:
                super().submit(component, type, selected)
            finally:
                self._submits_stock = False

    def _read(self, component: int, data: Encoded) -> bool:
        given = self._host.read(component) if self._host.read else None
        if given is None:
            return False
        if not isinstance(given, Component):
            raise TypeError(f"read: expected a Component or None, not {given!r}")
        dtype = given.value.dtype if isinstance(given.value, np.ndarray) else np.dtype(float)
        if self._submits_stock and dtype != np.float64 and not dtype.names:
            raise TypeError(f"read: a stock visualizer's value is its struct, not {dtype} numbers")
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

    def _change(self, name: str | Function, *arguments: Any) -> Any:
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

    @value.setter
    def value(self, value: Any) -> None:
        self._set(0, value)

    @property
    def arrays(self) -> tuple[Any, ...]:
        """Ask again after inserting or removing items."""
        return tuple(self._get()[1:])

    @property
    def items(self) -> Any:
        """The first array."""
        if not self.arrays:
            raise ValueError("This visualizer has no items; give it an `item_size`.")
        return self.arrays[0]

    @items.setter
    def items(self, items: Any) -> None:
        self._set(1, items)

    def _set(self, part: int, new: Any) -> None:
        self._check()
        if self._read_only:
            raise AttributeError("This Visit is only for reading.")
        old = self._get()[part]
        if isinstance(old, np.ndarray):
            old[...] = new
        elif type(new) is type(old):
            self._get()[part] = new
        else:
            raise TypeError(f"expected a {type(old).__name__}, not {new!r}")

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
