// What would corrupt memory in C is an exception here, and the context goes on.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as library from "helve";

import { Host, VIEW } from "./host.js";
import { assertNear } from "./near.js";

const { Context, Flattener, History, Visualizers, ref } = library;
const ORIGIN = [0, 0, 0];

function assertUsable(helve) {
  helve.feed({ type: "focusLost" });
  const radius = { value: 1 };
  new Host(() => helve.radius("check", ORIGIN, radius), helve).drag([1, 0], [1.5, 0]).release();
  assertNear([radius.value], [1.5]);
}

const fail = () => {
  throw new SyntaxError("mine");
};

const hostOf = (helve, callbacks, host) =>
  new Visualizers(helve, { read: () => ({}), ...host }).add("kind", { shape: { items: ["vec3"] }, ...callbacks });

const THROWERS = {
  frame: () => fail,
  cap: (helve) => () => helve.button(0, ORIGIN, { cap: fail }),
  control: (helve) => () => helve.control(0, fail),
  handle: (helve) => () => helve.handle(0, { value: [1] }, fail),
  tool: (helve) => (helve.addTool(0, "view", () => (helve.removeTool(0), fail())), () => {}),
  visualizer: (helve) => () => hostOf(helve, { draw: fail }).submit(1, "kind", true),
  host: (helve) => () => hostOf(helve, { draw() {} }, { read: fail }).submit(1, "kind", true),
};
for (const [name, make] of Object.entries(THROWERS)) {
  test(`an exception in the callback of a ${name} reaches the caller`, () => {
    const helve = new Context();
    assert.throws(() => helve.frame(VIEW, make(helve)), SyntaxError);
    assertUsable(helve);
  });
}

