"""The context, its scopes and custom handles."""

from __future__ import annotations

import ctypes
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _api as api
from ._calls import RUNNING, Call, attempt, call, function_of
from ._library import Error, out_of_order
from ._members import bytes_of, codec_of
from ._objects import Block, Loan, State
from ._values import Data, Id, Ref, Variable, Vector, ref
from ._variables import Address, StandIn, identity

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Outcome = tuple[Any, BaseException | None]
Span = api.Range | tuple[float, float]

FREE = (-math.inf, math.inf)
POSITIVE = (0, math.inf)

# No value that the gizmo tracks is larger.
MATRIX_BYTES = 128


def outcome(name: str, *arguments: Any) -> Outcome:
    value, made = attempt(name, *arguments)
    return value, made.error


def count_numbers(value: api.Value) -> int:
    """Those that it puts into one variable."""
    count = len(value.bytes) // (4 if value.in_floats else 8)
    is_trs = value.type in (api.ValueType.TRS, api.ValueType.EULER_TRS)
    return count - 6 if is_trs and value.channels == api.Modes.ROTATE else count


def open_block(state: State, opened: Call, end: Callable[[], Outcome]) -> Block:
    """What helve has opened must be closed, also if it reported a failure."""
    block = Block(state, end)
    block._kept.append(opened)
    if opened.error:
        with suppress(Error):
            block.close()
        raise opened.error
    return block


