// What three.js's cameras, objects and axis names are in helve's terms.
import {
  type Camera,
  type Object3D,
  type Vector4,
  WebGPUCoordinateSystem,
} from "three";

import type { Handle, Target, View } from "../types.js";

export type Axis = "X" | "Y" | "Z" | "E" | "XY" | "YZ" | "XZ" | "XYZ" | "XYZE";

export const AXES: Record<Handle, Axis> = {
  "translate.x": "X",
  "translate.y": "Y",
  "translate.z": "Z",
  "translate.yz": "YZ",
  "translate.xz": "XZ",
  "translate.xy": "XY",
  "translate.view": "XYZ",
  "rotate.x": "X",
  "rotate.y": "Y",
  "rotate.z": "Z",
  "rotate.view": "E",
  "rotate.free": "XYZE",
  "scale.x": "X",
  "scale.y": "Y",
  "scale.z": "Z",
  "scale.yz": "YZ",
  "scale.xz": "XZ",
  "scale.xy": "XY",
  "scale.uniform": "XYZ",
};

export type Switches = Record<`show${Exclude<Axis, "XYZ">}`, boolean>;

/** A handle needs the switch of its own name, and of every axis and plane within that name. */
export function hiddenHandles(switches: Switches): Handle[] {
  const isShown = (axis: Axis) =>
    axis === "E"
      ? switches.showE && switches.showX && switches.showY && switches.showZ
      : (["X", "Y", "Z", "XY", "YZ", "XZ", "XYZE"] as const).every(
          (part) => !axis.includes(part) || switches[`show${part}`],
        );
  return (Object.keys(AXES) as Handle[]).filter((handle) => !isShown(AXES[handle]));
}

/** `viewport` counts from the element's lower left corner. Returns null where there is no area. */
export function viewOf(
  camera: Camera,
  element: Element | null,
  viewport: Vector4 | null,
): View | null {
  const box = element?.getBoundingClientRect();
  const area = viewport
    ? {
        x: viewport.x,
        y: box ? box.height - viewport.y - viewport.w : 0,
        width: viewport.z,
        height: viewport.w,
      }
    : { x: 0, y: 0, width: box?.width ?? 0, height: box?.height ?? 0 };
  if (!(area.width > 0 && area.height > 0)) {
    return null;
  }
  const bufferWidth = element?.localName === "canvas" && (element as HTMLCanvasElement).width;
  camera.updateWorldMatrix(true, false);
  return {
    viewport: area,
    view: camera.matrixWorldInverse.elements,
    projection: camera.projectionMatrix.elements,
    displayScale: bufferWidth && box?.width ? bufferWidth / box.width : globalThis.devicePixelRatio,
    depthZeroToOne: camera.reversedDepth || camera.coordinateSystem === WebGPUCoordinateSystem,
    reversedDepth: camera.reversedDepth,
  };
}

/** A copy of an object's transform, and a function that writes the edited channels back. */
export function targetOf(object: Object3D): [Target, () => void] {
  object.parent?.updateWorldMatrix(true, false);
  const channels = [object.position, object.quaternion, object.scale];
  const copies = channels.map((channel) => [...channel]);
  const [translation, rotation, scale] = copies;
  // Setting a quaternion rewrites the Euler angles, so one that is the same is left alone.
  const store = () =>
    channels.forEach((channel, i) => {
      if ([...channel].some((value, j) => !Object.is(value, copies[i][j]))) {
        channel.fromArray(copies[i]);
      }
    });
  const parent = object.parent?.matrixWorld.elements;
  return [{ id: object.id, translation, rotation, scale, parent }, store];
}
