// Stock and custom visualizers on plain objects.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Context, History, ProxyType, Visualizers, pointLightVisualizer, ref, splineVisualizer, transformPoint } from "helve";

import { Host, moved } from "./host.js";
import { assertNear } from "./near.js";

function setUp(visualizer, component, more = {}) {
  const helve = new Context();
  const visualizers = new Visualizers(helve, { read: (id) => (id === "it" ? component : null), ...more }).add("kind", visualizer);
  const host = new Host(() => {
    visualizers.gizmo("gizmo", []);
    visualizers.submit("it", "kind", true);
  }, helve);
  host.history = new History(helve, { store: (value) => visualizers.store(value) });
  return { host, visualizers };
}

const POST = new ProxyType({ name: "post", selectable: true });

const FENCE = {
  shape: { height: "number", painted: "boolean", posts: [{ at: "vec3", id: "id" }] },
  draw(visit) {
    const { helve, value } = visit;
    helve.distanceSlider("height", [-3, 0, 0], [0, 1, 0], ref(value, "height"));
    value.posts.forEach(({ at }, i) => {
      visit.setProxy(POST, i, [10 * i]);
      visit.drawPoint(at, 10);
    });
  },
  locate: (visit, { index }) => visit.value.posts[index]?.at,
  transform(visit, { total }) {
    for (const { index } of visit.selection) {
      visit.value.posts[index].at = transformPoint(total.matrix, visit.value.posts[index].at);
    }
  },
  key(visit, key) {
    if (key === "insert") {
      visit.insert("posts", 0, { at: [-1, -1, 0] });
    } else if (key === "p".codePointAt(0)) {
      visit.value.posts.push({ at: [3, 1, 0] });
    }
    return true;
  },
};

const fence = () => ({ name: "east", height: 1, posts: [{ at: [0, 0, 0], id: 1 }, { at: [2, 0, 0], id: 2 }] });

test("a stock light's range is edited in its object's place, and nothing else is written", () => {
  const light = { range: 1, color: 0xff8000, world: moved(1, 0, 0) };
  const notices = [];
  const { host } = setUp(pointLightVisualizer(), light, { onNotice: (notice) => notices.push(notice) });
  host.drag([2, 0], [2.5, 0]).release();
  assert.deepEqual(light, { range: 1.5, color: 0xff8000, world: moved(1, 0, 0) });
  assert.deepEqual(notices.map(({ type, property }) => [type, property]), [["willChange", null], ["changed", "range"], ["changed", "range"], ["finished", null]]);
  assert.deepEqual([notices.at(-1).before.range, notices.at(-1).after.range], [1, 1.5]);
  host.history.undo();
  assert.equal(light.range, 1);
});

test("a stock spline's point is dragged, split off and deleted, and each is undone", () => {
  const path = { straight: true, points: [[0, 0, 0], [2, 0, 0], [2, 1, 0]].map((position) => ({ position })) };
  const xy = () => path.points.flatMap(({ position }) => position.slice(0, 2));
  const { host, visualizers } = setUp(splineVisualizer(), path);
  host.drag([0, 0], [0, -1]).release();
  assertNear(xy(), [0, -1, 2, 0, 2, 1]);
  assert.deepEqual(visualizers.selection.map(({ type, index }) => [type.name, index]), [["point", 0]]);
  assert.ok(visualizers.visit("it", (visit) => visit.splineSplit(1, 0.5)));
  host.update();
  assertNear(xy(), [0, -1, 2, 0, 2, 0.5, 2, 1]);
  assert.ok(visualizers.feedKey("delete"));
  host.update();
  assert.equal(path.points.length, 3);
  assert.deepEqual([1, 2, 3, 4].map(() => host.history.undo()), [true, true, true, false]);
  assertNear(xy(), [0, 0, 2, 0, 2, 1]);
});

