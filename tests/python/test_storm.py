"""Calls at random, with arguments at random, also from inside callbacks and during drags.

Every failure must be an exception. A crash ends the run; HELVE_STORMS sets how many there are.
"""

import contextlib
import inspect
import math
import os
import random

import numpy as np
import pytest

import helve
from helve._library import CLASSES, DECLARATIONS
from helve._members import VECTORS, codec_of

REFUSALS = (helve.Error, TypeError, ValueError, IndexError, AttributeError, OverflowError)
INTEGERS = [0, 0, 1, 1, 1, 2, 3, 7, 8, 24, 45, 200, -1, 2**31 - 1, 2**32 - 1]
NUMBERS = [0, 1, 1, 2, 0.5, 0.5, 3, -2, 30] * 4 + [1e30, math.nan, math.inf]
STOCK = [getattr(helve, name) for name in dir(helve) if name.endswith("_visualizer")]
NOT_CALLED = {"helve_gl_create", "helve_create", "helve_destroy"}  # the first is given addresses
FUNCTIONS = [d for n, d in DECLARATIONS.items() if d["kind"] == "function" and n not in NOT_CALLED]


class Storm:
    def __init__(self, host, seed):
        self.host, self.random = host, random.Random(seed)
        self.objects = {"helve_context": [host.ctx]}
        self.variables, self.depth, self.successes = {}, 0, 0
        self.type = helve.ProxyType(selectable=True, payload_size=8)
        self.remember([self.type, helve.History(host.ctx, store=self.callback)])
        self.components = {}
        reader = helve.VisualizerHost(
            read=self.read,
            write=self.components.__setitem__,
            on_notice=self.callback,
            make_events=True,
        )
        self.visualizers = helve.Visualizers(host.ctx, reader)
        calls = dict.fromkeys(("click", "key", "locate", "transform", "act", "menu"), self.callback)
        self.visualizers.add("1", helve.Visualizer(item_size=24, draw=self.draw, **calls))
        self.visualizers.add("2", helve.spline_visualizer())
        self.remember(self.visualizers)

    def read(self, component):
        points = [helve.SplinePoint((x, 3, 0)) for x in range(3)]
        made = helve.Component(np.ones(9), points if component == 2 else np.identity(3) * 4)
        return self.components.setdefault(component, made)

    def draw(self, visit):
        for index, point in enumerate(visit.items[:4]):
            visit.set_proxy(self.type, index)
            visit.draw_point(point, 10)
        self.callback(visit)

    def remember(self, value):
        if isinstance(value, list | tuple):
            for item in value[:3]:
                self.remember(item)
        elif hasattr(value, "c_name"):
            self.objects[value.c_name] = [*self.objects.get(value.c_name, [])[-2:], value]

    def callback(self, *given):
        self.remember(given)
        if self.depth < 3:
            for _ in range(self.random.randrange(3)):
                self.step(next((g.c_name for g in given if isinstance(g, helve.Visit)), None))
        if self.random.random() < 0.02:
            raise ValueError
        return True

    def value(self, type_, depth):
        choose, declaration = self.random.choice, DECLARATIONS.get(type_, {})
        if type_ in self.objects and self.random.random() < 0.8:
            return choose(self.objects[type_][-1:] * 3 + self.objects[type_])
        if type_ in ("double", "float"):
            return choose(NUMBERS)
        if type_ == "helve_mat4" and self.random.random() < 0.8:
            return np.identity(4)
        if type_ in VECTORS:
            return np.array([choose(NUMBERS) for _ in range(VECTORS[type_])], float)
        if type_ == "helve_cap":
            return choose([self.callback, helve.cube_cap, None])
        if type_ == "helve_visualizer" and self.random.random() < 0.5:
            return choose(STOCK)()
        if "values" in declaration and self.random.random() < 0.9:
            return choose(declaration["values"])["value"]
        if declaration.get("kind") == "struct" and issubclass(
            CLASSES.get(type_, int), helve.Struct
        ):
            return CLASSES[type_](**self.fields(type_, depth + 1))
        return choose(INTEGERS)

    def fields(self, type_, depth):
        members = codec_of(type_).visible if depth < 3 else []
        chosen = self.random.sample(members, min(len(members), self.random.randrange(5)))
        return {member.key: self.member(member.spec, depth) for member in chosen}

    def member(self, spec, depth=0):
        role, type_, pointer = spec["role"], spec["type"], spec.get("pointer", {})
        if role == "string":
            return self.random.choice(["1", "2", "", "é" * 99])
        if role == "callback":
            return self.callback
        if type_ == "void":
            return self.variables.setdefault(size := self.random.choice([1, 3, 20]), np.ones(size))
        length = spec.get("array") or pointer.get("length")
        if length:
            count = length[0] if isinstance(length[0], int) else 1
            count *= 1 if isinstance(length[-1], int) else self.random.randrange(5)
            value = [self.value(type_, depth) for _ in range(count)]
        else:
            value = self.value(type_, depth)
        if role != "variable":
            return value
        return helve.ref(self.variables.setdefault((type_, str(length)), [value]), 0)

    def step(self, receiver=None):
        def suits(function):
            return not receiver or [p["type"] for p in function["parameters"][:1]] == [receiver]

        function = self.random.choice([*filter(suits, FUNCTIONS)] if receiver else FUNCTIONS)
        self.depth += 1
        with contextlib.suppress(*REFUSALS):
            self.call(function)
            self.successes += 1
        self.depth -= 1

    def call(self, function):
        name, specs = function["name"], {p["key"]: p for p in function["parameters"]}
        first = function["parameters"][0]["type"] if specs else ""
        if name.endswith("_create"):
            target = CLASSES[function["result"]["type"]]
        elif hasattr(helve, name.removeprefix("helve_")):
            target = getattr(helve, name.removeprefix("helve_"))
        else:
            method = name.removeprefix(f"{first}_").removeprefix("helve_")
            target = getattr(self.value(first, 0), "close" if method == "destroy" else method)
        arguments, options = [], {}
        for key, parameter in inspect.signature(target).parameters.items():
            if parameter.kind == parameter.VAR_KEYWORD:
                options = self.fields(function["parameters"][-1]["type"], 0)
            elif key in specs and parameter.kind != parameter.KEYWORD_ONLY:
                arguments.append(self.member(specs[key]))
        result = target(*arguments, **options)
        self.remember(result)
        if isinstance(result, helve.Handle):
            for _ in range(4):
                self.step("helve_handle")

    def frame(self, seed):
        """The same seed shows much the same handles, so that drags go on."""
        between, self.random = self.random, random.Random(seed)
        with contextlib.suppress(*REFUSALS), self.host.ctx.begin(self.host.view):
            for show in (
                lambda: self.visualizers.gizmo("gizmo", []),
                lambda: self.visualizers.submit(1, "1", True),
                lambda: self.visualizers.submit(2, "2", True),
            ):
                with contextlib.suppress(*REFUSALS):
                    show()
            for _ in range(12):
                self.step(self.random.choice([None, "helve_context"]))
        self.random = between
        self.remember([self.host.ctx.get_draw_data(0), *self.host.ctx.events()][-3:])

    def gesture(self):
        ctx, seed = self.host.ctx, self.random.random()
        self.frame(seed)
        parts = ctx.list_parts(0)
        x, y = self.random.choice(parts).pointer_px if parts else (0, 0)
        for feed in (
            lambda: ctx.feed_press(x, y, 1),
            lambda: ctx.feed_move(x + 30, y - 20),
            lambda: ctx.feed_release(x + 40, y, 1),
        ):
            with contextlib.suppress(*REFUSALS):
                feed()
            self.frame(seed)
            for _ in range(6):
                self.step()


@pytest.mark.parametrize("seed", range(int(os.environ.get("HELVE_STORMS", "12"))))
def test_every_failure_is_an_exception(host, seed):
    storm = Storm(host, seed)
    for _ in range(4):
        with contextlib.suppress(*REFUSALS):
            storm.gesture()
    storm.depth = math.inf
    with contextlib.suppress(*REFUSALS):
        host.ctx.close()
    assert storm.successes > 20
    with pytest.raises(helve.Error, match="closed"):
        host.ctx.needs_redraw()
