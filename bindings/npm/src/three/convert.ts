// What three.js's cameras and objects are in helve's terms.
import {
  type Camera,
  Matrix4,
  type Mesh,
  type Object3D,
  type PerspectiveCamera,
  type Vector3,
  type Vector4,
} from "three";

import type { Rect, Target, View } from "../generated/types.js";

export type SizedView = View & { viewport: Rect; projection: Matrix4 };

/**
 * A camera's projection with a depth of our own, which falls from 1 at the near plane toward 0. It
 * keeps its precision in floats, and is the same for every renderer and for a mirror's slanted plane.
 */
export function projectionOf(camera: Camera): Matrix4 {
  const { near = 0.1, far = 2000 } = camera as Partial<PerspectiveCamera>;
  const projection = camera.projectionMatrix.clone();
  const { elements } = projection;
  const row = elements[11] ? [0, 0, 0, near] : [0, 0, 1 / (far - near), far / (far - near)];
  row.forEach((value, column) => (elements[2 + 4 * column] = value));
  return projection;
}

/** `viewport` counts from the element's lower left corner. Returns null where there is no area. */
export function viewOf(camera: Camera, element: Element | null, viewport?: Vector4 | null): SizedView | null {
  const [width, height] = [element?.clientWidth ?? 0, element?.clientHeight ?? 0];
  const area = viewport
    ? { x: viewport.x, y: element ? height - viewport.y - viewport.w : 0, width: viewport.z, height: viewport.w }
    : { x: 0, y: 0, width, height };
  if (!(area.width > 0 && area.height > 0)) {
    return null;
  }
  const bufferWidth = element?.localName === "canvas" && (element as HTMLCanvasElement).width;
  camera.updateWorldMatrix(true, false);
  return {
    viewport: area,
    view: camera.matrixWorldInverse,
    projection: projectionOf(camera),
    displayScale: bufferWidth && width ? bufferWidth / width : (globalThis.devicePixelRatio ?? 1),
    depthZeroToOne: true,
    reversedDepth: true,
  };
}

/**
 * An object as a gizmo's target, whose id is the object's. The gizmo edits its position, quaternion
 * and scale in place; or its matrix, if `matrixAutoUpdate` is off.
 */
export function targetOf(object: Object3D): Target {
  if (!object?.isObject3D) {
    throw new TypeError(`helve: targetOf() needs an Object3D, and got ${object}.`);
  }
  object.parent?.updateWorldMatrix(true, false);
  const { id, position, quaternion, scale, matrix, pivot, geometry } = object as Object3D &
    Partial<Mesh> & { pivot?: Vector3 | null };
  const parent = object.parent?.matrixWorld;
  if (geometry && !geometry.boundingBox) {
    geometry.computeBoundingBox();
  }
  const box = geometry?.boundingBox?.isEmpty() === false ? geometry.boundingBox : undefined;
  if (!object.matrixAutoUpdate) {
    object.matrixWorldNeedsUpdate = true;
    return { id, parent, matrix, bounds: box };
  }
  const channels = { id, translation: position, rotation: quaternion, scale };
  if (!pivot) {
    return { ...channels, parent, bounds: box };
  }
  // The object turns about `position + pivot`, so that is where the gizmo stands.
  return {
    ...channels,
    parent: new Matrix4().makeTranslation(pivot).premultiply(parent ?? new Matrix4()),
    bounds: box?.clone().translate(pivot.clone().negate()),
  };
}