class Context(api.ContextBase, c_name="helve_context"):
    """All of helve's state. Use it in a `with` statement, or else close it."""

    def __init__(self, **options: Unpack[api._ContextOptions]) -> None:
        super().__init__(**options)
        self._state = self._loan.state
        self._subjects: list[object] = []
        self._rooms: dict[object, int] = {}  # of lists of keys, whose copies stay put in a drag
        self._gesture_memory: dict[str, Any] = {}
        self._memory_owner: Block | None = None
        self._unread_views: set[Id] | None = None  # None until the host first asks for an event
        self._rescued: deque[api.Event] = deque()

    @property
    def style(self) -> api.Style:
        return self.get_style()

    @property
    def settings(self) -> api.Settings:
        return self.get_settings()

    def next_event(self) -> api.Event | None:
        """The oldest unread event, or None."""
        with self._state.lock:
            self._check()
            event = self._rescued.popleft() if self._rescued else call("helve_next_event", self)
            if event is None or self._unread_views is None:
                self._unread_views = set()
            return event

    def _rescue_events(self, view: Id) -> None:
        """helve drops a view's unread events when it begins again, and an exception may have kept
        the host from them. Those that undo needs are kept."""
        if self._unread_views is None:
            return
        if view in self._unread_views:
            while (event := call("helve_next_event", self)) is not None:
                if event.type in (api.EventType.STARTED, api.EventType.FINISHED):
                    self._rescued.append(event)
            self._unread_views.clear()
        self._unread_views.add(view)

    def events(self) -> Iterator[api.Event]:
        """Reads the events that are waiting."""
        while (event := self.next_event()) is not None:
            yield event

    def begin(self, view: api.View) -> Block:
        """Opens a view, and discards its last shapes. Closing the result ends it."""
        with self._state.lock:
            if self._state.blocks or self._state.callback_depth:
                raise out_of_order("A view cannot begin inside another, or inside a callback.")
            self._rescue_events(getattr(view, "id", 0))
            dragging = self.is_dragging()
            self._state.copies.begin_view(dragging=dragging)
            self._rooms = self._rooms if dragging else {}
            opened = attempt("helve_begin", self, view)[1]
            return open_block(self._state, opened, lambda: outcome("helve_end", self))

    def _open(self, end: str, name: str, *arguments: Any) -> Block:
        with self._state.lock:
            self._check()
            if not self._state.blocks:
                raise out_of_order("This call belongs inside a view.")
            status, opened = attempt(name, *arguments)
            block = open_block(self._state, opened, lambda: outcome(end, self))
            block.status = status or block.status
            return block

    def push(self) -> Block:
        """Saves the scope. Closing the result restores it, and combines its controls' statuses."""
        return self._open("helve_pop", "helve_push", self)

    def push_id(self, id: Id) -> Block:
        """As `push`, and makes the ids of the controls inside it children of `id`."""
        return self._open("helve_pop", "helve_push_id", self, id)

    def begin_control(self, id: Id, **options: Unpack[api._ControlOptions]) -> Block:
        """What is drawn until the result is closed can be picked."""
        block = self._open("helve_end_control", "helve_begin_control", self, id, options)
        block._is_control = True
        return block

    def begin_handle(
        self, id: Id, setup: api.HandleSetup | None = None, **options: Unpack[api._HandleOptions]
    ) -> Handle:
        """Begins a control that checks its value and takes the options of every handle."""
        with self._state.lock:
            self._check()
            if not self._state.blocks:
                raise out_of_order("This call belongs inside a view.")
            handle: Handle
            handle, opened = attempt("helve_begin_handle", self, id, setup, options)
            handle._loan = Loan(self._state)
            handle._block = open_block(self._state, opened, handle._end)
            handle._block._is_control = True
            handle._block._variables += opened.lasting
            handle._block.status = self.get_status()
            handle._value = next(iter(opened.lasting), None)
            return handle

    def curve(
        self,
        id: Id,
        corner: ArrayLike,
        size: ArrayLike,
        keys: list[api.Key],
        /,
        *,
        capacity: int | None = None,
        **options: Unpack[api._CurveOptions],
    ) -> api.Status:
        """Edits a list of keys, which grows up to `capacity` or else without a limit."""
        if self._rooms.get(identity(keys), 0) <= len(keys):
            self._rooms[identity(keys)] = len(keys) + 2
        room = self._rooms[identity(keys)] if capacity is None else max(capacity, len(keys))
        padded = StandIn([*keys, *(api.Key() for _ in range(room - len(keys)))], keys)
        count = [len(keys)]
        status, made = attempt(
            "helve_curve", self, id, corner, size, padded, ref(count, 0), options
        )
        keys[:] = padded[: count[0]]
        if made.error:
            raise made.error
        return api.Status(status)

    def store(self, value: api.Value, variable: Variable) -> None:
        """Puts a value back into one variable, as it was given to a handle or to the gizmo."""
        held = variable.get() if isinstance(variable, Ref) else variable
        is_records = isinstance(held, np.ndarray) and held.dtype.names
        if isinstance(value, api.Value) and not is_records:
            # helve would take half as many doubles for floats.
            count = count_numbers(value)
            if len(bytes_of(held, Call(None))) == 4 * count:
                raise ValueError(f"variable: the value has {count} numbers, not {count // 2}")
        super().store(value, variable)

    def store_keys(self, value: api.Value) -> list[api.Key]:
        """The keys in the value of a curve's or a keyframe's event."""
        codec, count = codec_of("helve_key"), ctypes.c_size_t()
        keys = (codec.ctype * (len(value.bytes) // codec.dtype.itemsize + 1))()
        with self._state.lock:
            made = Call(self._state)
            given = codec_of("helve_value").to_c(value, made)
            pointers = (ctypes.addressof(memory) for memory in (given, keys, count))
            RUNNING.calls.append(made)
            try:
                function_of("helve_store_keys").native(self._check(), *pointers, len(keys))
            finally:
                RUNNING.calls.pop()
        if made.error:
            raise made.error
        return [codec.from_c(key, self._loan) for key in keys[: count.value]]

    def get_gesture_memory(self) -> dict[str, Any] | None:
        """A dictionary that lasts for the open control's gesture; None if it is not hot."""
        status = self.get_status()
        if not status & api.Status.HOT:
            return None
        control = next((b for b in reversed(self._state.blocks) if b._is_control), None)
        if status & api.Status.BEGAN and control is not self._memory_owner:
            self._gesture_memory, self._memory_owner = {}, control
        return self._gesture_memory

    def track(self, target: Id, value: Data, world: ArrayLike | None = None) -> None:
        """In the frame in which the open control began: adds a value to its gesture."""
        given = bytes_of(value, Call(None))
        self._state.copies.largest = max(self._state.copies.largest, len(given))
        call("helve_track", self, target, given, world)

    def _padded(self, value: Data) -> Any:
        """helve reads as many bytes as were tracked, which may have been more than these."""
        if not any(
            b._is_control and b._level == self._state.callback_depth for b in self._state.blocks
        ):
            raise out_of_order("This call belongs inside a control of your own.")
        size = max(self._state.copies.largest, MATRIX_BYTES)
        return np.frombuffer(bytes_of(value, Call(None)).ljust(size, b"\0"), np.uint8).copy()

    def confirm_tracked(self, index: int, target: Id, value: Variable) -> bool:
        """Whether the host has brought the same object as the one that was tracked."""
        with self._state.lock:
            padded, place = self._padded(value), hash(identity(value)) % 2**32
            name = "helve_confirm_tracked"
            return bool(call(name, self, index, target, place, padded.ctypes.data))

    def update_tracked(self, index: int, value: Data, world: ArrayLike | None = None) -> None:
        """Records the present state of the value that was tracked as number `index`."""
        with self._state.lock:
            padded = self._padded(value)
            call("helve_update_tracked", self, index, padded.ctypes.data, world)

    def add_tool(self, id: Id, topic: Id, run: api.ToolFn) -> None:
        """`run` gets the context and a View, a GizmoPose, or the subject of `run_tools`."""

        def with_subject(ctx: Context, address: int) -> None:
            if topic == api.TOPIC_VIEW:
                run(ctx, ctx.get_view())
            elif topic == api.TOPIC_GIZMO:
                loan = Loan(ctx._state)
                try:
                    run(ctx, api.GizmoPose._borrow(address, loan, read_only=True))
                finally:
                    loan.ended = True
            else:
                run(ctx, ctx._subjects[-1])

        if not callable(run):
            raise TypeError(f"run: expected a function, not {run!r}")
        call("helve_add_tool", self, id, native_topic(topic), with_subject)

    def has_tools(self, topic: Id) -> bool:
        """Whether `run_tools` would run any."""
        return bool(call("helve_has_tools", self, native_topic(topic)))

    def run_tools(self, topic: Id, subject: object = None) -> None:
        """Runs the tools of a topic of your own."""
        if topic in (api.TOPIC_VIEW, api.TOPIC_GIZMO):
            raise ValueError("topic: helve runs the tools of this topic itself")
        with self._state.lock:
            self._subjects.append(subject)
            try:
                call("helve_run_tools", self, native_topic(topic), None)
            finally:
                self._subjects.pop()


def native_topic(topic: Id) -> Id:
    """Keeps the host's topics apart from those that helve uses inside, whose subjects it trusts."""
    return topic if topic in (api.TOPIC_VIEW, api.TOPIC_GIZMO) else api.id_child(topic, 1)


class Handle(api.HandleBase, c_name="helve_handle"):
    """One call of a custom handle. Use it in a `with` statement.

    The methods that drag one number take its `index` among the doubles of the handle's value.
    """

    _block: Block
    _value: Any

    def _end(self) -> Outcome:
        try:
            return outcome("helve_end_handle", self)
        finally:
            self._loan.ended = True

    def close(self) -> None:
        self._block.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def status(self) -> api.Status:
        """What happened to it: at its beginning while it is open, and in all once it is closed."""
        return self._block.status

    @property
    def start(self) -> Vector | None:
        """The value's doubles as they were at the press; None unless the handle is hot."""
        with self._loan.state.lock:
            address = self._raw().start
            if not address:
                return None
            return np.frombuffer(ctypes.string_at(address, self._value.size // 8 * 8)).copy()

    @property
    def options(self) -> api.HandleOptions:
        """A copy of its options. Assign to this to change them."""
        with self._loan.state.lock:
            options: api.HandleOptions
            options = codec_of("helve_handle_options").at(self._raw().options, self._loan)
            return options

    @options.setter
    def options(self, options: api.HandleOptions) -> None:
        codec = codec_of("helve_handle_options")
        with self._loan.state.lock:
            made = Call(self._loan.state)
            packed = codec.to_c(options, made)
            (codec.ctype * 1).from_address(self._raw().options)[0] = packed
            self._block._kept.append(made)

    def push_outline(self, part: int, opacity: float = 1) -> Block:
        """Shapes until the result is closed are an outline by which a part is grabbed."""
        return self.ctx._open("helve_pop", "helve_handle_push_outline", self, part, opacity)

    def push_area(self, part: int, opacity: float = 1) -> Block:
        """The same for an area, which is not grabbed from beside it."""
        return self.ctx._open("helve_pop", "helve_handle_push_area", self, part, opacity)

    def _number(self, index: int) -> Address:
        if not self._value or not 0 <= index < self._value.size // 8:
            raise IndexError("index: the handle's value has no such number")
        return Address(ctypes.addressof(self._value.memory) + 8 * index)

    def drag_distance(
        self, origin: ArrayLike, direction: ArrayLike, range: Span = FREE, *, index: int = 0
    ) -> None:
        """Edits the distance from `origin` along `direction`."""
        call("helve_handle_drag_distance", self, origin, direction, self._number(index), range)

    def drag_radius(
        self,
        centre: ArrayLike,
        axis: ArrayLike,
        direction: ArrayLike,
        range: Span = POSITIVE,
        *,
        index: int = 0,
    ) -> None:
        """Edits the radius of a sphere or, unless `axis` is zero, of a circle about that."""
        call("helve_handle_drag_radius", self, centre, axis, direction, self._number(index), range)

    def drag_count(
        self, origin: ArrayLike, stride: ArrayLike, range: Span = POSITIVE, *, index: int = 0
    ) -> None:
        """Edits a whole number of strides from `origin`."""
        call("helve_handle_drag_count", self, origin, stride, self._number(index), range)

    def drag_angle(
        self,
        centre: ArrayLike,
        normal: ArrayLike,
        spoke: ArrayLike,
        range: Span = FREE,
        *,
        index: int = 0,
    ) -> None:
        """Edits an angle in degrees about `normal`. `spoke` leads to the point that is held."""
        call("helve_handle_drag_angle", self, centre, normal, spoke, self._number(index), range)


def mat4_column(matrix: ArrayLike, index: int) -> Vector:
    """A basis vector (0 to 2) or the translation (3) of an affine matrix."""
    if not 0 <= index < 4:
        raise IndexError("index: a matrix has the columns 0 to 3")
    return np.asarray(call("helve_mat4_column", matrix, index))
