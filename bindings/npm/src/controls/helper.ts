import { BufferGeometry, Color, Line, LineBasicMaterial, Object3D, type Raycaster } from "three";

import type { TransformControls } from "./controls.js";
import { isLocal } from "./drag.js";
import { OVER_THE_SCENE, type OverlayMesh, makeHandles } from "./handles.js";
import { type Axis, type Pose, mainIndexOf, unit } from "./pose.js";
import { Readout } from "./readout.js";

/** In the gizmo's units: past the edge of any view. Its middle is a segment of its own, which never passes the camera. */
const GUIDE_LENGTH = 30;
const NEUTRAL = new Color(0xe6e8ec);

/** What draws the gizmo: ordinary meshes, in the world wherever it is in the scene. */
export class Helper extends Object3D {
  readonly isTransformControlsRoot = true;
  /** Of X, Y and Z, and of the highlight. */
  readonly colors = [0xf2452e, 0x3fdfa0, 0x3380ff, 0xffe01a].map((hex) => new Color(hex));
  readonly readout = new Readout();
  readonly #handles = makeHandles();
  readonly #guides = [0, 1, 2].map((index) => {
    const ends = [-1, -0.1, 0.1, 1].map((share) => unit(index).multiplyScalar(share * GUIDE_LENGTH));
    const material = new LineBasicMaterial({ ...OVER_THE_SCENE, opacity: 0.6 });
    return Object.assign(new Line(new BufferGeometry().setFromPoints(ends), material), { raycast: () => undefined });
  });

  /** `refresh` runs when the renderer updates the scene's matrices, and calls `place`. */
  constructor(
    readonly controls: TransformControls,
    private readonly refresh: () => void,
  ) {
    super();
    this.matrixWorldAutoUpdate = this.visible = false;
    this.add(...this.#guides, ...this.#handles, this.readout);
  }

  override updateMatrixWorld(): void {
    this.refresh();
    this.children.forEach((child) => child.visible && child.updateMatrixWorld());
  }

  /** A copy of the scene gets an empty object in its place. */
  override clone(): this {
    return new Object3D() as this;
  }

  place(pose: Pose): void {
    const { controls } = this;
    const active = controls.enabled ? controls.axis : null;
    for (const handle of this.#handles) {
      const { axis } = handle;
      const own = axis === "E" || axis.length > 2 ? NEUTRAL : this.colors[mainIndexOf(axis)];
      handle.place(controls, pose);
      handle.paint(axis === active ? this.colors[3] : own, axis === active);
    }
    this.#guides.forEach((guide, index) => {
      guide.visible = controls.dragging && !!active && active.length < 3 && active.includes("XYZ"[index]);
      guide.material.color.copy(this.colors[index]);
      guide.position.copy(pose.position);
      guide.quaternion.identity();
      if (isLocal(controls, active)) {
        guide.quaternion.copy(pose.quaternion);
      }
      guide.scale.setScalar(pose.reach);
    });
  }

  pick(raycaster: Raycaster): Axis | null {
    const distances = this.#handles.map((handle) => handle.pick(raycaster));
    const least = Math.min(...distances);
    return least < Infinity ? this.#handles[distances.indexOf(least)].axis : null;
  }

  /** Frees what the renderer holds. It can be shown again. */
  override dispose(): void {
    this.traverse((child) => {
      const { geometry, material } = child as Partial<OverlayMesh>;
      geometry?.dispose();
      material?.map?.dispose();
      material?.dispose();
    });
  }
}
