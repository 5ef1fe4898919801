// A scene, drawn on demand, that tests set up anew with either TransformControls.
import { TransformControls } from "helve/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { TransformControls as Original } from "three/addons/controls/TransformControls.js";

/**
 * @typedef {object} Options
 * @property {boolean} [original] use three.js's own controls
 * @property {boolean} [orthographic]
 * @property {boolean} [viewOffset]
 * @property {boolean} [viewport] draw in a part of the canvas
 * @property {boolean} [nested] under two parents that turn, scale and mirror
 * @property {number[]} [position]
 * @property {Partial<TransformControls>} [set]
 */

// At this height, an arrow is about 100 px long.
export const [WIDTH, HEIGHT] = [500, 700];
const EVENTS = ["change", "objectChange", "mouseDown", "mouseUp"];

async function makeRenderer() {
  if (location.search === "?webgpu") {
    const { WebGPURenderer } = await import("three/webgpu");
    const made = await new WebGPURenderer().init();
    console.assert(made.backend.isWebGPUBackend, "three.js fell back on WebGL.");
    return made;
  }
  return new THREE.WebGLRenderer({ reversedDepthBuffer: location.search === "?reversed" });
}

export const renderer = await makeRenderer();
const canvas = renderer.domElement;
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(WIDTH, HEIGHT);
document.body.append(canvas);

export class Stage {
  /** @type {string[]} */
  log = [];
  object = new THREE.Object3D();
  scene = new THREE.Scene().add(this.object);

  /** @param {Options} options */
  constructor(options) {
    this.area = new THREE.Vector4(...(options.viewport ? [60, 40, 400, 560] : [0, 0, WIDTH, HEIGHT]));
    renderer.setViewport(this.area);
    this.camera = options.orthographic
      ? new THREE.OrthographicCamera(-2.5, 2.5, 3.5, -3.5, -50, 50)
      : new THREE.PerspectiveCamera(50, WIDTH / HEIGHT);
    this.camera.position.set(3, 3, 6);
    if (options.viewOffset) {
      this.camera.setViewOffset(WIDTH, HEIGHT, 70, 20, 0.9 * WIDTH, 0.9 * HEIGHT);
    }
    if (options.nested) {
      const [outer, inner] = [new THREE.Group(), new THREE.Group()];
      outer.rotation.set(0.3, 0.9, -0.4);
      outer.scale.set(2, 2, -2);
      inner.rotation.set(1, 0.2, 0.5);
      this.scene.add(outer.add(inner.add(this.object)));
    }
    this.object.position.fromArray(options.position ?? [0, 0, 0]);

    this.orbit = new OrbitControls(this.camera, canvas);
    const Kind = /** @type {typeof TransformControls} */ (options.original ? Original : TransformControls);
    this.controls = new Kind(this.camera, canvas);
    this.controls.viewport = options.viewport ? this.area : null;
    this.scene.add(this.controls.getHelper());
    this.#record();
    const render = () => renderer.render(this.scene, this.camera);
    this.orbit.addEventListener("change", render);
    this.controls.addEventListener("change", render);
    this.controls.addEventListener("dragging-changed", ({ value }) => (this.orbit.enabled = !value));
    Object.assign(this.controls.attach(this.object), options.set);
    render();
  }

  /** Logs the events of three.js's own controls: the fixed ones, and one for each property. */
  #record() {
    const names = Object.getOwnPropertyNames(new Original(this.camera));
    for (const type of [...EVENTS, ...names.map((name) => `${name}-changed`)]) {
      this.controls.addEventListener(/** @type {"change"} */ (type), (event) => {
        const { value, mode } = /** @type {{value?: unknown, mode?: string}} */ (event);
        const told = type === "rotationAngle-changed" ? "" : (mode ?? String(value));
        this.log.push(`${type} ${told} dragging=${this.controls.dragging}`);
      });
    }
  }

  /** Where a point of the world is on the page. @type {(point: number[]) => [number, number]} */
  pixelOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(this.camera);
    const { left, bottom } = canvas.getBoundingClientRect();
    const { area } = this;
    return [left + area.x + ((x + 1) / 2) * area.z, bottom - area.y - ((y + 1) / 2) * area.w];
  }

  state() {
    const { object, controls } = this;
    return {
      position: object.getWorldPosition(new THREE.Vector3()).toArray(),
      quaternion: [...object.quaternion],
      scale: object.scale.toArray(),
      camera: this.camera.position.toArray(),
      axis: controls.axis,
      dragging: controls.dragging,
      rotationAngle: controls.rotationAngle,
      log: this.log,
    };
  }
}

/** @type {Stage | undefined} */
let current;

/** Without options it only clears the stage. @param {Options} [options] */
export function setUp(options) {
  current?.controls.dispose();
  current?.orbit.dispose();
  return (current = options && new Stage(options));
}
