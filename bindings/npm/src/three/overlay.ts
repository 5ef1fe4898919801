// Shows a Drawing through ordinary meshes, on a plane that fills the camera's view.
import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  CanvasTexture,
  DoubleSide,
  DynamicDrawUsage,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
} from "three";

import type { Drawing, Label, View } from "../types.js";

/** A depth that is between the clip planes in every convention. */
const ALWAYS_VISIBLE_NDC_Z = 0.5;

/** Of a label's box, in font sizes. */
const [PADDING_X, BOX_HEIGHT, CORNER_RADIUS] = [0.5, 1.65, 0.3];

/** Drawn last and over everything, placed by its `matrixWorld` alone, and never hit by a ray. */
class OverlayMesh extends Mesh<BufferGeometry, MeshBasicMaterial> {
  constructor(geometry = new BufferGeometry()) {
    super(
      geometry,
      new MeshBasicMaterial({
        depthTest: false,
        depthWrite: false,
        fog: false,
        forceSinglePass: true,
        side: DoubleSide,
        toneMapped: false,
        transparent: true,
      }),
    );
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = this.frustumCulled = this.visible = false;
    this.renderOrder = Infinity;
  }

  override raycast(): void {
    // helve does its own picking.
  }
}

/** From the viewport's pixels to a plane that faces the camera, through `point` if it is in view. */
function worldFromPixels(camera: Camera, view: View, point: Vector3): Matrix4 {
  const { z } = point.clone().project(camera);
  const depth = z > 0 && z < 1 ? z : ALWAYS_VISIBLE_NDC_Z;
  const at = (x: number, y: number) =>
    new Vector3(x, y, depth).applyMatrix4(camera.projectionMatrixInverse);
  const { x, y, width, height } = view.viewport;
  const corner = at(-1, 1);
  const right = at(1, 1).sub(corner).divideScalar(width);
  const down = at(-1, -1).sub(corner).divideScalar(height);
  return new Matrix4()
    .makeBasis(right, down, new Vector3(0, 0, -right.length()))
    .setPosition(corner.addScaledVector(right, -x).addScaledVector(down, -y))
    .premultiply(camera.matrixWorldInverse.clone().invert());
}

function makeGeometry(vertexCount: number, indexCount: number): BufferGeometry {
  const attribute = (array: Float32Array | Uint32Array, width: number) =>
    new BufferAttribute(array, width).setUsage(DynamicDrawUsage);
  return new BufferGeometry()
    .setAttribute("position", attribute(new Float32Array(3 * vertexCount), 3))
    .setAttribute("color", attribute(new Float32Array(4 * vertexCount), 4))
    .setIndex(attribute(new Uint32Array(indexCount), 1));
}

function paintLabel(label: Label, displayScale: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(1, 1);
  const pen = canvas.getContext("2d");
  if (pen) {
    const size = label.size * displayScale;
    const font = (pen.font = `${size}px sans-serif`);
    canvas.width = Math.ceil(pen.measureText(label.text).width + 2 * PADDING_X * size);
    canvas.height = Math.ceil(BOX_HEIGHT * size);
    pen.fillStyle = label.background;
    pen.roundRect(0, 0, canvas.width, canvas.height, CORNER_RADIUS * size);
    pen.fill();
    Object.assign(pen, { font, fillStyle: label.color, textBaseline: "middle" });
    pen.fillText(label.text, PADDING_X * size, Math.ceil(canvas.height / 2));
  }
  return canvas;
}

export class Overlay {
  readonly root = new Object3D();
  readonly #shapes = new OverlayMesh(makeGeometry(0, 0));
  readonly #readout = new OverlayMesh(new PlaneGeometry().translate(0.5, 0.5, 0));
  #painted = { key: "", width: 0, height: 0 };

  /** `beforeRender` runs when the renderer updates the scene's matrices, and may call `show`. */
  constructor(beforeRender: () => void) {
    this.#shapes.material.vertexColors = true;
    this.root.add(this.#shapes, this.#readout);
    this.root.updateMatrixWorld = (force) => {
      beforeRender();
      Object3D.prototype.updateMatrixWorld.call(this.root, force);
    };
  }

  hide(): void {
    this.#shapes.visible = this.#readout.visible = false;
  }

  show(drawing: Drawing, camera: Camera, view: View, near: Vector3): void {
    this.#shapes.matrixWorld.copy(worldFromPixels(camera, view, near));
    this.#showShapes(drawing);
    this.#readout.visible = drawing.labels.length > 0 && typeof OffscreenCanvas !== "undefined";
    if (this.#readout.visible) {
      this.#showReadout(drawing.labels[0], view.displayScale ?? 1);
    }
  }

  /** Frees what the renderer holds. It can be shown again. */
  dispose(): void {
    for (const { geometry, material } of [this.#shapes, this.#readout]) {
      geometry.dispose();
      material.map?.dispose();
      material.dispose();
    }
  }

  #showShapes({ positions, colors, indices }: Drawing): void {
    const mesh = this.#shapes;
    const vertexCount = positions.length / 2;
    const { attributes, index } = mesh.geometry;
    if (vertexCount > attributes.position.count || indices.length > (index?.count ?? 0)) {
      mesh.geometry.dispose();
      mesh.geometry = makeGeometry(2 * vertexCount, 2 * indices.length);
    }
    const { position, color } = mesh.geometry.attributes;
    for (let i = 0; i < vertexCount; i++) {
      position.setXY(i, positions[2 * i], positions[2 * i + 1]);
    }
    color.array.set(colors);
    mesh.geometry.index?.array.set(indices);
    for (const attribute of [position, color, mesh.geometry.index]) {
      if (attribute) {
        attribute.needsUpdate = true;
      }
    }
    mesh.geometry.setDrawRange(0, indices.length);
    mesh.visible = indices.length > 0;
  }

  #showReadout(label: Label, displayScale: number): void {
    const { material, matrixWorld } = this.#readout;
    const key = `${label.size * displayScale} ${label.text}`;
    if (key !== this.#painted.key) {
      const canvas = paintLabel(label, displayScale);
      this.#painted = { key, width: canvas.width, height: canvas.height };
      material.needsUpdate = !material.map;
      material.map?.dispose();
      material.map = Object.assign(new CanvasTexture(canvas), {
        colorSpace: SRGBColorSpace,
        flipY: false,
      });
    }
    // Whole physical pixels keep the text sharp.
    const { width, height } = this.#painted;
    const left = Math.round(label.x * displayScale - label.alignX * width);
    const top = Math.round(label.y * displayScale - label.alignY * height);
    matrixWorld
      .makeScale(width / displayScale, height / displayScale, 1)
      .setPosition(left / displayScale, top / displayScale, 0)
      .premultiply(this.#shapes.matrixWorld);
  }
}
