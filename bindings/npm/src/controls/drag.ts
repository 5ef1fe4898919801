// What a drag writes. The values are those of three.js's own controls, and not of helve's solver.
import { MathUtils, Plane, Quaternion, Vector3 } from "three";

import type { TransformControls } from "./controls.js";
import { type Axis, type Pose, indicesOf, mainIndexOf, unit } from "./pose.js";

/** The turn of a ring for a travel as long as the distance to the camera. */
const RADIANS_PER_DISTANCE = 20;

/** Whether a handle works along the object's own axes. */
export function isLocal({ mode, space }: TransformControls, axis: Axis | null): boolean {
  return mode === "scale" || (space === "local" && axis !== "E" && !axis?.startsWith("XYZ"));
}

/** The plane on which the pointer is followed. */
export function planeOf(controls: TransformControls, pose: Pose): Plane {
  const { axis, mode } = controls;
  const normal = new Vector3();
  if (mode !== "rotate" && axis && axis !== "E" && axis.length < 3) {
    normal.copy(pose.direction(mainIndexOf(axis), isLocal(controls, axis)));
    if (axis.length === 1) {
      normal.cross(pose.eye.clone().cross(normal));
    }
  }
  if (normal.lengthSq() === 0) {
    normal.copy(unit(2).applyQuaternion(pose.cameraQuaternion));
  }
  return new Plane().setFromNormalAndCoplanarPoint(normal.normalize(), pose.position);
}

