// The gizmo, input and flattening, with no framework.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Context, HelveError } from "helve";

import { Host as AnyHost, VIEW, moved } from "./host.js";
import { assertNear } from "./near.js";

const ON_RING = 0.8 * Math.SQRT1_2;

class Host extends AnyHost {
  constructor(targets, options) {
    const shown = { targets };
    super((helve) => helve.gizmo(3, shown.targets, options));
    this.shown = shown;
  }
}

test("a drag reports its handle, its motion, and one start and finish", () => {
  const box = { id: 0, translation: [0, 0, 0] };
  const host = new Host([box]);
  assert.equal(host.point("press", [-2, -1]), false);
  assert.equal(host.context.hovered, null);
  host.point("release", [-2, -1]);
  host.drag([0, 0.7], [0.3, 1.7]);
  const { view, gizmo, handle } = host.context.hovered;
  assert.deepEqual([view, gizmo, handle], [0, 3, "translate.y"]);
  assertNear(host.context.motion?.offset, [0, 1, 0]);
  assert.ok(host.context.hasCapture);
  host.point("release", [0.3, 1.7]);
  assert.ok(!host.context.hasCapture);
  assertNear(box.translation, [0, 1, 0]);
  assert.deepEqual(
    host.events.map((e) => [e.type, e.gizmo, e.handle, e.target, e.cancelled, e.last]),
    ["started", "changed", "finished"].map((type) => [type, 3, "translate.y", 0, false, true]),
  );
  assert.deepEqual(host.events[2].before.translation, [0, 0, 0]);
  assert.deepEqual(host.events[2].after, { ...host.events[2].before, translation: box.translation });
});

test("a matrix in floats and a child turn a quarter about their median", () => {
  const first = { id: 1, matrix: Float32Array.from(moved(1, 0, 0)) };
  const child = { id: 2, translation: [-3, 0, 0], rotation: [0, 0, 0, 1], parent: moved(2, 0, 0) };
  const host = new Host([first, child], { modes: ["rotate"] });
  host.drag([ON_RING, ON_RING], [-ON_RING, ON_RING]);
  assertNear(first.matrix, [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1]);
  assertNear(child.translation, [-2, -1, 0]);
  assertNear(child.rotation, [0, 0, Math.SQRT1_2, Math.SQRT1_2]);
  assertNear([host.context.motion?.angleDegrees ?? 0], [90]);
  assert.deepEqual(host.events[0].before, { matrix: moved(1, 0, 0) });
});

test("the active target gives the pivot and the local axes", () => {
  const other = { id: 1, translation: [2, 2, 0] };
  const active = { id: 2, translation: [0, 0, 0], rotation: [0, 0, 1, 0] };
  new Host([other, active], { space: "local", pivot: "active" }).drag([-0.7, 0], [-1.7, 0]);
  assertNear(other.translation, [1, 2, 0]);
});

test("modifiers, limits, typing and cancelling act on a drag", () => {
  const box = { id: 0, translation: [0, -0, 0.1] };
  const host = new Host([box], { limits: { position: { max: [2, Infinity, Infinity] } } });
  host.context.configure({ snapDistance: 0.5 });
  host.feed({ type: "modifiers", snap: true });
  host.drag([0.7, 0], [1.8, 0]);
  assert.equal(box.translation[0], 1);
  host.point("move", [3.9, 0]);
  assert.equal(box.translation[0], 2);
  assert.ok(host.feed({ type: "text", text: "-1,25" }));
  assert.equal(box.translation[0], -1.25);
  host.feed({ type: "command", command: "cancel" });
  assert.deepEqual(box.translation, [0, -0, 0.1]);
  assert.ok(host.events.at(-1)?.cancelled);
});

test("a drag whose target or view is gone asks to be restored", () => {
  const host = new Host([{ id: 4, translation: [0, 0, 0] }]).drag([0.7, 0], [1.7, 0]);
  host.shown.targets = [];
  host.update();
  assert.ok(host.events.at(-1)?.mustRestore);
  const { context } = new Host([{ id: 4, translation: [0, 0, 0] }]).drag([0.7, 0], [1.7, 0]);
  assert.ok(context.removeView(0).at(-1)?.mustRestore);
  assert.equal(context.flatten().indices.length, 0);
});

test("hidden and disabled handles take no press", () => {
  const targets = [{ id: 0, translation: [0, 0, 0] }];
  assert.ok(!new Host(targets, { hiddenHandles: ["translate.x"] }).point("press", [0.7, 0]));
  assert.ok(new Host(targets, { hiddenHandles: ["translate.y"] }).point("press", [0.7, 0]));
  assert.ok(!new Host(targets, { disabled: true }).point("press", [0.7, 0]));
});

test("the triangles have the size and colour that were set, and a drag has a readout", () => {
  const host = new Host([{ id: 0, translation: [0, 0, 0] }]);
  host.context.configure({ gizmoSize: 2, xColor: 0xff8000 });
  host.update();
  const { positions, colors, srgbColors, indices, labels } = host.context.flatten();
  const xs = Array.from(indices, (vertex) => positions[2 * vertex]);
  assertNear([Math.max(...xs)], [600], 5); // the tip has a dark edge and a fringe
  const shaft = indices.find((i) => srgbColors.slice(4 * i, 4 * i + 4).join() === "255,128,0,255");
  assert.ok(shaft !== undefined);
  assertNear(colors.slice(4 * shaft, 4 * shaft + 4), [1, 0.21586, 0, 1], 1e-5);
  assert.deepEqual(labels, []);
  const [label] = host.drag([0.7, 0], [1.2, 0]).context.flatten().labels;
  assert.match(label.text, /0\.5/);
  assert.equal(label.color, "rgb(255 255 255 / 1.000)");
  assertNear([label.x, label.y], [520, 200], 20);
});