test("a custom visualizer has handles, sub-objects that the gizmo moves, and arrays that grow", () => {
  const component = fence();
  const { host, visualizers } = setUp(FENCE, component);
  host.drag([-3, 1], [-3, 1.5]).release();
  host.click([2, 0]);
  assert.deepEqual([component.height, POST.cast(visualizers.active)], [1.5, [10, 0, 0, 0]]);
  host.drag([2, 0.7], [2, 1.7]).release();
  assertNear(component.posts[1].at, [2, 1, 0]);
  visualizers.feedKey("insert");
  visualizers.feedKey("p");
  assert.deepEqual(component.posts.map(({ id }) => id).slice(0, 3), [3, 1, 2]);
  assert.deepEqual([component.name, component.posts[3].at, visualizers.active.index], ["east", [3, 1, 0], 2]);
});

test("a host that keeps immutable state may round what it is given, or refuse it", () => {
  let [state, accepts] = [Object.freeze(fence()), true];
  const write = (_, value) => accepts && !!(state = Object.freeze({ ...value, height: Math.round(4 * value.height) / 4 }));
  const { host } = setUp(FENCE, null, { read: () => state, write });
  host.drag([-3, 1], [-3, 1.3]).point("move", [-3, 1.55]);
  assert.equal(host.release() && state.height, 1.5);
  accepts = false;
  assert.throws(() => setUp(FENCE, { height: "tall" }), /height must be a number/);
  host.drag([-3, 1.5], [-3, 0.5]).release();
  assert.equal(state.height, 1.5);
});

test("a host that stores copies gets its own component, in its own forms, and the original is untouched", () => {
  const make = () => ({ name: "lamp", range: 1, color: 0xff8000, direction: { x: 0, y: 0, z: -1 } });
  const first = make();
  let state = first;
  const { host } = setUp(pointLightVisualizer(), null, { read: () => state, write: (_, value) => void (state = value) });
  host.drag([1, 0], [1.5, 0]).release();
  assert.deepEqual([first, state], [make(), { ...make(), range: 1.5 }]);
});

for (const copies of [false, true]) {
  test(`a host's own properties stay with their points as others come and go: ${copies ? "in copies" : "in place"}`, () => {
    const make = () => ({ straight: true, points: [..."abc"].map((name, x) => ({ name, position: { x, y: 0, z: 0 } })) });
    const first = make();
    let path = first;
    const { host, visualizers } = setUp(splineVisualizer(), null, { read: () => path, write: copies ? (_, value) => void (path = value) : undefined });
    host.drag([0, 0], [0, -1]).release();
    assert.deepEqual([path.points[0].name, path.points[0].position], ["a", { x: 0, y: -1, z: 0 }]);
    visualizers.feedKey("delete");
    host.update();
    visualizers.visit("it", (visit) => visit.splineSplit(0, 0.5));
    assert.deepEqual(path.points.map(({ name, position }) => [name, Object.values(position)[0]]), [["b", 1], [undefined, 1.5], ["c", 2]]);
    assert.deepEqual(first, copies ? make() : path);
  });
}

test("items that a visualizer sorts keep the host's properties, by their ids", () => {
  const component = { posts: [{ at: [0, 0, 0], id: 1, wood: "oak" }, { at: [0, 0, 0], id: 2, wood: "ash" }] };
  const { visualizers } = setUp(FENCE, component);
  visualizers.visit("it", ({ value }) => void value.posts.reverse());
  assert.deepEqual(component.posts.map(({ id, wood }) => [id, wood]), [[2, "ash"], [1, "oak"]]);
});

test("a type without a visualizer uses its ancestor's", () => {
  const light = { range: 1 };
  const { host, visualizers } = setUp(pointLightVisualizer(), light);
  visualizers.setParentType("lamp", "kind");
  host.show = () => visualizers.submit("it", "lamp", true);
  host.update();
  host.drag([1, 0], [1.5, 0]);
  assertNear([light.range], [1.5]);
});
