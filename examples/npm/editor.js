// A spot light and a path, edited in a three.js scene that is drawn on demand, with undo.
import { Context, History, Visualizers, ref, splineVisualizer, spotLightVisualizer } from "helve";
import { Layer, targetOf } from "helve/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

import { firstPath, tubeOf } from "./road.js";

const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40);
camera.position.set(3, 6, 11);
camera.lookAt(0, 0, 0);

const grey = new THREE.MeshStandardMaterial({ color: 0x77808f });
const floor = new THREE.Mesh(new THREE.PlaneGeometry(12, 8).rotateX(-Math.PI / 2), grey);
const ball = new THREE.Mesh(new THREE.SphereGeometry(), grey);
ball.position.set(3, 0.6, -2);
const road = new THREE.Mesh(undefined, new THREE.MeshStandardMaterial({ color: 0xd9a066 }));
const light = new THREE.SpotLight(0xffe2b0, 60);
light.position.set(-1.5, 3, 0);
light.rotation.x = -Math.PI / 2;
light.add(light.target.translateZ(-1)); // helve's lights shine along their -Z
const scene = new THREE.Scene().add(floor, ball, road, light, new THREE.HemisphereLight(0xffffff, 0x202028, 0.8));

// What is edited is plain data.
const lamp = { range: 4, innerDegrees: 15, outerDegrees: 28, world: light.matrixWorld };
const path = firstPath();
const shape = { radius: 0.6 };
let selected = "lamp";

const helve = new Context();
const visualizers = new Visualizers(helve, {
  read: (id) => (id === "lamp" ? lamp : path),
  onClick: ({ proxy }) => (selected = String(proxy.component)),
});
visualizers.add("spot", spotLightVisualizer()).add("spline", splineVisualizer());

const layer = new Layer(helve, camera, renderer.domElement, () => {
  visualizers.gizmo("gizmo", selected === "lamp" ? [targetOf(light)] : []);
  visualizers.submit("lamp", "spot", selected === "lamp");
  visualizers.submit("path", "spline", selected === "path");
  helve.setLayer("world"); // the floor hides a part of this one
  helve.radius("ball", ball.position, ref(shape, "radius"), { limits: { radius: { min: 0.1 } } });
});
layer.visualizers = visualizers;
layer.addEventListener("change", render);
scene.add(layer);

const history = new History(helve, {
  store(value) {
    if (value.type === "component") {
      visualizers.store(value);
    } else {
      helve.store(value, value.target === "ball" ? ref(shape, "radius") : targetOf(light));
    }
  },
});
layer.history = history;
addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
  if ((ctrlKey || metaKey) && key.toLowerCase() === "z" && (shiftKey ? history.redo() : history.undo())) {
    render();
  }
});

// A click that a handle took never comes here.
renderer.domElement.addEventListener("click", ({ offsetX, offsetY }) => {
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(new THREE.Vector2((2 * offsetX) / innerWidth - 1, 1 - (2 * offsetY) / innerHeight), camera);
  if (raycaster.intersectObject(road).length > 0) {
    selected = "path";
    render();
  }
});

function render() {
  Object.assign(light, { distance: lamp.range, angle: THREE.MathUtils.degToRad(lamp.outerDegrees) });
  light.penumbra = 1 - lamp.innerDegrees / (lamp.outerDegrees || 1);
  ball.scale.setScalar(shape.radius);
  road.geometry.dispose();
  road.geometry = tubeOf(path);
  renderer.render(scene, camera);
  const points = path.points.map(({ position }) => position.map((each) => each.toFixed(1)).join(" "));
  document.getElementsByTagName("output")[0].value =
    `Lamp at x ${light.position.x.toFixed(1)}, range ${lamp.range.toFixed(1)} · Ball ${shape.radius.toFixed(1)} · Path ${points.join(", ")}`;
}

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  render();
}
new OrbitControls(camera, renderer.domElement).addEventListener("change", render);
addEventListener("resize", resize);
resize();
