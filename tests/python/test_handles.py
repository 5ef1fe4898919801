"""Handles on each kind of variable, custom handles, drawing and undo."""

import array
import gc
from collections import namedtuple
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

import helve

X = (1, 0, 0)
ORIGIN = (0, 0, 0)


@pytest.mark.parametrize(
    "position", [np.zeros(3), np.zeros(3, "f4"), np.zeros((3, 5))[:, 2], [0, 0, 0]]
)
def test_a_slider_edits_an_array_or_a_list_in_place(host, position):
    host.show(lambda ctx: ctx.slider("a", X, position))
    host.drag((0, 0), (3, 1))
    assert position == approx([3, 0, 0])


@pytest.mark.parametrize(
    "place",
    [helve.ref(SimpleNamespace(a=2), "a"), helve.ref({"a": 2.0}, "a"), helve.ref([0, 2.0], 1)],
)
def test_a_float_is_edited_through_a_ref_within_its_limit(host, place):
    limits = helve.Limits(distance=helve.at_most(4.5))
    host.show(lambda ctx: ctx.distance_slider("a", ORIGIN, X, place, limits=limits))
    host.drag((2, 0), (7, 0))
    assert place.get() == 4.5
    assert type(place.get()) is float


def test_a_matrix_is_indexed_by_row_and_column(host):
    matrix = np.identity(4, "f4")
    host.show(lambda ctx: ctx.gizmo_matrix("a", matrix))
    host.drag((2.4, 0), (6.4, 0))
    assert matrix[:3, 3] == approx([4, 0, 0])
    assert helve.transform_point(matrix, (1, 1, 1)) == approx((matrix @ np.ones(4))[:3])


