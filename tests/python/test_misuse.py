"""A mistake is an exception, after which the context still works."""

import copy
import gc
import threading
import weakref

import numpy as np
import pytest

import helve

X = (1, 0, 0)
ORIGIN = (0, 0, 0)


@pytest.fixture
def ctx(host):
    yield host.ctx
    position = np.zeros(3)
    host.show(lambda ctx: ctx.slider("afterwards", X, position))
    host.drag((0, 0), (2, 0))
    assert position[0] == pytest.approx(2)


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda c: c.radius("a", ORIGIN, 2.0), TypeError, "helve.ref"),
        (lambda c: c.slider("a", X, np.zeros(3, int)), TypeError, "array of floats"),
        (lambda c: c.slider("a", X, np.broadcast_to(0.0, 3)), TypeError, "writable"),
        (lambda c: c.slider("a", X, np.zeros(2)), ValueError, "position: expected 3 numbers"),
        (lambda c: c.slider("a", X, np.zeros(3), size=3), TypeError, "no option 'size'"),
        (lambda c: c.slider("a", ORIGIN, np.zeros(3)), helve.Error, "direction is zero"),
        (lambda c: c.slider(-1, X, np.zeros(3)), ValueError, "id: -1 is not from 0"),
        (lambda c: c.draw_lines(np.zeros((3, 3))), ValueError, "multiple of 2"),
        (lambda c: c.draw_polyline(np.zeros((3, 2)), False), ValueError, "rows of 3"),
        (lambda c: c.draw_bezier(np.zeros((3, 3))), ValueError, "expected 4 items"),
        (lambda c: c.add_mesh(positions=np.eye(3), normals=X), ValueError, "expected 9 items"),
        (lambda c: c.add_mesh(positions=np.eye(3), indices=[0, 1, 3]), helve.Error, "ind"),
        (
            lambda c: helve.draw_data_has_shapes(
                None, helve.TextData(atlas_width=2, atlas_height=2)
            ),
            ValueError,
            "atlas: expected 4",
        ),
        (lambda c: c.add_mesh(positions=np.zeros((9, 4))), ValueError, "rows of 3"),
        (lambda c: c.add_mesh(positions=np.eye(3), indices=[0, 1, 2**32]), ValueError, "not from"),
        (lambda c: c.gizmo_matrix("a", np.eye(4).reshape(2, 8)), ValueError, "4 x 4"),
        (lambda c: c.free_rotate("a", ORIGIN, np.eye(2)), ValueError, "4 numbers, not a shape"),
        (lambda c: setattr(helve.audio_visualizer(), "click", print), AttributeError, "click"),
        (lambda c: c.set_layer(7), ValueError, "Layer"),
        (lambda c: c.draw_label(ORIGIN, None), TypeError, "expected a string"),
        (lambda c: c.begin(helve.View()), helve.Error, "inside another"),
        (lambda c: c.run_tools(helve.TOPIC_GIZMO), ValueError, "itself"),
        (lambda c: c.update_tracked(0, 1.0), helve.Error, "control of your own"),
        (lambda c: c.begin_handle("a").drag_distance(ORIGIN, X), IndexError, "no such number"),
        (lambda c: [c.push() for _ in range(100)], helve.Error, "64 deep"),
        (lambda c: setattr(c.style, "line_width", 3), AttributeError, "no field"),
        (lambda c: c.style.axis_colors.fill(0), ValueError, "read-only"),
        (lambda c: helve.mat4_column(np.eye(4), 4), IndexError, "columns"),
        (lambda c: helve.Event(), TypeError, "Only helve"),
        (copy.copy, TypeError, "cannot be copied"),
    ],
)
def test_a_mistake_in_a_frame(host, ctx, mistake, kind, words):
    with pytest.raises(kind, match=words):
        host.show(mistake)


@pytest.mark.parametrize("error", [KeyError(), KeyboardInterrupt()])
def test_an_exception_in_a_callback_reaches_the_caller(host, ctx, error):
    def cap(ctx, args):
        ctx.push()
        raise error

    with pytest.raises(type(error)) as raised:
        host.show(lambda ctx: ctx.button("a", ORIGIN, cap=cap))
    assert raised.value is error


@pytest.mark.parametrize("released", [False, True])
def test_frames_that_raise_lose_no_edit(host, ctx, released):
    """The one that raises first either misses the handle, or has just finished its drag."""
    position = np.zeros(3)
    history = helve.History(ctx, store=lambda ctx, value: ctx.store(value, position))

    def show(ctx):
        ctx.slider("a", (1, 0, 0), position)

    def fail(ctx):
        if released:
            show(ctx)
        raise KeyError

    host.show(show)
    host.press(0, 0)
    host.move(3, 0)
    if released:
        ctx.feed_release(*host.at, helve.Buttons.PRIMARY)
    for _ in range(3):
        with pytest.raises(KeyError):
            host.show(fail)
    host.show(show)
    for event in host.events:
        history.record_event(event)
    assert [event.cancelled for event in host.finished()] == [not released]
    assert position == pytest.approx([3 * released, 0, 0])
    assert history.undo() == released
    assert position.tolist() == [0, 0, 0]


