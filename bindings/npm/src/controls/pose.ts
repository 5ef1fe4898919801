import {
  type Camera,
  Matrix4,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Quaternion,
  Vector3,
} from "three";

export type Mode = "translate" | "rotate" | "scale";
export type Axis = "X" | "Y" | "Z" | "E" | "XY" | "YZ" | "XZ" | "XYZ" | "XYZE";

/** The indices of the coordinates that a handle names. */
export function indicesOf(axis: Axis): number[] {
  return [0, 1, 2].filter((index) => axis.includes("XYZ"[index]));
}

/** The coordinate that a plane's name leaves out, or that an arrow's or a ring's names. */
export function mainIndexOf(axis: Axis): number {
  const [first, second] = indicesOf(axis);
  return second === undefined ? first : 3 - first - second;
}

export function unit(index: number): Vector3 {
  return new Vector3().setComponent(index, 1);
}

const IDENTITY = new Matrix4();
const unused = new Vector3();

/** Where the object, its parent and the camera are in the world. */
export class Pose {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  readonly parentQuaternion = new Quaternion();
  readonly parentScale = new Vector3(1, 1, 1);
  readonly cameraPosition = new Vector3();
  readonly cameraQuaternion = new Quaternion();
  /** The unit direction from the object toward the camera. */
  readonly eye = new Vector3();
  /** About a quarter of the view's height at the object: the gizmo's unit of length at a size of 1. */
  reach = 1;

  measure(object: Object3D | undefined, camera: Camera): void {
    if (object) {
      object.updateWorldMatrix(true, false);
      object.matrixWorld.decompose(this.position, this.quaternion, unused);
      (object.parent?.matrixWorld ?? IDENTITY).decompose(unused, this.parentQuaternion, this.parentScale);
    }
    camera.updateWorldMatrix(true, false);
    camera.matrixWorld.decompose(this.cameraPosition, this.cameraQuaternion, unused);
    const { isOrthographicCamera, top, bottom, zoom, fov } = camera as OrthographicCamera &
      Pick<PerspectiveCamera, "fov">;
    if (isOrthographicCamera) {
      this.eye.setFromMatrixColumn(camera.matrixWorld, 2);
      this.reach = (top - bottom) / zoom / 4;
    } else {
      this.eye.subVectors(this.cameraPosition, this.position);
      // These two numbers make the handles as large as those of three.js.
      this.reach = (this.eye.length() * Math.min((1.9 * Math.tan((fov * Math.PI) / 360)) / zoom, 7)) / 4;
    }
    this.eye.normalize();
  }

  /** One of the world's axes, or of the object's own. */
  direction(index: number, local: boolean): Vector3 {
    return local ? unit(index).applyQuaternion(this.quaternion) : unit(index);
  }
}
