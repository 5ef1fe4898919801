// Stock and custom handles, drawing, history and recordings.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Context, Flattener, History, LINE_PAINT_MASK, Replay, cameraFromView, cameraProject, evaluateKeys, expressionEvaluate, mat4Invert, ref } from "helve";

import { Host, VIEW, moved } from "./host.js";
import { assertNear } from "./near.js";

const ORIGIN = [0, 0, 0];
const [X, Y, Z] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

function withHistory(host, variable) {
  host.history = new History(host.context, { store: (value) => host.context.store(value, variable) });
  return host;
}

test("a radius edits a property within its limit, and is one step of undo", () => {
  const light = { distance: 1 };
  const options = { limits: { radius: { max: 1.75 } }, object: "lamp" };
  const host = withHistory(new Host((helve) => helve.radius("range", ORIGIN, ref(light, "distance"), options)), ref(light, "distance"));
  host.drag([1, 0], [1.5, 0]);
  assertNear([light.distance], [1.5]);
  assert.equal(host.context.hovered.control, "range");
  host.point("move", [3, 0]);
  const { type, target, before, after, name } = host.release().events.at(-1);
  assert.deepEqual([type, target, before, after], ["finished", "lamp", 1, 1.75]);
  assert.equal(host.history.getUndoName(0), name);
  assert.deepEqual([host.history.undo(), light.distance, host.history.redo(), light.distance], [true, 1, true, 1.75]);
});

test("a point may be an array, floats or an object, and Escape puts each back exactly", () => {
  for (const point of [[0.1, 0.3, 0], Float32Array.of(0.1, 0.3, 0), { x: 0.1, y: 0.3, z: 0 }]) {
    const start = structuredClone(point);
    const host = new Host((helve) => helve.freeMove(0, point)).drag([0.1, 0.3], [0.7, 0.6]);
    host.point("move", [1.1, 1.3]);
    assertNear(Object.values(point), [1.1, 1.3, 0], 1e-6);
    host.feed({ type: "command", command: "cancel" });
    assert.deepEqual(point, start);
  }
});

test("a struct is edited in place, by the names of its fields, and keeps its other properties", () => {
  const centre = { x: 0, y: 0, z: 0 };
  const box = { name: "crate", size: [2, 2, 2], centre };
  const host = withHistory(new Host((helve) => helve.boxBounds("box", box, { cap: "cube" })), box);
  host.drag([1, 0], [2, 0]).release();
  assert.deepEqual(box, { name: "crate", size: [3, 2, 2], centre: { x: 0.5, y: 0, z: 0 } });
  host.history.undo();
  assert.deepEqual([box.size, box.centre === centre, centre.x], [[2, 2, 2], true, 0]);
});

test("another variable in mid-drag cancels the drag, and is not written", () => {
  const [first, second] = [{ value: 1 }, { value: 1.25 }];
  let shown = first;
  const host = new Host((helve) => helve.radius(0, ORIGIN, shown)).drag([1, 0], [1.5, 0]);
  shown = second;
  host.point("move", [1.9, 0]);
  assert.deepEqual([second.value, host.events.at(-1).mustRestore], [1.25, true]);
});

test("a host may clamp what a drag writes, and may pass a new array in each frame", () => {
  const radius = { value: 1 };
  const clamping = new Host((helve) => {
    helve.radius(0, ORIGIN, radius);
    radius.value = Math.min(radius.value, 1.2);
  });
  clamping.drag([1, 0], [1.5, 0]).point("move", [0.5, 0]);
  assertNear([radius.value], [0.5]);

  let state = ORIGIN;
  const copying = new Host((helve) => helve.slider(0, X, (state = [...state]))).drag([0.1, 0], [1.1, 0]);
  copying.point("move", [2.1, 0]);
  assertNear(state, [2, 0, 0]);
});