def test_a_host_that_reads_no_events_is_kept_none(host, ctx):
    position = np.zeros(3)
    for feed, x in [(ctx.feed_move, 400), (ctx.feed_press, 400), (ctx.feed_release, 475)]:
        feed(x, 250, *[helve.Buttons.PRIMARY] * (feed != ctx.feed_move))
        for _ in range(4):
            with ctx.begin(host.view):
                ctx.slider("a", (1, 0, 0), position)
    assert position == pytest.approx([3, 0, 0])
    assert ctx.next_event() is None


def test_a_callback_cannot_close_what_is_running(host, ctx):
    with ctx.begin(host.view) as view:
        for close in (view.close, ctx.close, lambda: ctx.begin(host.view)):
            with pytest.raises(helve.Error, match="callback"), ctx.push_id(id(close)):
                ctx.button("a", ORIGIN, cap=lambda *_, close=close: close())


def test_a_query_cannot_change_the_context(host, ctx):
    ctx.snap_to_features(lambda *_: ctx.remove_view(0))
    host.show(lambda ctx: ctx.slider("a", X, np.zeros(3)))
    with pytest.raises(helve.Error, match="This kind of callback"):
        host.drag((0, 0), (2, 0))
    ctx.snap_to_features(None)
    host.release()


def test_a_callback_cannot_change_the_history_that_called_it(ctx):
    history = helve.History(ctx, restore=lambda *_: history.clear())
    with history.transaction():
        history.record_change(1, 1.0, 2.0)
    with pytest.raises(helve.Error, match="History that called it"):
        history.undo()


def test_what_was_lent_is_refused_once_it_is_gone(host, ctx):
    kept = []
    ctx.add_tool("a", helve.TOPIC_GIZMO, lambda _, pose: kept.append(pose))
    host.show(lambda ctx: (ctx.gizmo_trs("a", helve.Trs()), kept.append(ctx.begin_handle("b"))))
    region = ctx.make_region(0, [(0, 0), (800, 500)], through=True)
    assert region.touches([ORIGIN])
    ctx.remove_view(0)
    for use in (lambda: kept[0].modes, lambda: kept[1].usable, lambda: region.touches([ORIGIN])):
        with pytest.raises(helve.Error, match="no longer valid"):
            use()


def test_closing_a_context_closes_all_that_it_has_but_draw_data(host):
    host.show(lambda ctx: ctx.draw_line(ORIGIN, X))
    ctx, data = host.ctx, host.ctx.get_draw_data(0)
    style, history = ctx.style, helve.History(ctx, store=print)
    view = ctx.begin(host.view)
    ctx.close()
    view.close()
    history.close()
    for use in (
        ctx.needs_redraw,
        ctx.push,
        history.undo,
        lambda: style.dash_px,
        lambda: helve.History(ctx),
    ):
        with pytest.raises(helve.Error, match="closed"):
            use()
    assert len(helve.Flattener().flatten(data).indices) > 0


def test_a_context_closes_even_if_a_callback_raises_meanwhile(host):
    visualizers = helve.Visualizers(
        host.ctx, helve.VisualizerHost(read=lambda _: helve.Component())
    )
    visualizers.add("type", helve.Visualizer(end_editing=lambda _: 1 / 0))
    host.show(lambda _: visualizers.submit(1, "type", True))
    with pytest.raises(ZeroDivisionError):
        host.ctx.close()
    with pytest.raises(helve.Error, match="closed"):
        host.ctx.needs_redraw()


def test_objects_of_two_contexts_do_not_mix(host, ctx):
    host.settle()
    region = ctx.make_region(0, [(0, 0), (9, 9)], through=True)
    with helve.Context() as other, pytest.raises(ValueError, match="another context"):
        helve.Visualizers(other, helve.VisualizerHost(read=print)).select_region(region)


def test_a_context_that_is_dropped_is_freed_with_its_callbacks():
    ctx = helve.Context()
    ctx.add_tool("a", helve.TOPIC_VIEW, lambda *_, ctx=ctx: None)
    helve.History(ctx, store=print)
    watch = weakref.ref(ctx)
    del ctx
    gc.collect()
    assert watch() is None


def test_threads_take_turns_on_one_context(host, ctx):
    def draw():
        for _ in range(100):
            ctx.draw_points(np.zeros((100, 3)), 4)

    with ctx.begin(host.view):
        threads = [threading.Thread(target=draw) for _ in range(3)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    assert len(ctx.get_draw_data(0).layers[helve.Layer.FOREGROUND].points) == 30000
