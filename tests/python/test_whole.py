"""Nothing of the library is missing, and the values are those of C."""

import ctypes
import os
import re
import sys
from pathlib import Path

import numpy as np
import pytest

import helve
from helve import _calls, _members

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bindings"))

import model  # noqa: E402

API = model.Api()


@pytest.mark.parametrize("function", API.of_kind("function"), ids=lambda f: f["name"])
def test_every_function_has_a_symbol_and_a_python_name(function):
    name, receiver = function["name"], API.receiver(function)
    assert _calls.function_of(name).native
    owner = getattr(helve, model.pascal(receiver)) if receiver else helve
    if name.endswith("_create"):
        assert owner.__init__ is not helve._objects.Object.__init__
    elif name.endswith("_destroy"):
        assert owner.close
    elif name not in model.ABSORBED:
        assert callable(getattr(owner, API.method_name(function)))


def test_every_layout_is_that_of_c():
    for struct in API.of_kind("struct", "union"):
        codec = _members.codec_of(struct["name"])
        assert ctypes.sizeof(codec.ctype) == struct["size"]["64"], struct["name"]
        if isinstance(codec, _members.Record):
            offsets = [field["offset"]["64"] for field in struct["fields"]]
            assert [getattr(codec.ctype, f["name"]).offset for f in struct["fields"]] == offsets
            assert not codec.is_plain or codec.dtype.itemsize == struct["size"]["64"]


def test_a_recording_gives_the_values_of_c_bit_for_bit():
    folder = Path(os.environ["HELVE_RECORDED"])
    box, cone = helve.Trs(), helve.ConeValue(15, 30, 1.5)
    reach, turn = np.array([0.75]), helve.quat_identity()
    with helve.Context() as ctx:
        replay = helve.Replay(ctx, (folder / "recording").read_bytes())
        while view := replay.next_frame():
            with ctx.begin(view):
                ctx.gizmo_trs("box", box, modes=helve.Modes.ALL)
                ctx.radius("range", (-4, 0, 1), reach)
                ctx.cone("cone", (3, 2, -2), (0, -1, 0), cone)
                ctx.free_rotate("turn", (-1, 3, 0), turn)
    values = np.hstack([*vars(box).values(), reach, *vars(cone).values(), turn])
    assert values.tobytes() == (folder / "values").read_bytes()


def test_the_manual_runs():
    manual = (ROOT / "bindings/python/README.md").read_text("utf-8")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert names["position"] == pytest.approx([4, 0, 0])