QUARTER_ABOUT_X = np.array([[1.0, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


@pytest.mark.parametrize(
    "arrange",
    [np.array, np.asfortranarray, lambda m: m.repeat(2, 0)[::2], lambda m: np.stack([m, m])[1:]],
)
def test_a_matrix_means_the_same_however_it_lies_in_memory(host, arrange):
    matrix = arrange(QUARTER_ABOUT_X)
    assert helve.transform_point(matrix, (0, 1, 0)).tolist() == [0, 0, 1]
    host.show(lambda ctx: ctx.gizmo_matrix("a", matrix))
    host.drag((2.4, 0), (6.4, 0))
    assert matrix.squeeze() @ (0, 1, 0, 1) == approx([4, 0, 1, 1])


@pytest.mark.parametrize("vector", [array.array("f", ORIGIN), namedtuple("P", "x y z")(*ORIGIN)])
def test_an_attribute_keeps_its_type_and_a_limit_may_be_an_array(host, vector):
    owner, limits = SimpleNamespace(a=vector), helve.Limits(distance=np.array([0, 2.0]))
    host.show(lambda ctx: ctx.slider("a", X, helve.ref(owner, "a"), limits=limits))
    host.drag((0, 0), (3, 0))
    assert (type(owner.a), list(owner.a)) == (type(vector), [2, 0, 0])


def test_a_value_is_not_stored_into_half_as_many_numbers(host):
    turn = helve.quat_identity()
    host.show(lambda ctx: ctx.free_rotate("a", ORIGIN, turn))
    host.drag((0, 0), (1, 0))
    with pytest.raises(ValueError, match="has 4 numbers, not 2"):
        host.ctx.store(helve.event_after(host.finished()[0]), np.zeros(2))


def test_the_gizmo_moves_rows_of_one_array_and_cancels_them_bit_for_bit(host):
    points = np.array([[-0.1, 0, 0], [0.1, 0, 0]], "f4")
    start = points.copy()
    host.show(
        lambda ctx: ctx.gizmo(
            "a", [helve.Target(id=i + 1, translation=p) for i, p in enumerate(points)]
        )
    )
    host.press(2.4, 0)
    host.move(5.4, 0)
    assert points[:, 0] == approx([2.9, 3.1])
    host.cancel()
    assert points.tobytes() == start.tobytes()


def test_a_drag_goes_on_while_the_host_clamps_a_row_that_it_indexes_anew(host):
    points = np.zeros((2, 3))

    def scene(ctx):
        ctx.slider("a", X, points[1])
        points[1, 0] = round(points[1, 0])
        gc.collect(0)

    host.show(scene)
    host.press(0, 0)
    for x in (1.3, 2.2, 3.4):
        host.move(x, 0)
    host.release()
    assert points[1, 0] == 3
    assert not host.finished()[0].cancelled


def test_another_object_in_mid_drag_is_not_written_even_if_the_first_is_freed(host):
    selected = [np.zeros(3)]
    host.show(lambda ctx: ctx.slider("a", X, selected[0]))
    host.press(0, 0)
    host.move(1, 0)
    selected.clear()
    selected.append(np.full(3, 5.0))
    host.move(2, 0)
    assert selected[0].tolist() == [5, 5, 5]
    assert host.finished()[0].must_restore


def test_a_custom_handle_drags_one_number_of_its_value(host):
    arc = helve.ArcValue(angle_deg=10, radius=2)
    starts = []

    def scene(ctx):
        with ctx.begin_handle("a", helve.HandleSetup(value=arc, name="Widen"), step=0.5) as handle:
            if handle.is_dragged(0):
                starts.append(handle.start.tolist())
                handle.drag_distance(ORIGIN, X, index=1)
            handle.draw_cap(0, helve.cube_cap, (arc.radius, 0, 0), helve.quat_identity(), 12)
            assert handle.options.step == 0.5

    host.show(scene)
    host.drag((2, 0), (3.6, 0))
    assert arc == helve.ArcValue(10, 3.5)
    assert starts[-1] == [10, 2]
    assert host.finished()[0].name == "Widen"


def test_a_control_applies_a_motion_and_its_events_carry_the_result(host):
    light = SimpleNamespace(height=1.0)
    memories = []

    def scene(ctx):
        with ctx.begin_control("a"):
            value = helve.ref(light, "height")
            if motion := ctx.drag(origin=(0, light.height, 0), axes=[(0, 1, 0)], value=value):
                light.height += motion.amount[0]
                memories.append(ctx.get_gesture_memory())
            ctx.draw_point((0, light.height, 0), 10)

    host.show(scene)
    host.press(0, 1)
    host.move(0, 2)
    host.move(0, 4)
    host.release()
    assert light.height == approx(4)
    assert np.frombuffer(host.finished()[0].after) == approx([4])
    assert memories[0] is memories[-1] is not None


def test_a_control_tracks_values_of_its_own(host):
    value = np.zeros(2)

    def scene(ctx):
        with ctx.begin_control("a") as control:
            if control.status & helve.Status.BEGAN:
                ctx.track(7, value)
            if (motion := ctx.drag(axes=[X])) and ctx.confirm_tracked(0, 7, value):
                value[:] = motion.amount[0]
                ctx.update_tracked(0, value)
            ctx.draw_point(ORIGIN, 10)

    host.show(scene)
    host.drag((0, 0), (2, 0))
    assert np.frombuffer(host.finished()[0].after) == approx([2, 2])


def test_the_history_undoes_a_drag_and_a_transaction_that_raises(host):
    position = np.zeros(3)
    history = helve.History(host.ctx, store=lambda ctx, value: ctx.store(value, position))
    host.show(lambda ctx: ctx.slider("a", X, position))
    host.drag((0, 0), (3, 0))
    for event in host.events:
        history.record_event(event)
    with pytest.raises(KeyError), history.transaction("Lift"):
        history.record_change(1, position, (3, 9, 0))
        position[1] = 9
        raise KeyError
    assert position == approx([3, 0, 0])
    assert history.get_undo_name(0) == "Move"
    assert history.undo()
    assert position.tolist() == [0, 0, 0]


def test_a_list_of_one_number_is_a_variable(host):
    distance = [2.0]
    host.show(lambda ctx: ctx.distance_slider("a", ORIGIN, X, distance))
    host.drag((2, 0), (3, 0))
    assert distance == approx([3])


def test_a_click_on_a_curve_inserts_a_key_into_the_list(host):
    keys = [helve.Key(0, 0.5), helve.Key(1, 0.5)]
    host.show(lambda ctx: ctx.curve("a", ORIGIN, (8, 4), keys))
    host.drag((4, 2), (4, 2))
    assert [key.time for key in keys] == approx([0, 0.5, 1])
    assert len(host.ctx.store_keys(helve.event_before(host.finished()[0]))) == 2


def test_a_key_is_dragged_while_the_host_rounds_it(host):
    keys = [helve.Key(0, 0.5), helve.Key(1, 0.5)]

    def scene(ctx):
        ctx.curve("a", ORIGIN, (8, 4), keys)
        keys[1].value = round(keys[1].value, 1)

    host.show(scene)
    host.press(8, 2)
    for y in (2.5, 2.9, 3.3):
        host.move(8, y)
    host.release()
    assert keys[1].value == 0.8
    assert not host.finished()[0].cancelled


def test_callbacks_snap_reword_and_extend_the_gizmo(host):
    box, poses = helve.Trs(), []
    host.ctx.snap_to_features(lambda query, features: features.offer_point((4.1, 0, 0)))
    host.ctx.settings.reword_readout = lambda query, text: "é" * 1000
    host.ctx.add_tool("a", helve.TOPIC_GIZMO, lambda ctx, pose: poses.append(pose.pivot_world))
    gc.collect()
    host.show(lambda ctx: ctx.gizmo_trs("box", box))
    host.press(0, 0)
    host.move(4, 0)
    assert box.translation.tolist() == poses[-1].tolist() == [4.1, 0, 0]
    assert set(host.ctx.format_readout()) == {"é"}


def test_draw_data_comes_as_arrays_and_flattens(host):
    host.show(lambda ctx: ctx.draw_lines([[(0, 0, 0), (4, 0, 0)], [(0, 0, 0), (0, 4, 0)]]))
    data = host.ctx.get_draw_data(0)
    ends = data.layers[helve.Layer.FOREGROUND].lines.to + data.origin
    assert ends.tolist() == [[4, 0, 0], [0, 4, 0]]
    with helve.Flattener() as flattener:
        flat = flattener.flatten(data)
    assert flat.vertices.position_px[flat.indices, 0].max() == approx(500, abs=3)


def test_a_plan_is_whole_after_its_draw_data_is_gone(host):
    host.show(lambda ctx: ctx.draw_line(ORIGIN, (4, 0, 0)))
    with helve.Planner() as planner:
        planner.make(host.ctx.get_draw_data(0), None, helve.PlanTarget(width=800, height=500))
        host.ctx.close()
        litter = [np.full(size, 255, np.uint8) for size in range(100, 20000, 16)]
        plan = planner.get_plan()
    uploaded = b"".join(upload.bytes for upload in plan.buffers[helve.PlanBufferName.FRAME].uploads)
    assert litter and np.array([0, 0, -10, 4, 0, -10], "f4").tobytes() in uploaded
    assert plan.area.x <= 400 < 500 <= plan.area.x + plan.area.width
    assert plan.passes.draw_count.sum() == len(plan.draws) == len(plan.constants) > 0
    shader = helve.pipeline_get(plan.draws[0].pipeline).shader
    assert b"@vertex" in helve.shader_get_wgsl(shader, helve.ShaderStage.VERTEX).bytes


def test_outputs_are_results():
    assert helve.mat4_invert(np.zeros((4, 4))) is None
    assert helve.mat4_invert(np.diag([2.0, 2, 2, 1])) == approx(np.diag([0.5, 0.5, 0.5, 1]))
    assert helve.expression_evaluate("1 m + 20 cm", helve.Quantity.LENGTH, 1)[1] == approx(1.2)
    with pytest.raises(helve.Error, match="viewport"):
        helve.camera_from_view(helve.View())