test("a custom handle drags one of its numbers, with a stock cap, typing and undo", () => {
  const tower = { foot: [0, 0, 0], height: 1 };
  const host = new Host((helve) => {
    helve.handle("tower", { value: tower, name: "Raise" }, (handle) => {
      handle.label = "Height";
      if (handle.isDragged(0)) {
        handle.dragDistance(tower.foot, [0, 1, 0], ref(tower, "height"), { min: 0.5 });
      }
      handle.drawCap(0, "sphere", [0, tower.height, 0], null, 0);
    });
  });
  withHistory(host, tower).drag([0, 1], [0, -1]);
  assert.equal(tower.height, 0.5);
  host.feed({ type: "text", text: "3/2" });
  assert.match(host.context.formatReadout(), /^Height 3\/2/);
  host.release();
  assert.deepEqual([tower.height, host.history.getUndoName(0), host.history.undo(), tower.height], [1.5, "Raise", true, 1]);
});

test("a custom handle may draw a cap of its own, and knows its value at the press", () => {
  const peg = { foot: [0, 0, 0], height: 1 };
  const cap = (helve, { position, size }) => helve.drawSphere(position, size / 2, "solid");
  let start;
  const show = (handle) => {
    if (handle.isDragged(0)) {
      handle.dragDistance(peg.foot, Y, ref(peg, "height"), {});
      start = handle.start;
    }
    handle.drawCap(0, cap, [0, peg.height, 0], null, 0);
  };
  new Host((helve) => helve.handle("peg", { value: peg }, show)).drag([0, 1], [0, 1.5]);
  assertNear([peg.height, ...start], [1.5, 0, 0, 0, 1]);
});

test("a control applies the motion itself, is cancelled for it, and has a menu", () => {
  const x = { value: 0.5 };
  const made = [];
  const host = new Host((helve) =>
    helve.control("x", ({ contextClicked }) => {
      helve.gestureMemory(() => made.push("once"));
      const motion = helve.drag({ value: x, origin: [x.value, 0, 0], axes: [X, Y, Z] });
      x.value += motion?.amount[0] ?? 0;
      if (contextClicked) {
        helve.offerMenu([{ label: "More", submenu: [{ label: "Zurück", action: 4 }] }]);
      }
      x.value = helve.act(x) === 4 ? 0 : x.value;
      helve.drawPoint([x.value, 0, 0], 10);
    }),
  );
  host.drag([0.5, 0], [1, 0]).point("move", [2, 0]);
  assertNear([x.value, ...host.events.at(-1).after], [2, 2]);
  host.feed({ type: "command", command: "cancel" });
  assert.deepEqual([x.value, made], [0.5, ["once"]]);
  host.release().click([0.5, 0], { buttons: "secondary" });
  assert.equal(host.context.menu.items[0].submenu[0].label, "Zurück");
  host.context.answerMenu(4);
  host.update();
  assert.deepEqual([x.value, host.events.at(-1).before], [0, [0.5]]);
});

test("a click on a curve inserts a key, and undo takes it out", () => {
  const keys = [{ time: 0, value: 0.5 }, { time: 1, value: 0.5 }];
  const host = withHistory(new Host((helve) => helve.curve(0, ORIGIN, [2, 1], keys)), keys);
  host.drag([1, 0.5], [1, 0.75]).release();
  assertNear([keys.length, keys[1].time, evaluateKeys(keys, 0.5)], [3, 0.5, 0.75], 1e-6);
  host.history.undo();
  assert.deepEqual(keys.map(({ time }) => time), [0, 1]);
});

test("a transaction keeps states as JSON, and an exception takes it back", () => {
  const names = { a: "Ann" };
  const history = new History(new Context(), { store: ({ target, value }) => (names[target] = value) });
  history.transaction("Add", () => history.recordChange("b", undefined, (names.b = { age: 3 })));
  const fail = () => {
    history.recordChange("a", names.a, (names.a = "Bo"));
    throw new Error("no");
  };
  assert.throws(() => history.transaction("Rename", fail), /no/);
  history.undo();
  assert.deepEqual(names, { a: "Ann", b: undefined });
  history.redo();
  assert.deepEqual(names.b, { age: 3 });
});

