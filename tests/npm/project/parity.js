// TransformControls beside three.js's own: the same gestures and calls must give the same values and events.
import assert from "node:assert/strict";
import { test } from "node:test";

import { TransformControls } from "helve/three";
import * as THREE from "three";
import { TransformControls as Original } from "three/addons/controls/TransformControls.js";

import { Rig, at } from "./rig.js";

function isAlike(ours, theirs) {
  if (Array.isArray(theirs)) {
    return ours?.length === theirs.length && theirs.every((each, i) => isAlike(ours[i], each));
  }
  return ours === theirs || (typeof theirs === "number" && Math.abs(ours - theirs) <= 1e-7 * Math.max(1, Math.abs(theirs)));
}

function assertAlike(ours, theirs, name) {
  const first = theirs.findIndex((each, i) => !isAlike(ours[i], each));
  assert.equal(first, -1, `${name}, at ${first}: ${JSON.stringify(ours[first])} is not ${JSON.stringify(theirs[first])}`);
  assert.equal(ours.length, theirs.length, name);
}

/** Plays a script on both, and returns the rig of ours. */
function compare(script, name = "log") {
  const [ours, theirs] = [TransformControls, Original].map((Kind) => {
    const rig = new Rig(Kind);
    script(rig);
    return rig;
  });
  assertAlike(ours.log, theirs.log, name);
  return ours;
}

const pullX = (rig) => rig.press(at(70)).move(at(210));

/** A script, and the position or scale that it gives. A unit is 100 px. */
const CASES = {
  "snapping that is turned off before the release": [(rig) => pullX(rig.set({ translationSnap: 1 })).set({ translationSnap: null }).release(), [1, 0, 0]],
  "a scale axis at twice its distance": [(rig) => rig.set({ mode: "scale" }).press(at(70)).move(at(140)), [2, 1, 1], "scale"],
  "a scale axis past the centre": [(rig) => rig.set({ mode: "scale" }).press(at(70)).move(at(-70)), [-1, 1, 1], "scale"],
  "a scale that snaps to nothing": [(rig) => rig.set({ mode: "scale", scaleSnap: 0.25 }).press(at(70)).move(at(2)), [0.25, 1, 1], "scale"],
  "limits of zero": [(rig) => rig.set({ minY: 0, maxY: 0 }).press(at(35, 35)).move(at(135, 135)), [1, 0, 0]],
  "a snap given as text": [(rig) => pullX(rig.set({ translationSnap: "0.5" })), [1.5, 0, 0]],
  "a negative size": [(rig) => pullX(rig.set({ size: -1 })), [1.4, 0, 0]],
  "the negative half of an axis": [(rig) => rig.press(at(-70)).move(at(-170)), [-1, 0, 0]],
  "a matrix of the application's own": [
    (rig) => {
      rig.object.matrixAutoUpdate = false;
      rig.object.matrix.makeTranslation(-1, 1, 0);
      rig.render().press(at(-30, 100)).move(at(70, 100));
    },
    [1, 0, 0],
  ],
  "a pivot": [
    (rig) => {
      rig.object.pivot = new THREE.Vector3(0, 1, 0);
      rig.object.scale.y = 2;
      rig.render().press(at(70, -100)).move(at(170, -100));
    },
    [1, 0, 0],
  ],
  "an axis hidden in mid-drag": [(rig) => pullX(rig).set({ showX: false }).move(at(270)).release(), [2, 0, 0]],
  "the keys of three.js's example in mid-drag": [(rig) => pullX(rig).keys("-", "+", "x", " ", "Shift", "Enter").move(at(270)).release(), [2, 0, 0]],
  "a copy attached at the press": [
    (rig) => {
      rig.controls.addEventListener("mouseDown", () => rig.controls.attach((rig.object = rig.scene.add(rig.object.clone()).children.at(-1))));
      pullX(rig).release();
    },
    [1.4, 0, 0],
  ],
  "a reset in mid-drag": [(rig) => (pullX(rig).controls.reset(), rig.move(at(260)).release()), [0.5, 0, 0]],
  "a detach in mid-drag": [(rig) => (pullX(rig).controls.detach(), rig.move(at(260)).release()), [1.4, 0, 0]],
  "controls disabled in mid-drag": [(rig) => pullX(rig).set({ enabled: false }).move(at(300)).set({ enabled: true }).release(), [1.4, 0, 0]],
  "another button": [(rig) => rig.press(at(70), 2).move(at(210)).release(2), [0, 0, 0]],
  "pointer lock": [
    (rig) => {
      rig.element.ownerDocument.pointerLockElement = rig.element;
      rig.camera.position.x = 0.7;
      rig.render().press(at(-200, 200));
      rig.camera.position.x = 1.7;
      rig.render().move(at(-200, 200)).release();
    },
    [1, 0, 0],
  ],
  "a ray of the application's own": [
    ({ controls }) => {
      const aim = (x) => controls.getRaycaster().set(new THREE.Vector3(x, 0.01, 5), new THREE.Vector3(0, 0, -1));
      aim(0.7);
      controls.pointerHover(null);
      controls.pointerDown(null);
      aim(1.2);
      controls.pointerMove(null);
      controls.pointerUp(null);
      assert.equal(controls.getHelper().controls, controls);
    },
    [0.5, 0, 0],
  ],
  "a helper on a layer that the ray lacks": [(rig) => (rig.controls.getHelper().traverse((part) => part.layers.set(3)), pullX(rig)), [0, 0, 0]],
  "a ring that faces the camera": [(rig) => rig.set({ mode: "rotate", rotationSnap: Math.PI / 4 }).press(at(62, 62)).move(at(-60, 70)), [0, 0, Math.SQRT1_2, Math.SQRT1_2], "quaternion"],
};
for (const [name, [script, expected, channel = "position"]] of Object.entries(CASES)) {
  test(name, () => assertAlike(compare(script).object[channel].toArray(), expected, channel));
}