test("20,000 targets grow the memory, and another context goes on", () => {
  const box = { id: 0, translation: [0, 0, 0] };
  const bystander = new Host([box]).drag([0.7, 0], [1.7, 0]);
  const many = Array.from({ length: 20_000 }, (_, id) => ({ id, translation: [0, 0, id % 2] }));
  new Host(many).drag([0.7, 0], [1.2, 0]).context.dispose();
  assertNear(many.at(-1)?.translation, [0.5, 0, 1]);
  bystander.point("move", [2.7, 0]);
  assertNear(box.translation, [2, 0, 0]);
});

test("the bounds mode resizes a box, and a tool drags the gizmo's targets", () => {
  const box = { id: "box", translation: [0, 0, 0], scale: [1, 1, 1], bounds: { min: [-1, -1, -1], max: [1, 1, 1] } };
  new Host([box], { modes: "bounds" }).drag([1, 0], [2, 0]).release();
  assertNear([...box.translation, ...box.scale], [0.5, 0, 0, 1.5, 1, 1]);

  const host = new Host([box]);
  host.context.addTool("lift", "gizmo", (helve, pose) =>
    helve.control("knob", () => {
      helve.dragTargets(pose, { origin: pose.pivotWorld, axes: [[0, 1, 0], [0, 0, 0], [0, 0, 0]] });
      helve.drawPoint([-2, 0, 0], 12);
    }),
  );
  host.update();
  host.drag([-2, 0], [-2.5, 1]).release();
  assertNear(box.translation, [0.5, 1, 0]);
  assert.equal(host.events.at(-1).target, "box");
});

test("a drag snaps to the features and the surface that callbacks give", () => {
  const box = { id: 0, translation: [0, 0, 0] };
  const host = new Host([box]);
  host.context.snapToFeatures((_, features) => features.offerSegment([1.234, 1, 0], [3, 1, 0]));
  host.drag([0, 0], [1.2, 1.02]);
  assertNear(box.translation, [1.234, 1, 0]);
  assert.equal(host.context.motion.snappedTo, "endPoint");
  host.context.snapToFeatures(null);
  host.context.settings.snapToScene = ({ pointerPx }) => ({ positionWorld: [pointerPx[0], 7, 0] });
  host.context.settings.rewordReadout = (_, text) => `«${text.length > 0}»`;
  host.point("move", [2, 0]);
  assertNear(box.translation, [600, 7, 0]);
  assert.equal(host.context.formatReadout(), "«true»");
});

test("a mistake names its cause, and the context stays usable", () => {
  const box = { id: 0, translation: [0, 0, 0] };
  const host = new Host([box]);
  const { context } = host;
  const gizmo = (...values) => () => context.frame(VIEW, () => context.gizmo(...values));
  assert.throws(gizmo(0, [{ id: 0, rotation: [0, 0, 0] }]), /rotation must be an array of 4/);
  assert.throws(gizmo(0, [{ id: -1, translation: [0, 0, 0] }]), /id must be a whole number from zero, and not -1/);
  assert.throws(gizmo(0, box), /targets must be an array/);
  assert.throws(gizmo(0, [box], { space: "object" }), /space must be one of world, .* not "object"/);
  assert.throws(gizmo(0, [box], { mode: "rotate" }), /options has no "mode". It has modes/);
  assert.throws(gizmo(0, [box], { hiddenHandles: ["x"] }), /handle must be one of translate.x/);
  assert.throws(() => context.gizmo(0, [box]), { name: "HelveError", code: "outOfOrder" });
  assert.throws(() => context.frame(VIEW, () => context.dispose()), /inside frame/);
  assert.throws(() => context.frame({ ...VIEW, view: [1] }, () => {}), /view must be an array of 16/);
  assert.throws(() => context.frame({ ...VIEW, view: Array(16).fill(0) }, () => {}), HelveError);
  assert.throws(() => context.feed({ type: "click" }), /type must be one of move/);
  assert.throws(() => context.feed({ type: "move", x: 1 }), /positionPx must be/);
  assert.throws(() => context.configure({ snap: true }), /no setting "snap"/);
  assert.throws(() => context.configure({ xColor: "red" }), /must be 0xRRGGBB/);
  assert.throws(() => (context.style.highlightColor.r = 0), TypeError);
  assert.throws(() => (context.settings.snapDistance = NaN), /snapDistance must be finite/);
  assert.throws(gizmo(0, [{ id: 0, translation: [NaN, 0, 0] }]), { code: "notFinite" });

  host.update();
  host.drag([0.7, 0], [1.7, 0]);
  assertNear(box.translation, [1, 0, 0]);
  context.dispose();
  context.dispose();
  assert.throws(() => context.flatten(), /after dispose/);
  assert.throws(() => context.style.lineWidthPx, /after dispose/);
});

test("with onError, what helve refuses is told and not thrown", () => {
  const told = [];
  const helve = new Context({ onError: (message, code) => told.push([code, /finite/.test(message)]) });
  helve.frame(VIEW, () => helve.gizmo(0, [{ translation: [NaN, 0, 0] }]));
  assert.deepEqual(told, [["notFinite", true]]);
});
