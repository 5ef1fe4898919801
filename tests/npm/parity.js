// Usage: node parity.js FOLDER
// Runs the installed package's TransformControls beside those of three.js, and its objects in a scene.
import { addPeers, installPackage, run } from "./install.js";

const project = installPackage(process.argv[2]);
addPeers(project);
for (const name of ["parity.js", "additions.js", "scene.js", "fiber.js"]) {
  console.log(run(project, process.execPath, name));
}