test("every property and method of three.js's own is there", () => {
  const [ours, theirs] = [TransformControls, Original].map((Kind) => new Rig(Kind).controls);
  const names = [...Object.getOwnPropertyNames(theirs), ...Object.getOwnPropertyNames(Original.prototype)];
  // These belong to the base class of cameras' controls, and three.js's own never reads them.
  assert.deepEqual(names.filter((name) => !name.startsWith("_") && !(name in ours)), ["state", "keys", "mouseButtons", "touches"]);
});

test("random scenes, gestures and calls", () => {
  const dragged = new Set();
  for (let seed = 1; seed <= 70; seed++) {
    const { log } = compare((rig) => {
      const random = () => THREE.MathUtils.seededRandom();
      THREE.MathUtils.seededRandom(seed);
      const spread = (reach) => reach * (2 * random() - 1);
      const oneOf = (...choices) => choices[Math.floor(random() * choices.length)];
      const vector = (reach) => new THREE.Vector3(spread(reach), spread(reach), spread(reach));

      const camera = oneOf(rig.camera, new THREE.PerspectiveCamera(30 + 50 * random(), 5 / 7));
      camera.position.copy(vector(1).setLength(9));
      camera.zoom = oneOf(1, 1.5);
      camera.lookAt(vector(0.5));
      camera.updateProjectionMatrix();
      const parent = new THREE.Group().add(rig.object);
      rig.scene.add(parent);
      for (const each of [rig.object, ...oneOf([], [parent])]) {
        each.position.copy(vector(0.4));
        each.rotation.setFromVector3(vector(3));
        each.scale.copy(vector(0.5).addScalar(1)).x *= oneOf(1, 1, -1);
      }
      const settings = () => ({
        space: oneOf("world", "local"),
        translationSnap: oneOf(null, 0.25),
        rotationSnap: oneOf(null, 0.2),
        scaleSnap: oneOf(null, 0.3),
        maxX: oneOf(Infinity, Infinity, 0.3),
        [oneOf("showX", "showYZ", "showE", "showXYZE")]: oneOf(true, true, false),
      });
      rig.set({ camera, size: oneOf(1, 0.7), viewport: oneOf(null, new THREE.Vector4(20, 30, 400, 560)) });
      for (let gesture = 0; gesture < 6; gesture++) {
        rig.set({ mode: oneOf("translate", "rotate", "scale"), ...settings() });
        const [x, y] = rig.pixelOf(rig.object.getWorldPosition(new THREE.Vector3()));
        const near = (reach) => [x + spread(reach), y + spread(reach)];
        rig.move(near(140)).press(near(oneOf(30, 70, 130))).move(near(100));
        oneOf(() => {}, () => {}, () => rig.set(settings()), () => rig.controls.reset())();
        rig.move(near(100)).release();
      }
    }, `seed ${seed}`);
    log.forEach(([type, mode, axis]) => type === "objectChange" && dragged.add(`${mode} ${axis}`));
  }
  assert.equal(dragged.size, 19, `only these handles were dragged: ${[...dragged]}`);
});
