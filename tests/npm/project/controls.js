// The controls in Node.js, driven through their pointer methods.
import assert from "node:assert/strict";
import { test } from "node:test";

import { TransformControls } from "helve/three";
import { Group, Object3D, PerspectiveCamera, Raycaster, Scene, Vector3, Vector4 } from "three";

import { assertNear } from "./near.js";

/** A unit at the object is 100 px. @param {number} [far] how far along X everything is */
function setUp(far = 0) {
  const camera = new PerspectiveCamera(90, 2);
  camera.position.set(far, 0, 2);
  const object = new Object3D();
  const parent = new Group().add(object);
  parent.position.x = far;
  const controls = new TransformControls(camera).attach(object);
  controls.viewport = new Vector4(0, 0, 800, 400);
  const scene = new Scene().add(parent, controls.getHelper());
  /** @type {string[]} */
  const log = [];
  for (const type of /** @type {const} */ (["mouseDown", "mouseUp", "objectChange"])) {
    controls.addEventListener(type, () => log.push(type));
  }
  // As a render on demand does.
  controls.addEventListener("change", () => scene.updateMatrixWorld());
  return { controls, object, parent, scene, log };
}

/** @type {(x: number, y?: number) => {x: number, y: number}} */
const at = (x, y = 0) => ({ x: x / 4, y: y / 2 });

/** @type {(controls: TransformControls, distance: number) => void} */
function pullX(controls, distance) {
  controls.pointerDown(at(0.7));
  controls.pointerMove(at(0.7 + distance));
}

test("a drag is exact 1e7 units from the origin, and leaves the Euler angles alone", () => {
  const { controls, object } = setUp(1e7);
  object.rotation.set(0, 4, 7);
  pullX(controls, 1.25);
  assertNear(object.position.toArray(), [1.25, 0, 0], 1e-8);
  assert.deepEqual(object.rotation.toArray(), [0, 4, 7, "XYZ"]);
});

/** @type {Record<string, (controls: TransformControls) => unknown>} */
const INTERRUPTIONS = {
  reset: (controls) => controls.reset(),
  detach: (controls) => controls.detach(),
  attach: (controls) => controls.attach(new Object3D()),
  setMode: (controls) => controls.setMode("scale"),
  disabling: (controls) => (controls.enabled = false),
  dispose: (controls) => controls.dispose(),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  for (const inListener of [false, true]) {
    test(`${name} in ${inListener ? "a listener" : "mid-drag"} restores, and the drag ends once`, () => {
      const { controls, object, log } = setUp();
      controls.addEventListener("objectChange", () => inListener && interrupt(controls));
      pullX(controls, 1);
      interrupt(controls);
      controls.pointerMove(at(3));
      controls.pointerUp(at(3));
      assert.deepEqual(object.position.toArray(), [0, 0, 0]);
      assert.equal(controls.dragging, false);
      assert.deepEqual(log.filter((type) => type !== "objectChange"), ["mouseDown", "mouseUp"]);
    });
  }
}

test("a snap that is set in mid-drag applies, and is announced", async () => {
  const { controls, object, log } = setUp();
  pullX(controls, 1.2);
  controls.setTranslationSnap(0.5);
  await Promise.resolve();
  assert.equal(object.position.x, 1);
  assert.deepEqual(log, ["mouseDown", "objectChange", "objectChange"]);
});

test("a listener may constrain the object", () => {
  const { controls, object } = setUp();
  controls.addEventListener("objectChange", () => object.position.clampLength(0, 1));
  pullX(controls, 2);
  controls.pointerUp(at(2.7));
  assertNear(object.position.toArray(), [1, 0, 0]);
});

test("the controls work again after dispose, and no ray hits their helper", () => {
  const { controls, object, scene } = setUp();
  pullX(controls, 1);
  controls.dispose();
  pullX(controls, 0.5);
  assertNear(object.position.toArray(), [0.5, 0, 0]);
  const raycaster = new Raycaster(new Vector3(1, 0, 2), new Vector3(0, 0, -1));
  assert.deepEqual(raycaster.intersectObject(scene), []);
});

test("a parent that is scaled to nothing is reported, and nothing is written", (t) => {
  const { mock } = t.mock.method(console, "error", () => {});
  const { controls, object, parent, log } = setUp();
  parent.scale.x = 0;
  pullX(controls, 1);
  assert.deepEqual([object.position.toArray(), log], [[0, 0, 0], []]);
  assert.equal(mock.callCount(), 1);
  assert.match(mock.calls[0].arguments[0], /parent/);
});

test("a mode that does not exist is refused, and the old one stays", () => {
  const { controls } = setUp();
  assert.throws(() => controls.setMode(/** @type {never} */ ("move")), /no mode "move"/);
  assert.equal(controls.mode, "translate");
});
