// Either TransformControls on an element with no browser. The camera looks down -Z, and a unit is 100 px.
import * as THREE from "three";

const [WIDTH, HEIGHT] = [500, 700];

/** The pixel that lies so far to the right of the middle, and above it. No ray runs along a volume's edge. */
export const at = (right, up = 0) => [WIDTH / 2 + right, HEIGHT / 2 - up - 1e-6];

export class Element extends EventTarget {
  style = { touchAction: "pan-y" };
  ownerDocument = { defaultView: new EventTarget(), pointerLockElement: null };
  getBoundingClientRect = () => ({ left: 0, top: 0, width: WIDTH, height: HEIGHT });
  setPointerCapture() {}
  releasePointerCapture() {}
}

export class Rig {
  log = [];
  object = new THREE.Object3D();
  camera = new THREE.OrthographicCamera(-2.5, 2.5, 3.5, -3.5, 0.1, 50);

  constructor(Kind, element = new Element()) {
    this.element = element;
    globalThis.document = element.ownerDocument; // three.js's own reads it
    this.camera.position.z = 9;
    const controls = (this.controls = new Kind(this.camera, element));
    this.scene = new THREE.Scene().add(this.object, controls.getHelper());
    const dispatch = controls.dispatchEvent;
    controls.dispatchEvent = (event) => {
      const { position, quaternion, scale } = this.object;
      const told = typeof event.value === "object" ? event.value?.type : (event.value ?? event.mode);
      this.log.push([event.type, controls.mode, controls.axis, controls.dragging, told, [...position], [...quaternion], [...scale]]);
      dispatch.call(controls, event);
    };
    controls.attach(this.object);
    this.render();
  }

  render() {
    this.scene.updateMatrixWorld();
    return this;
  }

  set(properties) {
    Object.assign(this.controls, properties);
    return this.render();
  }

  send(type, button, [clientX, clientY] = this.pixel, pointerId = 1) {
    this.pixel = [clientX, clientY];
    this.element.dispatchEvent(Object.assign(new Event(type), { clientX, clientY, button, pointerId, pointerType: "mouse" }));
    return this.render();
  }

  press = (pixel, button = 0) => this.send("pointerdown", button, pixel);
  move = (pixel) => this.send("pointermove", -1, pixel);
  release = (button = 0) => this.send("pointerup", button);

  /** `taken` lists those that are kept from the page. */
  keys(...keys) {
    const send = (key) => this.element.ownerDocument.defaultView.dispatchEvent(Object.assign(new Event("keydown", { cancelable: true }), { key }));
    this.taken = keys.filter((key) => !send(key));
    this.log.push(["taken", this.taken]);
    return this.render();
  }

  pixelOf(point) {
    const { x, y } = point.project(this.controls.camera);
    const [left, bottom, width, height] = this.controls.viewport ?? [0, 0, WIDTH, HEIGHT];
    return [left + ((1 + x) / 2) * width, HEIGHT - bottom - ((1 + y) / 2) * height];
  }
}
