// A layer in a scene that tests set up anew. The camera looks down -Z, and a unit is 100 px.
import { Context, ref } from "helve";
import { Layer, TransformControls, targetOf } from "helve/three";
import * as THREE from "three";

import { HEIGHT, WIDTH, renderer } from "./stage.js";

function cameraOf(width, perspective) {
  const camera = perspective
    ? new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(2 * Math.atan(HEIGHT / 200 / 9)), width / HEIGHT, 0.1, 100)
    : new THREE.OrthographicCamera(-width / 200, width / 200, HEIGHT / 200, -HEIGHT / 200, 0.1, 50);
  return camera.translateZ(9);
}

class LayerStage {
  object = new THREE.Object3D();
  shape = { radius: 2 };
  /** It hides the upper left quarter of the plane z = 0. */
  wall = new THREE.Mesh(new THREE.PlaneGeometry(3, 4).translate(-1.5, 2.2, 1), new THREE.MeshBasicMaterial({ color: 0 }));
  scene = new THREE.Scene().add(this.object, this.wall);
  edits = [];

  constructor({ perspective, controls }) {
    this.camera = cameraOf(WIDTH, perspective);
    this.scene.background = new THREE.Color(0);
    this.draw = () => renderer.render(this.scene, this.camera);
    const texture = new THREE.DataTexture(Uint8Array.of(255, 0, 255, 255, 0, 255, 255, 255), 1, 2);
    texture.needsUpdate = true;
    this.layer = new Layer(new Context(), this.camera, renderer.domElement, (helve) => {
      helve.gizmo("gizmo", controls ? [] : [targetOf(this.object)]);
      helve.radius("radius", [0, 0, 0], ref(this.shape, "radius"), { lockedAxes: 4 });
      helve.setColor(0xffffff);
      helve.drawSprite([1.5, -2.5, 0], [40, 40], 1);
      helve.setColor(0xffff00);
      helve.drawLabel([-1.5, -2.5, 0], "■", { sizePx: 40, alignment: [0.5, 0.5], background: 0x0000ff });
      helve.setLayer("world");
      helve.setColor(0xff0000);
      helve.setLineWidth(8);
      helve.drawLine([-2, 2.5, 0], [2, 2.5, 0]);
      helve.setHiddenOpacity(0.5);
      helve.drawLine([-2, 3, 0], [2, 3, 0]);
    });
    this.layer.textures.set(1, texture);
    this.layer.addEventListener("change", () => this.draw());
    this.layer.addEventListener("edit", ({ edit }) => this.edits.push(edit.type));
    this.scene.add(this.layer);
    if (controls) {
      this.controls = new TransformControls(this.camera).attach(this.object);
      this.scene.add(this.controls);
    }
    renderer.setViewport(0, 0, WIDTH, HEIGHT);
    this.draw();
  }

  /** Each half of the canvas gets a camera. The right one sees the scene upside down. */
  split(isInteractive) {
    const views = [0, 1].map((i) => ({ camera: cameraOf(WIDTH / 2).rotateZ(i * Math.PI), viewport: new THREE.Vector4((i * WIDTH) / 2, 0, WIDTH / 2, HEIGHT) }));
    this.layer.views = isInteractive ? views : [views[0]];
    Object.assign(this.controls ?? {}, views[0]);
    this.draw = () => {
      renderer.setScissorTest(true);
      for (const { camera, viewport } of views) {
        renderer.setViewport(viewport);
        renderer.setScissor(viewport);
        renderer.render(this.scene, camera);
      }
      renderer.setScissorTest(false);
    };
    this.draw();
  }

  /** A mirror stands behind the gizmo at an angle, so the image of the point p is at (p.z + 1.5, p.y, p.x - 1.5). */
  async mirror() {
    const { Reflector } = await import("three/addons/objects/Reflector.js");
    const mirror = new Reflector(new THREE.PlaneGeometry(6, 6), { textureWidth: WIDTH, textureHeight: HEIGHT, color: new THREE.Color(0.5, 0.5, 0.5), multisample: 0 });
    this.scene.add(mirror.translateZ(-1.5).rotateY(-Math.PI / 4));
    this.draw();
  }

  /** The pass reads normals and depths, which it draws with an override material. */
  async postProcess() {
    const [{ EffectComposer }, { RenderPixelatedPass }, { OutputPass }] = await Promise.all(
      ["EffectComposer", "RenderPixelatedPass", "OutputPass"].map((name) => import(`three/addons/postprocessing/${name}.js`)),
    );
    const composer = new EffectComposer(renderer);
    [new RenderPixelatedPass(1, this.scene, this.camera), new OutputPass()].forEach((pass) => composer.addPass(pass));
    composer.render();
  }

  showNormals() {
    this.scene.overrideMaterial = new THREE.MeshNormalMaterial();
    this.draw();
  }

  /** Where a point of the world is on the page. */
  pixelOf(point) {
    const { x, y } = new THREE.Vector3(...point).project(this.camera);
    const { left, top } = renderer.domElement.getBoundingClientRect();
    return [left + ((1 + x) / 2) * WIDTH, top + ((1 - y) / 2) * HEIGHT];
  }

  state() {
    return { position: this.object.position.toArray(), radius: this.shape.radius, edits: this.edits };
  }
}

let current;

export function setUp(options) {
  current?.layer.dispose();
  return (current = new LayerStage(options));
}
