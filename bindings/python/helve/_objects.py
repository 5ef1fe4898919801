"""What lives in helve's memory, and the checks that it still does."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, overload

import numpy as np

from ._library import CLASSES, DECLARATIONS, out_of_order
from ._members import codec_of
from ._variables import Copies, Copy

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._api import Status

Got = TypeVar("Got")
Given = TypeVar("Given")


class State:
    """What a context shares with all that was made from it. Any other owner has one by itself."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.objects: dict[int, Owned] = {}  # by address, from the oldest
        self.blocks: list[Block] = []
        self.copies = Copies()
        self.callback_depth = 0
        self.frozen = 0  # how many running callbacks must not change it
        self.epoch = 0  # counts the calls after which what was lent may be gone


class Loan:
    """How long memory of helve's may be used."""

    def __init__(self, state: State, lasts: Callable[[], bool] = lambda: True) -> None:
        self.state, self.lasts = state, lasts
        self.ended = False
        self.on_return: list[Callable[[], None]] = []  # of the callback, unless it raises

    def is_valid(self) -> bool:
        return not self.ended and self.lasts()


class Object:
    """A pointer to helve's memory."""

    c_name: ClassVar[str]
    _address = 0
    _loan: Loan
    _read_only = False
    _busy = False

    def __init_subclass__(cls, c_name: str | None = None) -> None:
        if c_name:
            cls.c_name = c_name
            CLASSES[c_name] = cls

    def __init__(self) -> None:
        raise TypeError(f"Only helve makes a {type(self).__name__}.")

    @classmethod
    def _borrow(cls, address: int, loan: Loan, *, read_only: bool) -> Self:
        self = object.__new__(cls)
        vars(self).update(_address=address, _loan=loan, _read_only=read_only)
        return self

    def _check(self) -> int:
        if not self._address or not self._loan.is_valid():
            raise out_of_order(f"This {type(self).__name__} is closed, or is no longer valid.")
        return self._address

    def __reduce__(self) -> Any:
        raise TypeError(f"A {type(self).__name__} cannot be copied.")


class Owned(Object):
    """What is made and closed by the caller. It closes with the context that it was made from."""

    _kept: dict[Hashable, Any]
    _made_by: str

    def close(self) -> None:
        """Frees it. Closing it again does nothing."""
        if not self._address:
            return
        from ._calls import call

        state = self._loan.state
        with state.lock:
            if not self._address:
                return
            is_root = next(iter(state.objects.values())) is self
            if state.callback_depth or (state.blocks and not is_root):
                raise out_of_order(
                    f"A {type(self).__name__} cannot be closed in a view or a callback."
                )
            with ExitStack() as steps:  # which run last to first, each also if one before raises
                steps.callback(self._forget)
                steps.callback(call, DECLARATIONS[self._made_by]["result"]["destroy"], self)
                if is_root:
                    steps.callback(self._close_dependants)

    def _close_dependants(self) -> None:
        """A callback may make more of them meanwhile."""
        state = self._loan.state
        try:
            while state.blocks or len(state.objects) > 1:
                (state.blocks[0] if state.blocks else [*state.objects.values()][-1]).close()
        except BaseException:
            self._close_dependants()
            raise

    def _forget(self) -> None:
        del self._loan.state.objects[self._address]
        self._address = 0
        self._kept.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        # An overlay cannot know whether its OpenGL context is current.
        if self._address and self.c_name != "helve_gl":
            with suppress(Exception):
                self.close()


class Live(Object):
    """A struct that is read where helve has it. What its fields give are copies."""

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_") and not hasattr(type(self), name):
            raise AttributeError(f"{type(self).__name__} has no field {name!r}.")
        super().__setattr__(name, value)

    def _raw(self) -> Any:
        return codec_of(self.c_name).ctype.from_address(self._check())


class Field(Generic[Got]):
    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    @overload
    def __get__(self, live: None, owner: type) -> Self: ...
    @overload
    def __get__(self, live: Live, owner: type) -> Got: ...
    def __get__(self, live: Live | None, owner: type) -> Any:
        if live is None:
            return self
        member = codec_of(live.c_name).by_key[self.key]
        with live._loan.state.lock:
            value = member.unpack(partial(getattr, live._raw()), live._loan)
        if isinstance(value, np.ndarray):
            value.flags.writeable = False  # or `style.axis_colors[0] = red` would do nothing
        return value

    def __set__(self, live: Live, value: Any) -> None:
        raise AttributeError(f"{type(live).__name__}.{self.key} cannot be set.")


class WritableField(Field[Got], Generic[Got, Given]):
    def __set__(self, live: Live, value: Given) -> None:
        from ._calls import Call

        member, state = codec_of(live.c_name).by_key[self.key], live._loan.state
        with state.lock:
            if live._read_only:
                raise AttributeError(f"This {type(live).__name__} is only for reading.")
            call, raw = Call(state), {member.name: None}
            if value is not None or not member.pointer:
                member.pack_named(value, raw, call)
            struct = live._raw()
            for name, packed in raw.items():
                setattr(struct, name, packed)
            next(iter(state.objects.values()))._kept[live._address, self.key] = call


class Block:
    """An open view, scope or control. Use it in a `with` statement, or else close it."""

    status: Status
    """What happened in it: so far while it is open, and in all once it is closed."""

    def __init__(self, state: State, end: Callable[[], tuple[Any, BaseException | None]]) -> None:
        self._state, self._end = state, end
        self._level = state.callback_depth
        self._kept: list[Any] = []
        self._variables: list[Copy] = []  # those that helve uses until it closes
        self._is_control = False
        self.is_open = True
        self.status = CLASSES["helve_status"](0)
        state.blocks.append(self)

    def close(self) -> None:
        """Also closes what was opened inside it. Closing it again does nothing."""
        state = self._state
        with state.lock:
            if not self.is_open:
                return
            if self._level != state.callback_depth:
                raise out_of_order("A callback cannot close what was opened outside it.")
            try:
                if state.blocks[-1] is not self:
                    state.blocks[state.blocks.index(self) + 1].close()
            finally:
                try:
                    status, error = self._end()
                finally:
                    self.is_open = False
                    state.blocks.pop()
            if isinstance(status, CLASSES["helve_status"]):
                self.status = status
            if error:
                raise error

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()
