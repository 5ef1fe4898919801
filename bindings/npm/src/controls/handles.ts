// The handles of the three modes. They look like helve's, and are grabbed where those of three.js are.
import {
  BoxGeometry,
  type BufferGeometry,
  type Color,
  ConeGeometry,
  CylinderGeometry,
  type Intersection,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  OctahedronGeometry,
  Quaternion,
  type Raycaster,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";

import type { TransformControls } from "./controls.js";
import { type Axis, type Mode, type Pose, mainIndexOf, unit } from "./pose.js";

export const OVER_THE_SCENE = { depthTest: false, depthWrite: false, fog: false, toneMapped: false, transparent: true };

/** Lengths are in the gizmo's unit; see `Pose.reach`. */
const STROKE_RADIUS = 0.009;
const [RING_RADIUS, VIEW_RING_RADIUS, SQUARE_CENTRE] = [0.5, 0.75, 0.15];
const FAINT = 0.35;

/** Cosines to the line of sight, past which an arrow is end-on or a square is edge-on. */
const [END_ON, EDGE_ON] = [0.99, 0.2];

/** The application's own rays pass through it. */
export class OverlayMesh extends Mesh<BufferGeometry, MeshBasicMaterial> {
  override renderOrder = Number.MAX_VALUE;

  override raycast(): void {
    // Only `Handle.pick` hits it.
  }
}

/** Shapes with their opacities, and volumes to grab. Z is the handle's axis or normal. */
interface Design {
  shapes: [BufferGeometry, number][];
  volumes: BufferGeometry[];
}

/** Lays along Z what three.js makes along Y. */
function along(geometry: BufferGeometry, centre: number, sign = 1): BufferGeometry {
  return geometry.translate(0, centre, 0).rotateX((sign * Math.PI) / 2);
}

function shaft(tip: (size: number) => BufferGeometry): Design {
  return {
    shapes: [
      [along(new CylinderGeometry(STROKE_RADIUS, STROKE_RADIUS, 0.44, 6), 0.28), 1],
      [along(tip(1), 0.54), 1],
      [along(tip(0.7), 0.54, -1), FAINT],
    ],
    volumes: [1, -1].map((sign) => along(new CylinderGeometry(0.2, 0, 0.6, 4), 0.3, sign)),
  };
}

function square(): Design {
  const place = (geometry: BufferGeometry) => geometry.translate(SQUARE_CENTRE, SQUARE_CENTRE, 0);
  const side = 0.13;
  const outline = new TorusGeometry(side * Math.SQRT1_2, STROKE_RADIUS / 2, 4, 4).rotateZ(Math.PI / 4);
  return {
    shapes: [
      [place(new BoxGeometry(side, side, 0.001)), FAINT],
      [place(outline), 1],
    ],
    volumes: [place(new BoxGeometry(0.2, 0.2, 0.01))],
  };
}

/** From +X through +Y. */
function hoop(radius: number, turns: number, thickness = 1): BufferGeometry {
  return new TorusGeometry(radius, thickness * STROKE_RADIUS, 6, 96 * turns, 2 * Math.PI * turns);
}

function designOf(mode: Mode, axis: Axis): Design {
  const cube = (side: number) => new BoxGeometry(side, side, side);
  if (axis === "XYZE") {
    return { shapes: [[new SphereGeometry(0.25, 32, 16), 0.12]], volumes: [new SphereGeometry(0.25, 10, 8)] };
  }
  if (axis === "E") {
    return {
      shapes: [[hoop(VIEW_RING_RADIUS, 1, 0.7), 0.8]],
      volumes: [new TorusGeometry(VIEW_RING_RADIUS, 0.1, 2, 24)],
    };
  }
  if (mode === "rotate") {
    const far = hoop(RING_RADIUS, 0.5, 0.6).rotateZ(Math.PI);
    return {
      shapes: [
        [hoop(RING_RADIUS, 0.5), 1],
        [far, FAINT],
      ],
      volumes: [new TorusGeometry(RING_RADIUS, 0.1, 4, 24)],
    };
  }
  if (axis === "XYZ") {
    return mode === "scale"
      ? { shapes: [[cube(0.08), 0.9]], volumes: [cube(0.2)] }
      : { shapes: [[new SphereGeometry(0.04, 16, 8), 0.9]], volumes: [new OctahedronGeometry(0.2)] };
  }
  if (axis.length === 2) {
    return square();
  }
  return shaft((size) => (mode === "scale" ? cube(0.07 * size) : new ConeGeometry(0.04 * size, 0.12 * size, 20)));
}

/** A handle needs the switch of its own name, and of every axis and plane within that name. */
function isSwitchedOn(controls: TransformControls, axis: Axis): boolean {
  const parts = (["X", "Y", "Z", "XY", "YZ", "XZ", "XYZE"] as const).filter((part) => axis.includes(part));
  return (axis === "E" ? (["E", "X", "Y", "Z"] as const) : parts).every((part) => controls[`show${part}`]);
}

export class Handle extends Object3D {
  readonly #shapes: [OverlayMesh, number][];
  readonly #volumes: OverlayMesh[];

  constructor(
    readonly mode: Mode,
    readonly axis: Axis,
  ) {
    super();
    this.name = axis;
    this.matrixAutoUpdate = false;
    const { shapes, volumes } = designOf(mode, axis);
    const meshOf = (geometry: BufferGeometry) => new OverlayMesh(geometry, new MeshBasicMaterial(OVER_THE_SCENE));
    this.#shapes = shapes.map(([geometry, opacity]) => [meshOf(geometry), opacity]);
    this.#volumes = volumes.map((geometry) => Object.assign(meshOf(geometry), { visible: false }));
    this.add(...this.#shapes.map(([mesh]) => mesh), ...this.#volumes);
  }

  place(controls: TransformControls, pose: Pose): void {
    const { axis, mode, matrix } = this;
    this.visible = mode === controls.mode && isSwitchedOn(controls, axis);
    if (!this.visible) {
      return;
    }
    if (axis.includes("E")) {
      matrix.identity().lookAt(pose.eye, new Vector3(), unit(1));
    } else {
      const local = mode === "scale" || controls.space === "local";
      const turn = local ? pose.quaternion.clone() : new Quaternion();
      const index = axis === "XYZ" ? 2 : mainIndexOf(axis);
      const [y, z] = [unit(mode === "rotate" ? (index === 2 ? 0 : 2) : (index + 2) % 3), unit(index)];
      const x = y.clone().cross(z);
      if (mode === "rotate") {
        // The bold half of a ring faces the camera.
        const eye = pose.eye.clone().applyQuaternion(turn.clone().invert());
        turn.multiply(new Quaternion().setFromAxisAngle(z, Math.atan2(-x.dot(eye), y.dot(eye))));
      } else if (axis !== "XYZ") {
        const cosine = Math.abs(pose.direction(index, local).dot(pose.eye));
        this.visible = axis.length === 1 ? cosine <= END_ON : cosine >= EDGE_ON;
      }
      matrix.makeRotationFromQuaternion(turn).multiply(new Matrix4().makeBasis(x, y, z));
    }
    matrix.scale(new Vector3().setScalar(pose.reach * controls.size)).setPosition(pose.position);
    this.matrixWorldNeedsUpdate = true;
  }

  paint(color: Color, highlighted: boolean): void {
    for (const [{ material }, opacity] of this.#shapes) {
      material.color.copy(color);
      material.opacity = highlighted ? Math.min(1, 2 * opacity) : opacity;
    }
  }

  /** The distance at which a ray grabs it, or infinity. */
  pick(raycaster: Raycaster): number {
    const hits: Intersection[] = [];
    for (const volume of this.#volumes) {
      if (this.visible && volume.layers.test(raycaster.layers)) {
        Mesh.prototype.raycast.call(volume, raycaster, hits);
      }
    }
    return Math.min(...hits.map((hit) => hit.distance));
  }
}

export function makeHandles(): Handle[] {
  const straight = ["XYZ", "XZ", "YZ", "XY", "Z", "Y", "X"] as const;
  return [
    ...straight.map((axis) => new Handle("translate", axis)),
    ...(["XYZE", "E", "Z", "Y", "X"] as const).map((axis) => new Handle("rotate", axis)),
    ...straight.map((axis) => new Handle("scale", axis)),
  ];
}
