// What an application does to a whole three.js scene, and its slips in setting one up.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Context } from "helve";
import { Layer, TransformControls, targetOf } from "helve/three";
import { Box3, BoxGeometry, Mesh, PerspectiveCamera, Scene, Vector4 } from "three";

const camera = new PerspectiveCamera().translateZ(5);
const box = new Mesh(new BoxGeometry(2, 2, 2));

function drawnLayer() {
  const layer = new Layer(new Context(), camera, null, (helve) => helve.gizmo(0, [targetOf(box)]));
  layer.views = [{ camera, viewport: new Vector4(0, 0, 200, 200) }];
  layer.traverse((part) => part.isLOD && part.update(camera)); // as a renderer does
  assert.ok(layer.getObjectByProperty("isMesh", true).visible);
  return layer;
}

test("a layer adds nothing to the scene's bounds", () => {
  const { min, max } = new Box3().setFromObject(new Scene().add(box, drawnLayer()));
  assert.deepEqual([...min, ...max], [-1, -1, -1, 1, 1, 1]);
});

test("a copy of the scene has no handles", () => {
  const [first, second] = [0, 1].map(() => new TransformControls(camera).attach(box));
  const copy = new Scene().add(box, drawnLayer(), first, second.getHelper()).clone();
  assert.deepEqual(copy.getObjectsByProperty("isMesh", true).map(({ geometry }) => geometry), [box.geometry]);
});

test("attaching a ref that is still null shows nothing", () => {
  assert.ok(!new TransformControls(camera).attach(null).getHelper().visible);
});

test("wrong arguments are named where they are given", () => {
  const [helve, renderer] = [new Context(), { domElement: null }];
  assert.throws(() => new Layer(camera, null, () => {}), /takes a Context, a camera, an element and a function/);
  assert.throws(() => new Layer(helve, camera, renderer, () => {}), /such as renderer.domElement/);
  assert.throws(() => new TransformControls(camera, renderer), /such as renderer.domElement/);
  assert.throws(() => helve.gizmo(0, [box]), /targetOf\(object\)/);
  assert.throws(() => targetOf(null), /needs an Object3D/);
});
