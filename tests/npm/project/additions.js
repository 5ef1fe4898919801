// What TransformControls adds to the controls of three.js.
import assert from "node:assert/strict";
import { test } from "node:test";

import { TransformControls } from "helve/three";
import { Group, Raycaster, Scene, Vector3 } from "three";

import { assertNear } from "./near.js";
import { Element, Rig, at } from "./rig.js";

const pulled = (properties, element) => new Rig(TransformControls, element).set(properties).press(at(70)).move(at(170));
const count = ({ log }, type) => log.filter(([name]) => name === type).length;

test("Escape puts the object back, leaves its Euler angles alone, and the drag ends once, at the release", () => {
  const rig = new Rig(TransformControls);
  rig.object.rotation.set(0, 4, 7);
  rig.press(at(70)).move(at(170)).keys("Escape").move(at(200));
  assert.deepEqual([rig.object.position.toArray(), rig.object.rotation.toArray()], [[0, 0, 0], [0, 4, 7, "XYZ"]]);
  assert.deepEqual([rig.taken, rig.controls.dragging, count(rig.release(), "mouseUp")], [[], true, 1]);
});

test("Escape cancels both of two controls, and the last to be disposed gives touch-action back", () => {
  const element = new Element();
  const rigs = [new Rig(TransformControls, element), new Rig(TransformControls, element)];
  rigs[0].press(at(70)).move(at(170));
  assertNear(rigs.map(({ object }) => object.position.x), [1, 1]);
  assert.deepEqual([rigs[0].keys("Escape").taken, ...rigs.map(({ object }) => object.position.x)], [[], 0, 0]);
  assert.deepEqual(rigs.map(({ controls }) => (controls.dispose(), element.style.touchAction)), ["none", "pan-y"]);
});

test("a typed value has units, stops at a limit, and outlasts moves", () => {
  const rig = pulled({ translationSnap: 1, minX: -2 }).keys(..."-125 cm");
  assert.deepEqual(rig.taken, [..."125 cm"]);
  assert.equal(rig.move(at(300)).object.position.x, -1.25);
  assert.equal(rig.keys(..."*2", "Enter", "5").release().object.position.x, -2);
  assert.deepEqual(rig.taken, [..."*2", "Enter"]);
});

test("Tab goes to a plane's next coordinate, and angles and factors are typed", () => {
  const plane = new Rig(TransformControls).press(at(35, 35)).keys("1", "Tab", "2");
  assertNear(plane.object.position.toArray(), [1, 2, 0]);
  const ring = new Rig(TransformControls).set({ mode: "rotate" }).press(at(62, 62)).keys(..."90");
  assertNear(ring.object.quaternion.toArray(), [0, 0, Math.SQRT1_2, Math.SQRT1_2]);
  assertNear(pulled({ mode: "scale" }).keys(..."150%").object.scale.toArray(), [1.5, 1, 1]);
});

test("text with no value leaves the start, and erasing it gives the drag back to the pointer", () => {
  const rig = pulled({}).keys(..."2+");
  assert.equal(rig.object.position.x, 0);
  assertNear([rig.keys("Backspace", "Backspace").object.position.x], [1]);
});

test("a second pointer does not disturb a drag, and a lost one cancels it", () => {
  const rig = pulled({}).send("pointermove", -1, at(0, 200), 2).send("pointerup", 0, at(0, 200), 2);
  assertNear([rig.object.position.x], [1]);
  rig.send("pointercancel", -1);
  assert.deepEqual([rig.object.position.x, rig.controls.dragging, count(rig, "mouseUp")], [0, false, 1]);
});

test("under a parent that is scaled to nothing, no number is written that is not finite", () => {
  const rig = new Rig(TransformControls);
  const parent = new Group().add(rig.object);
  rig.scene.add(parent);
  parent.scale.x = 0;
  assert.ok(rig.render().press(at(70)).move(at(170)).object.position.toArray().every(Number.isFinite));
});

test("the controls may be added to a scene themselves, as drei does, and no ray hits them", () => {
  const { camera, object } = new Rig(TransformControls);
  const controls = new TransformControls(camera).attach(object);
  const scene = new Scene().add(controls);
  scene.updateMatrixWorld();
  let meshes = 0;
  scene.traverseVisible((part) => (meshes += Number(!!part.isMesh)));
  assert.ok(meshes > 0);
  assert.deepEqual(new Raycaster(new Vector3(0.7, 0, 2), new Vector3(0, 0, -1)).intersectObject(scene), []);
});

test("a mode that does not exist is refused, and the old one stays", () => {
  const { controls } = new Rig(TransformControls);
  assert.throws(() => controls.setMode("move"), /no mode "move"/);
  assert.equal(controls.mode, "translate");
});