test("what was lent cannot be used after its time", () => {
  const helve = new Context();
  const kept = {};
  const visualizers = hostOf(helve, { draw: (visit) => (kept.visit = visit) });
  helve.addTool(0, "gizmo", (_, pose) => (kept.pose = pose));
  helve.snapToFeatures((_, features) => (kept.features = features));
  const host = new Host(() => {
    helve.handle("own", {}, (handle) => (kept.handle = handle));
    helve.gizmo(0, [{ translation: [0, 0, 0] }]);
    visualizers.submit(1, "kind", true);
  }, helve);
  host.point("press", [0.7, 0]);
  host.point("move", [1, 0]);
  host.release();
  const [data, region] = [helve.getDrawData(), helve.makeRegion(0, [[0, 0], [9, 9]])];
  host.update();
  assert.throws(() => kept.visit.value, /visit was used after its callback returned/);
  assert.throws(() => kept.features.offerPoint(ORIGIN), /features was used after/);
  assert.throws(() => kept.handle.isDragged(0), /handle was used after/);
  assert.throws(() => helve.dragTargets(kept.pose), /pose was used after/);
  assert.throws(() => new Flattener().flatten(data), /draw data was used after its view's next frame/);
  assert.throws(() => region.touches([ORIGIN]), /region was used after/);
  assertUsable(helve);
  const last = helve.getDrawData();
  helve.dispose();
  assert.throws(() => last.layers, /after dispose/);
  assert.throws(() => visualizers.deselect(), /after dispose/);
});

test("a callback cannot pull the context from under helve", () => {
  const helve = new Context();
  const inFrame = (show) => () => helve.frame(VIEW, show);
  assert.throws(inFrame(() => helve.button(0, ORIGIN, { cap: () => helve.dispose() })), /inside frame/);
  assert.throws(inFrame(() => helve.removeView(0)), /inside frame/);
  assert.throws(inFrame(() => hostOf(helve, { draw() {} }, { read: () => helve.drawPoint(ORIGIN, 1) }).submit(1, "kind", true)), /must not use the context/);
  assert.throws(inFrame(() => hostOf(helve, { draw: (visit) => visit.splineEdit("toggleClosed") }).submit(2, "kind", true)), /not a stock spline/);
  const again = () => helve.scoped(again);
  assert.throws(inFrame(again), /nested more than/);
  assert.throws(inFrame(() => helve.runTools("gizmo", {})), /one of your own/);
  assertUsable(helve);
});

test("forged objects and wrong lengths are refused", () => {
  const helve = new Context();
  const history = new History(helve, { store() {} });
  const inFrame = (show) => () => helve.frame(VIEW, show);
  assert.throws(() => history.recordEvent({ type: "finished" }), /an event that helve made/);
  assert.throws(() => helve.store({ type: "keys", value: [] }, []), /a value that helve made/);
  assert.throws(() => new Flattener().flatten({ layers: [] }), /draw data was expected/);
  assert.throws(() => new History({}, { store() {} }), /context was expected/);
  assert.throws(() => helve.addMesh({ positions: [0, 0, 0, 1] }), /positions has 4 elements/);
  assert.throws(() => helve.addMesh({ positions: Array(9).fill(0), normals: [0, 0, 1] }), /normals has 3 elements, where 9/);
  assert.throws(inFrame(() => helve.drawBezier([ORIGIN])), /points has 1 elements, where 4/);
  assert.throws(inFrame(() => helve.setLayer(7)), /layer must be one of/);
  assert.throws(inFrame(() => helve.radius(0, ORIGIN, 1)), /For a number, use ref/);
  assert.throws(inFrame(() => helve.handle(0, { value: [1], type: "keys" }, () => {})), /type must be/);
  assert.throws(inFrame(() => helve.handle(0, { value: [1] }, (handle) => handle.dragCount(ORIGIN, [1, 0, 0], ref([1], 0), {}))), /a number of the handle's value/);
  new Host(() => {}, helve);
  assert.throws(() => hostOf(new Context()).selectRegion(helve.makeRegion(0, [[0, 0], [9, 9]])), /two contexts/);
  assertUsable(helve);
});

test("a slip is named in JavaScript's words", () => {
  const helve = new Context();
  const twice = () => [1, 2].forEach((value) => helve.radius("same", ORIGIN, { value }));
  assert.throws(() => helve.drawLine(ORIGIN, ORIGIN), /used outside frame\(\)/);
  assert.throws(() => helve.frame(VIEW, twice), /tell them apart with scoped\(\)/);
  assert.throws(() => helve.frame(VIEW, () => helve.drawPoint(new Map(), 1)), /and not this Map/);
  assert.throws(() => new Context({ snapping: true }), /no option "snapping"/);
  assert.throws(() => ref(null, "range"), /the object that has "range"/);
  assert.throws(() => new History(helve), /needs either a store function/);
  assert.throws(() => new Visualizers(helve, {}), /read must be a function/);
  assert.throws(() => hostOf(helve).add("lamp", library.pointLightVisualizer), /what a stock visualizer's function returns/);
  assertUsable(helve);
});

test("every function and method takes arguments of any kind without harm to the module", () => {
  const JUNK = [undefined, null, 0, -1, 3, 2 ** 31 - 1, 1e300, NaN, "x", true, [], [1, 2], [1, 2, 3], [0, 0, 0, 1], [ORIGIN, [1, 0, 0], [0, 1, 0]], {}, { value: 1 }, () => 1];
  let seed = 1;
  const pick = () => structuredCloneOr(JUNK[(seed = (seed * 48271) % 0x7fffffff) % JUNK.length]);
  const structuredCloneOr = (value) => (typeof value === "function" ? value : structuredClone(value));
  const tryAll = (owner, names) => {
    for (const name of names) {
      for (let round = 0; round < 25; round++) {
        try {
          owner[name](...Array.from({ length: 8 }, pick));
        } catch (error) {
          assert.ok(!(error instanceof WebAssembly.RuntimeError), `${name}: ${error}`);
        }
      }
    }
  };
  const helve = new Context({ onError() {} });
  const prototypes = [Context.prototype, Object.getPrototypeOf(Context.prototype)];
  const methods = prototypes.flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)));
  const names = methods.filter(([name, { value }]) => value && !/^(dispose|constructor|configure|addTool)$/.test(name)).map(([name]) => name);
  assert.ok(names.length > 150);
  tryAll(library, Object.keys(library).filter((name) => /^[a-z]/.test(name) && name !== "connectInput"));
  helve.frame(VIEW, () => tryAll(helve, names));
  tryAll(helve, names);
  assertUsable(new Context());
  helve.dispose();
});
