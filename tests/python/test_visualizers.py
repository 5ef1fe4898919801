import gc

import numpy as np
import pytest
from pytest import approx

import helve

POINT = helve.ProxyType("point", selectable=True, payload_size=8)


def draw(visit):
    for index, point in enumerate(visit.items):
        visit.set_proxy(POINT, index, 10.0 * index)
        visit.draw_point(point, 10)


def locate(visit, proxy, position):
    position[:] = visit.items[proxy.index]
    return True


def transform(visit, drag):
    for proxy in visit.selection:
        visit.items[proxy.index] += drag.total.translation


def host_one(host, component, visualizer, changes=None, **callbacks):
    def write(_, written):
        component.value, component.items = written.value, written.items

    reader = helve.VisualizerHost(read=lambda _: component, write=write, **callbacks)
    visualizers = helve.Visualizers(host.ctx, reader)
    visualizers.add("type", visualizer, changes)
    del reader, visualizer, changes
    gc.collect()
    host.show(lambda _: (visualizers.gizmo("gizmo", []), visualizers.submit(1, "type", True)))
    return visualizers


def route(host, **callbacks):
    component = helve.Component(items=np.array([[0, 0, 0], [5, 0, 0]], "f4"))
    visualizer = helve.Visualizer(item_size=12, draw=draw, locate=locate, transform=transform)
    return component, host_one(host, component, visualizer, **callbacks)


def test_a_drag_moves_a_point_and_notices_show_both_states(host):
    notices = []
    component, visualizers = route(host, on_notice=notices.append)
    host.drag((5, 0), (5, 3))
    assert component.items == approx(np.array([[0, 0, 0], [5, 3, 0]]))
    assert component.items.dtype == np.float32
    assert (notices[-1].before.items[1, 1], notices[-1].after.items[1, 1]) == approx((0, 3))
    assert np.frombuffer(helve.proxy_cast(visualizers.get_active(), POINT)) == [10]


def test_a_command_inserts_and_removes_items(host):
    component, visualizers = route(host)

    def command(visit):
        visit.items[1] = (6, 0, 0)
        visit.insert_items(1, 1000)[:] = (1, 2, 3)
        visit.remove_items(0)

    assert visualizers.visit(1, command)
    assert component.items.tolist() == [[1, 2, 3]] * 1000 + [[6, 0, 0]]


def test_a_command_that_raises_changes_nothing(host):
    component, visualizers = route(host)

    def command(visit):
        visit.items[:] = 9
        raise KeyError

    with pytest.raises(KeyError):
        visualizers.visit(1, command)
    assert component.items.tolist() == [[0, 0, 0], [5, 0, 0]]


def test_a_handle_on_a_visits_value_is_a_whole_edit(host):
    component = helve.Component(value=helve.AudioValue(1, 2))

    def show(visit):
        visit.ctx.distance_slider("a", (0, 0, 0), (1, 0, 0), helve.ref(visit.value, "outer_radius"))

    host_one(host, component, helve.Visualizer(draw=show))
    host.drag((2, 0), (5, 0))
    assert (component.value.inner_radius, component.value.outer_radius) == approx((1, 5))


def test_the_stock_spline_edits_a_list_of_structs(host):
    points = [helve.SplinePoint((x, 0, 0)) for x in (0, 4)]
    component = helve.Component(helve.Spline(), points)
    visualizers = host_one(host, component, helve.spline_visualizer())
    assert visualizers.visit(1, lambda visit: visit.spline_split(0, 0.5))
    assert [point.position[0] for point in component.items] == approx([0, 2, 4])


def test_a_changed_stock_visualizer_keeps_its_handles(host):
    component = helve.Component(helve.BoxValue(size=(4, 4, 4)))
    stock = helve.box_collider_visualizer()

    def show(visit):
        stock.draw(visit)
        visit.set_proxy(POINT)
        visit.draw_point((0, 6, 0), 10)

    def click(visit, _):
        visit.value = helve.BoxValue(size=(1, 2, 3))
        return True

    host_one(host, component, stock, helve.Visualizer(draw=show, click=click))
    host.drag((2, 0), (4, 0))
    assert component.value.size == approx([6, 4, 4])
    host.drag((0, 6), (0, 6))
    assert component.value.size.tolist() == [1, 2, 3]


def test_a_stock_visualizer_gets_only_components_of_its_own_sizes(host):
    _, visualizers = route(host)
    spline = helve.spline_visualizer()
    with pytest.raises(ValueError, match="not 12"):
        visualizers.add("type", spline, helve.Visualizer(item_size=12))
    with pytest.raises(TypeError, match="stock visualizer's value"):
        visualizers.visit(1, spline.draw)


def test_a_stock_visualizer_refuses_numbers_that_are_no_doubles(host):
    with pytest.raises(TypeError, match="not int64"):
        host_one(host, helve.Component(np.array([1, 2], "i8")), helve.audio_visualizer())


def test_items_without_an_item_size_are_reported(host):
    with pytest.raises(ValueError, match="item_size"):
        host_one(host, helve.Component(items=np.zeros((1, 3))), helve.Visualizer(draw=draw))


@pytest.mark.parametrize("locate", [None, lambda *_: True])
def test_an_empty_spline_bears_a_sub_object_of_the_hosts(host, locate):
    own = helve.ProxyType("own", selectable=True, array=helve.NO_ARRAY)
    component, changes = helve.Component(helve.Spline()), helve.Visualizer(locate=locate)
    visualizers = host_one(host, component, helve.spline_visualizer(), changes)
    visualizers.visit(1, lambda visit: visit.set_selected(own, 0, True))
    host.settle()
    assert (visualizers.get_active() is None) == (locate is None)


def test_items_can_be_assigned_to(host):
    component, visualizers = route(host)

    def lift(visit):
        visit.items += (0, 1, 0)

    visualizers.visit(1, lift)
    assert component.items.tolist() == [[0, 1, 0], [5, 1, 0]]


def test_a_locate_that_does_not_answer_is_reported(host):
    visualizer = helve.Visualizer(item_size=24, draw=draw, locate=lambda *_: None)
    host_one(host, helve.Component(items=np.zeros((1, 3))), visualizer)
    with pytest.raises(TypeError, match="return True or False"):
        host.drag((0, 0), (0, 0))


def test_items_of_the_wrong_size_are_refused(host):
    with pytest.raises(ValueError, match="an item has 24 bytes"):
        host_one(host, helve.Component(helve.Spline(), np.zeros((9, 3))), helve.spline_visualizer())


def test_a_visit_is_of_no_use_later_nor_as_a_spline(host):
    _, visualizers = route(host)
    visits = []
    visualizers.visit(1, visits.append)
    for use in (lambda v: v.items, lambda v: v.component, lambda v: v.insert_items(0)):
        with pytest.raises(helve.Error, match="no longer valid"):
            use(visits[0])
    with pytest.raises(TypeError, match="no spline"):
        visualizers.visit(1, lambda visit: visit.spline_split(0, 0.5))