function nearestMultiple(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function mapAxes(vector: Vector3, axis: Axis, change: (value: number, index: number) => number): Vector3 {
  indicesOf(axis).forEach((index) => vector.setComponent(index, change(vector.getComponent(index), index)));
  return vector;
}

export class Drag {
  readonly #position = new Vector3();
  readonly #quaternion = new Quaternion();
  readonly #scale = new Vector3();

  constructor(
    private readonly controls: TransformControls,
    private readonly pose: Pose,
  ) {}

  begin(): void {
    const { position, quaternion, scale } = this.controls.object;
    this.#position.copy(position);
    this.#quaternion.copy(quaternion);
    this.#scale.copy(scale);
  }

  restore(): void {
    this.#store(this.#position, this.#quaternion, this.#scale);
  }

  /** Applies the pointer's travel from `pointStart` to `pointEnd`. */
  follow(axis: Axis): void {
    const { controls } = this;
    const [from, to] = [controls.pointStart.clone(), controls.pointEnd.clone()];
    const toAxes = isLocal(controls, axis) ? this.pose.quaternion.clone().invert() : new Quaternion();
    this.#writeFinite(() => {
      if (controls.mode === "translate") {
        this.#translate(axis, to.sub(from).applyQuaternion(toAxes), Number(controls.translationSnap));
      } else if (controls.mode === "rotate") {
        this.#followTurn(axis, from, to);
        const step = Number(controls.rotationSnap);
        controls.rotationAngle = step ? nearestMultiple(controls.rotationAngle, step) : controls.rotationAngle;
        this.#rotate(axis);
      } else if (axis.startsWith("XYZ")) {
        const factor = (to.dot(from) < 0 ? -to.length() : to.length()) / from.length();
        this.#stretch(axis, to.setScalar(factor), Number(controls.scaleSnap));
      } else {
        this.#stretch(
          axis,
          to.applyQuaternion(toAxes).divide(from.applyQuaternion(toAxes)),
          Number(controls.scaleSnap),
        );
      }
    });
  }

  /** Applies distances along the handle's axes, an angle in degrees, or a factor. */
  type(axis: Axis, values: number[]): void {
    const { controls } = this;
    this.#writeFinite(() => {
      if (controls.mode === "translate") {
        this.#translate(
          axis,
          mapAxes(new Vector3(), axis, (_, index) => values[indicesOf(axis).indexOf(index)]),
          0,
        );
      } else if (controls.mode === "rotate") {
        controls.rotationAxis.copy(axis.includes("E") ? this.pose.eye : unit(mainIndexOf(axis)));
        controls.rotationAngle = MathUtils.degToRad(values[0]);
        this.#rotate(axis);
      } else {
        this.#stretch(axis, new Vector3().setScalar(values[0]), 0);
      }
    });
  }

  /** What has been applied, in the terms of `type`; but a factor for each of the handle's axes. */
  reading(axis: Axis): number[] {
    const { mode, object, rotationAngle } = this.controls;
    if (mode === "rotate") {
      return [MathUtils.radToDeg(rotationAngle)];
    }
    const amounts =
      mode === "scale"
        ? object.scale.clone().divide(this.#scale)
        : object.position
            .clone()
            .sub(this.#position)
            .multiply(this.pose.parentScale)
            .applyQuaternion(this.#toParent(axis).invert());
    return indicesOf(axis).map((index) => amounts.getComponent(index));
  }

  #toParent(axis: Axis): Quaternion {
    return isLocal(this.controls, axis) ? this.#quaternion.clone() : this.pose.parentQuaternion.clone().invert();
  }

  #translate(axis: Axis, travel: Vector3, step: number): void {
    const { object, minX, minY, minZ, maxX, maxY, maxZ } = this.controls;
    const { position, parent } = object;
    const allowed = mapAxes(new Vector3(), axis, (_, index) => travel.getComponent(index));
    position.addVectors(this.#position, allowed.applyQuaternion(this.#toParent(axis)).divide(this.pose.parentScale));
    const snap = (point: Vector3) => mapAxes(point, axis, (value) => nearestMultiple(value, step));
    if (step && isLocal(this.controls, axis)) {
      snap(position.applyQuaternion(this.#quaternion.clone().invert())).applyQuaternion(this.#quaternion);
    } else if (step) {
      const snapped = snap(object.getWorldPosition(new Vector3()));
      position.copy(parent?.worldToLocal(snapped) ?? snapped);
    }
    position.min({ x: maxX, y: maxY, z: maxZ }).max({ x: minX, y: minY, z: minZ });
  }

  /** Sets `rotationAxis` and `rotationAngle`. Each setting of the angle is an event. */
  #followTurn(axis: Axis, from: Vector3, to: Vector3): void {
    const { controls, pose } = this;
    const { rotationAxis } = controls;
    const travel = to.clone().sub(from);
    const across = new Vector3();
    if (axis === "XYZE") {
      across.crossVectors(rotationAxis.crossVectors(travel, pose.eye).normalize(), pose.eye);
    } else if (axis !== "E") {
      rotationAxis.copy(unit(mainIndexOf(axis)));
      across.crossVectors(pose.direction(mainIndexOf(axis), isLocal(controls, axis)), pose.eye).normalize();
    }
    if (axis === "XYZE" || across.lengthSq() > 0) {
      controls.rotationAngle =
        travel.dot(across) * (RADIANS_PER_DISTANCE / pose.position.distanceTo(pose.cameraPosition));
    } else {
      // A ring that faces the camera turns by the angle that the pointer sweeps.
      rotationAxis.copy(pose.eye);
      controls.rotationAngle = from.angleTo(to);
      controls.rotationAngle *= from.normalize().cross(to.normalize()).dot(pose.eye) > 0 ? 1 : -1;
    }
  }

  #rotate(axis: Axis): void {
    const { object, rotationAxis, rotationAngle } = this.controls;
    const local = isLocal(this.controls, axis);
    const turn = new Quaternion().setFromAxisAngle(
      local ? rotationAxis : rotationAxis.applyQuaternion(this.#toParent(axis)),
      rotationAngle,
    );
    object.quaternion.copy((local ? turn.premultiply(this.#quaternion) : turn.multiply(this.#quaternion)).normalize());
  }

  #stretch(axis: Axis, factors: Vector3, step: number): void {
    mapAxes(this.controls.object.scale.copy(this.#scale), axis, (start, index) => {
      const scale = start * factors.getComponent(index);
      return step ? nearestMultiple(scale, step) || step : scale;
    });
  }

  /** A flattened parent, or a press on the very centre, would make numbers that are not finite. */
  #writeFinite(write: () => void): void {
    const { position, quaternion, scale } = this.controls.object;
    const before = [position.clone(), quaternion.clone(), scale.clone()] as const;
    write();
    if (![...position, ...quaternion, ...scale].every(Number.isFinite)) {
      this.#store(...before);
    }
  }

  #store(position: Vector3, quaternion: Quaternion, scale: Vector3): void {
    const { object } = this.controls;
    object.position.copy(position);
    object.scale.copy(scale);
    // Setting a quaternion rewrites the Euler angles.
    if (!object.quaternion.equals(quaternion)) {
      object.quaternion.copy(quaternion);
    }
  }
}
