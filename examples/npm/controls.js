// A three.js scene with a gizmo, drawn on demand. Only the next line names helve.
import { TransformControls } from "helve/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40);
camera.position.set(3.4, 3.2, 5.6);

const box = new THREE.Mesh(
  new THREE.BoxGeometry(0.8, 0.8, 0.8),
  new THREE.MeshLambertMaterial({ color: 0x77808f }),
);
const light = new THREE.HemisphereLight(0xffffff, 0x202028, 2.5);
light.position.set(1, 3, 2);
const scene = new THREE.Scene().add(box, light, new THREE.GridHelper(10, 10, 0x555b66, 0x353a44));
const render = () => renderer.render(scene, camera);

const orbit = new OrbitControls(camera, renderer.domElement);
orbit.addEventListener("change", render);

const controls = new TransformControls(camera, renderer.domElement);
controls.addEventListener("change", render);
controls.addEventListener("dragging-changed", (event) => (orbit.enabled = !event.value));
scene.add(controls.getHelper());
controls.attach(box);

/** @type {Record<string, import("helve/three").TransformControlsMode>} */
const MODES = { w: "translate", e: "rotate", r: "scale" };
addEventListener("keydown", ({ key }) => controls.setMode(MODES[key] ?? controls.mode));

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  render();
}
addEventListener("resize", resize);
resize();
