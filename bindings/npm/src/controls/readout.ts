// The label beside the pointer during a drag.
import {
  type Camera,
  CanvasTexture,
  DoubleSide,
  MathUtils,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  type Vector2,
  Vector3,
} from "three";

import { OVER_THE_SCENE, OverlayMesh } from "./handles.js";
import { type Axis, type Mode, indicesOf } from "./pose.js";
import type { Typing } from "./typing.js";

const [FONT_PX, PADDING_PX, HEIGHT_PX, CORNER_PX, GAP_PX] = [13, 7, 22, 4, 16];

/** Such as "X 1.25", "X 2|, Y 0", "Z -90°" or "×2". */
export function wordReadout(mode: Mode, axis: Axis, reading: number[], typing: Typing): string {
  const isUniform = mode === "scale" && (typing.hasBegun || axis === "XYZ");
  const names = axis.includes("E") ? ["Angle"] : isUniform ? [axis] : indicesOf(axis).map((index) => "XYZ"[index]);
  const fields = names.map((name, field) => {
    const typed = typing.texts[field] ?? "";
    const number = Number((reading[field] || 0).toFixed(mode === "rotate" ? 1 : 3));
    const text = typing.hasBegun ? (field === typing.field ? `${typed}|` : typed || 0) : number;
    const pending = typing.hasBegun || !typed ? "" : ` [${typed}|]`;
    return `${name} ${mode === "scale" ? "×" : ""}${text}${mode === "rotate" ? "°" : ""}${pending}`;
  });
  return fields.join(", ");
}

export class Readout extends OverlayMesh {
  override renderOrder = Infinity;
  #painted = { key: "", width: 0, height: 0 };

  constructor() {
    super(
      new PlaneGeometry().translate(0.5, 0.5, 0),
      new MeshBasicMaterial({ ...OVER_THE_SCENE, side: DoubleSide, forceSinglePass: true }),
    );
    this.matrixAutoUpdate = this.frustumCulled = this.visible = false;
  }

  /** Stands above and to the right of a point, within a view of `size` CSS pixels. */
  show(text: string, isWrong: boolean, point: Vector3, camera: Camera, size: Vector2): void {
    this.visible = typeof OffscreenCanvas !== "undefined" && size.x > 0 && size.y > 0;
    if (!this.visible) {
      return;
    }
    const scale = globalThis.devicePixelRatio ?? 1;
    this.#paint(text, isWrong, scale);
    const { width, height } = this.#painted;
    const room = size.clone().multiplyScalar(scale);
    const { x, y, z } = point.clone().project(camera);
    // Whole physical pixels keep the text sharp.
    const left = Math.round(MathUtils.clamp(((x + 1) / 2) * room.x + GAP_PX * scale, 0, room.x - width));
    const bottom = Math.round(MathUtils.clamp(((y + 1) / 2) * room.y + GAP_PX * scale, 0, room.y - height));
    const at = (right: number, up: number) =>
      new Vector3((2 * (left + right)) / room.x - 1, (2 * (bottom + up)) / room.y - 1, z).unproject(camera);
    const corner = at(0, 0);
    const [right, up] = [at(width, 0).sub(corner), at(0, height).sub(corner)];
    this.matrix.makeBasis(right, up, right.clone().cross(up)).setPosition(corner);
    this.matrixWorldNeedsUpdate = true;
  }

  #paint(text: string, isWrong: boolean, scale: number): void {
    const key = `${scale} ${isWrong} ${text}`;
    const pen = key !== this.#painted.key && new OffscreenCanvas(1, 1).getContext("2d");
    if (!pen) {
      return;
    }
    const { canvas } = pen;
    const font = (pen.font = `${FONT_PX * scale}px sans-serif`);
    canvas.width = Math.ceil(pen.measureText(text).width + 2 * PADDING_PX * scale);
    canvas.height = Math.ceil(HEIGHT_PX * scale);
    pen.fillStyle = isWrong ? "#a31f1fe6" : "#14161ad9";
    pen.roundRect(0, 0, canvas.width, canvas.height, CORNER_PX * scale);
    pen.fill();
    Object.assign(pen, { font, fillStyle: "white", textBaseline: "middle" });
    pen.fillText(text, PADDING_PX * scale, Math.ceil(canvas.height / 2));
    this.#painted = { key, width: canvas.width, height: canvas.height };
    const { material } = this;
    material.needsUpdate = !material.map;
    material.map?.dispose();
    material.map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  }
}
