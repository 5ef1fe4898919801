// The React components with no browser. The camera looks down -Z, and a unit is 100 px.
import assert from "node:assert/strict";
import { test } from "node:test";

import { pointLightVisualizer } from "helve";
import { act, createElement, createRef } from "react";
import { Group, OrthographicCamera } from "three";

import { Element } from "./rig.js";

// Fiber is CommonJS, and Node 20.19 lets it require three.js only once that has been evaluated.
const { createRoot, extend } = await import("@react-three/fiber");
const { Handles, TransformControls, Visualized } = await import("helve/react");

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true, requestAnimationFrame() {} });
extend({ Group });

async function mount(element) {
  const canvas = Object.assign(new Element(), { clientWidth: 400, clientHeight: 400 });
  const camera = Object.assign(new OrthographicCamera(-2, 2, 2, -2, 0.1, 50).translateZ(9), { manual: true });
  const gl = { domElement: canvas, render() {}, setSize() {}, setPixelRatio() {} };
  const root = createRoot(canvas);
  await root.configure({ gl, camera, frameloop: "never", size: { width: 400, height: 400, left: 0, top: 0 } });
  const show = async (shown) => (await act(async () => ({ store: root.render(shown) }))).store.getState();
  return { show, state: await show(element) };
}

test("TransformControls takes drei's makeDefault, and gives other props to its group", async () => {
  const ref = createRef();
  const { show, state } = await mount(createElement(TransformControls, { ref, makeDefault: true, mode: "scale", scale: 2, "position-y": 1 }));
  const { mode, object } = ref.current;
  assert.deepEqual([state.controls === ref.current, mode, object.scale.x, object.position.y, "mode" in object], [true, "scale", 2, 1, false]);
  ref.current.dragging = true;
  assert.ok(ref.current.enabled, "they turned themselves off, as they do a camera's controls");
  assert.equal((await show(null)).controls, null);
});

test("a visualizer's onChange gets the state as it was given, but for the edit", async () => {
  const [ref, changes] = [createRef(), []];
  const props = { by: pointLightVisualizer(), value: { range: 1, color: 0xff8000 }, selected: true, onChange: (value) => changes.push(value) };
  await mount(createElement(Handles, { ref }, createElement(Visualized, props)));
  const layer = ref.current;
  layer.update();
  for (const [type, x] of [["press", 300], ["move", 350]]) {
    layer.helve.feed({ type, x, y: 200 });
    layer.update();
  }
  assert.deepEqual(changes.at(-1), { range: 1.5, color: 0xff8000 });
});
