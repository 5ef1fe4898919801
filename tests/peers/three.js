// The `hover` workload on three.js TransformControls: a pick, and the update that a renderer asks
// for before it draws. Prints the peer's name and the least nanoseconds of a frame, with a tab.
// It stands beside the tests because their npm packages do.
import { Object3D, PerspectiveCamera, REVISION, Scene, Vector3 } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";

const WIDTH_PX = 1920;
const HEIGHT_PX = 1080;
const FRAMES_PER_RUN = 160;
// Long enough for the compiler to have optimised the frame.
const SAMPLING_NS = 2e9;

const camera = new PerspectiveCamera(60, WIDTH_PX / HEIGHT_PX, 0.1, 1000);
camera.position.set(5, 4, 8);
camera.lookAt(0, 0, 0);
const target = new Object3D();
const controls = new TransformControls(camera).attach(target);
const scene = new Scene().add(target, controls.getHelper());
scene.updateMatrixWorld();
const onArrow = new Vector3(0.9, 0, 0).project(camera);

/** @param {number} stop which of the pointer's sixteen places */
function frame(stop) {
  const pointer = {
    x: onArrow.x + ((stop & 3) * 1.5) / WIDTH_PX,
    y: onArrow.y - ((stop >> 2) * 1.5) / HEIGHT_PX,
    button: -1,
  };
  // The declared type is an event, but the code reads normalised device coordinates.
  controls.pointerHover(/** @type {PointerEvent} */ (pointer));
  scene.updateMatrixWorld();
  if (controls.axis !== "X") {
    throw new Error("The pointer is not on the X arrow.");
  }
}

/** @returns {number} the processor time of this process */
function nowNs() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1e3;
}

let leastNs = Infinity;
for (const end = nowNs() + SAMPLING_NS; nowNs() < end; ) {
  const start = nowNs();
  for (let i = 0; i < FRAMES_PER_RUN; i++) {
    frame(i % 16);
  }
  leastNs = Math.min(leastNs, (nowNs() - start) / FRAMES_PER_RUN);
}
console.log(`three.js r${REVISION} TransformControls\t${leastNs.toFixed(1)}`);
