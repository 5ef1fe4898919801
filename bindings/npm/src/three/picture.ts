// One camera's picture of a layer: flat triangles, put back into that camera's space.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DynamicDrawUsage,
  Mesh,
  type MeshBasicMaterial,
  type PerspectiveCamera,
  Sphere,
  Vector3,
} from "three";

import type { Drawing } from "../drawing.js";
import type { Rect } from "../generated/types.js";
import { projectionOf } from "./convert.js";
import type { Materials, Pass } from "./materials.js";

/** What is drawn over the scene stays this part of the depth range inside the clip planes. */
const MARGIN = 1e-3;

/** In perspective, a depth of zero is infinitely far away. */
const LEAST_DEPTH = 1e-12;

function makeGeometry(vertexCount: number, indexCount: number): BufferGeometry {
  const floats = (width: number) =>
    new BufferAttribute(new Float32Array(width * vertexCount), width).setUsage(DynamicDrawUsage);
  // A pass with several targets writes the normals too. They face the camera.
  const normals = Float32Array.from({ length: 3 * vertexCount }, (_, i) => Number(i % 3 === 2));
  const geometry = new BufferGeometry()
    .setAttribute("position", floats(3))
    .setAttribute("color", floats(4))
    .setAttribute("uv", floats(2))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(new Uint32Array(indexCount), 1).setUsage(DynamicDrawUsage));
  geometry.boundingSphere = new Sphere(); // or the renderer would measure it, to sort it
  geometry.boundingBox = new Box3(); // an empty one, so that it adds nothing to the scene's
  return geometry;
}

export class Picture extends Mesh<BufferGeometry, MeshBasicMaterial[]> {
  constructor(private readonly materials: Materials) {
    super(makeGeometry(0, 0), []);
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = this.frustumCulled = false;
    this.renderOrder = Number.MAX_VALUE;
  }

  override raycast(): void {
    // helve does its own picking.
  }

  show(drawing: Drawing, camera: Camera, viewport: Rect, withScreenLayer: boolean): void {
    const { positions, colors, uvs, bufferDepths, hiddenOpacities, indices } = drawing;
    const batches = drawing.batches.filter(({ layer }) => withScreenLayer || layer !== "screen");
    const count = bufferDepths.length;
    // What the scene hides is a second, fainter copy of the world layer, after the first.
    const isDoubled = batches[0]?.layer === "world" && hiddenOpacities.some((opacity) => opacity > 0);
    const copies = isDoubled ? 2 : 1;
    if (
      copies * count > this.geometry.attributes.position.count ||
      copies * indices.length > (this.geometry.index?.count ?? 0)
    ) {
      this.geometry.dispose();
      this.geometry = makeGeometry(2 * copies * count, 2 * copies * indices.length);
    }
    const { geometry } = this;
    const { position, color, uv } = geometry.attributes as Record<string, BufferAttribute>;
    const index = geometry.index as BufferAttribute;
    color.array.set(colors);
    uv.array.set(uvs);
    index.array.set(indices);

    const projection = projectionOf(camera);
    const { near = 0, far = 1 } = camera as Partial<PerspectiveCamera>;
    const isPerspective = projection.elements[11] !== 0;
    const farthest = isPerspective ? Math.max((near / far) * (1 + MARGIN), LEAST_DEPTH) : MARGIN;
    const toCamera = projection.invert();
    const [point, isPlaced] = [new Vector3(), new Uint8Array(count)];
    geometry.clearGroups();
    this.material = [];
    for (const { layer, texture, isText, firstIndex, indexCount } of batches) {
      const isFlipped = this.materials.isFlipped(texture);
      const [low, high] =
        layer === "world" ? [isPerspective ? LEAST_DEPTH : -Infinity, Infinity] : [farthest, 1 - MARGIN];
      for (const i of indices.subarray(firstIndex, firstIndex + indexCount)) {
        if (!isPlaced[i]) {
          isPlaced[i] = 1;
          const x = (2 * (positions[2 * i] - viewport.x)) / viewport.width - 1;
          const y = 1 - (2 * (positions[2 * i + 1] - viewport.y)) / viewport.height;
          point.set(x, y, layer === "screen" ? 0.5 : Math.max(low, Math.min(bufferDepths[i], high)));
          point.applyMatrix4(toCamera).toArray(position.array, 3 * i);
          uv.array[2 * i + 1] = isFlipped ? 1 - uvs[2 * i + 1] : uvs[2 * i + 1];
        }
      }
      const passes: Pass[] = layer !== "world" ? ["over"] : isDoubled ? ["visible", "hidden"] : ["visible"];
      for (const pass of passes) {
        const material = this.material.push(this.materials.get(pass, isText ? "text" : texture)) - 1;
        geometry.addGroup(firstIndex + (pass === "hidden" ? indices.length : 0), indexCount, material);
      }
    }
    for (const attribute of [position, color, uv]) {
      const length = count * attribute.itemSize;
      attribute.array.copyWithin(length, 0, isDoubled ? length : 0);
      attribute.needsUpdate = true;
    }
    if (isDoubled) {
      hiddenOpacities.forEach((opacity, i) => (color.array[4 * (count + i) + 3] *= opacity));
      indices.forEach((vertex, i) => (index.array[indices.length + i] = count + vertex));
    }
    index.needsUpdate = true;
    this.matrixWorld.copy(camera.matrixWorldInverse).invert();
    this.visible = batches.length > 0;
  }

  override dispose(): void {
    this.removeFromParent();
    this.geometry.dispose();
  }
}