test("a scope ends with its function, also by an exception, and combines its statuses", () => {
  const point = [0, 0, 0];
  let status;
  const host = new Host((helve) => {
    assert.throws(() => helve.scoped(() => (helve.setLayer("screen"), assert.fail("inside"))), /inside/);
    assert.equal(helve.scope.layer, "foreground");
    status = helve.scoped("child", () => {
      helve.applyMatrix(moved(1, 1, 0));
      helve.freeMove(0, point);
    });
  });
  host.drag([1, 1], [2, 1]);
  assertNear(point, [1, 0, 0]);
  assert.deepEqual([status.hot, status.disabled], [true, false]);
});

test("shapes, meshes and labels reach the draw data, a copy of it, and another eye", () => {
  const helve = new Context();
  const mesh = helve.addMesh({ positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] });
  helve.frame(VIEW, () => {
    helve.setColor(0xff0000);
    helve.drawPolyline(Float32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0));
    helve.drawMesh(mesh);
    helve.drawLabel([1, 1, 0], "größe ✓");
  });
  assert.deepEqual(helve.describeMesh(mesh), { bounds: { min: ORIGIN, max: [1, 1, 0] }, pickExactly: false });
  const copy = helve.getDrawData().copy();
  helve.dispose();
  const { lines, instances } = copy.layers[1];
  assert.deepEqual([lines.length, instances.length, copy.paints[lines[0].paint & LINE_PAINT_MASK].color], [2, 1, { r: 1, g: 0, b: 0, a: 1 }]);
  const [{ text, x, y }] = new Flattener().flatten(copy.forEye(moved(1, 0, -5), VIEW.projection, VIEW.viewport)).labels;
  assert.deepEqual([text, Math.round(x), Math.round(y)], ["größe ✓", 600, 100]);
});

test("outputs are results, and a pure function's failure is null or an exception", () => {
  assertNear(cameraProject(cameraFromView(VIEW), [1, 1, 0]), [500, 100]);
  assert.throws(() => cameraFromView({ ...VIEW, projection: moved(NaN, 0, 0) }), { code: "notFinite", message: /finite/ });
  assertNear(mat4Invert(moved(1, 2, 3)), moved(-1, -2, -3));
  assert.equal(mat4Invert(Array(16).fill(0)), null);
  assert.equal(expressionEvaluate("1 m + 20 cm", "length", 0.01).value, 120);
  const host = new Host((helve) => Array.from({ length: 300 }, (_, i) => helve.button(i, [(i % 20) / 5 - 2, Math.floor(i / 20) / 5 - 1.5, 0])));
  assert.equal(host.context.listParts(0).length, 300);
});

test("a marquee's region touches what it swept", () => {
  const helve = new Context();
  const host = new Host(() => helve.marquee("box"), helve).drag([0, 0], [1, 1]);
  helve.feed({ type: "release", x: 500, y: 100 });
  helve.frame(VIEW, host.show);
  const region = helve.getSweptRegion();
  region.mode = "add";
  assert.deepEqual([region.touches([[0.5, 0.5, 0]]), region.touches([[1.5, 0.5, 0]]), region.mode], [true, false, "add"]);
});

test("a recording replays to the same bits, with its notes", () => {
  const [first, second] = [[0, 0, 0, 1], [0, 0, 0, 1]];
  const host = new Host(() => {});
  host.context.startRecording();
  host.show = (helve) => helve.freeRotate(0, ORIGIN, first);
  host.update();
  host.drag([0.1, 0.2], [0.437, -0.219]).release().context.recordNote(Uint8Array.of(7));
  const [helve, notes] = [new Context(), []];
  const replay = new Replay(helve, host.context.recording, { onNote: (note) => notes.push(...note) });
  for (let view; (view = replay.nextFrame()); ) {
    helve.frame(view, () => helve.freeRotate(0, ORIGIN, second));
  }
  assert.deepEqual([second, notes, first[3] < 0.99], [first, [7], true]);
});
