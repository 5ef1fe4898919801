import {
  type Camera,
  type ColorRepresentation,
  Object3D,
  type Object3DEventMap,
  Plane,
  Quaternion,
  Raycaster,
  Vector2,
  Vector3,
  type Vector4,
} from "three";

import { type Surface, characterOf, checkSurface, takeKeys } from "../dom/element.js";
import { Quantity } from "../generated/enums.js";
import { Drag, planeOf } from "./drag.js";
import { Helper } from "./helper.js";
import { listen } from "./listeners.js";
import { type Axis, type Mode, Pose, indicesOf } from "./pose.js";
import { wordReadout } from "./readout.js";
import { Typing, loadEvaluator } from "./typing.js";

export type TransformControlsMode = Mode;
export type TransformControlsAxis = Axis;

/** A position in normalised device coordinates, and a PointerEvent's `button`. */
export interface TransformControlsPointer {
  x: number;
  y: number;
  button?: number;
}

/** The properties whose changes are events, and their first values. */
function observedOf(camera: Camera, pose: Pose) {
  return {
    camera,
    object: undefined,
    enabled: true,
    axis: null,
    dragging: false,
    mode: "translate",
    space: "world",
    size: 1,
    ...{ translationSnap: null, rotationSnap: null, scaleSnap: null },
    ...{ showX: true, showY: true, showZ: true, showXY: true, showYZ: true, showXZ: true, showXYZE: true, showE: true },
    ...{ minX: -Infinity, minY: -Infinity, minZ: -Infinity, maxX: Infinity, maxY: Infinity, maxZ: Infinity },
    ...{ worldPosition: pose.position, worldQuaternion: pose.quaternion, eye: pose.eye },
    ...{ cameraPosition: pose.cameraPosition, cameraQuaternion: pose.cameraQuaternion },
    ...{ worldPositionStart: new Vector3(), worldQuaternionStart: new Quaternion() },
    ...{ pointStart: new Vector3(), pointEnd: new Vector3(), rotationAxis: new Vector3(), rotationAngle: 0 },
  };
}

type Observed = keyof ReturnType<typeof observedOf>;

/** A wrong name is refused where it is set, and not in the next render. */
const CHOICES: Partial<Record<Observed, unknown[]>> = {
  mode: ["translate", "rotate", "scale"],
  space: ["world", "local"],
};

export type TransformControlsEventMap = Object3DEventMap & {
  /** Something that is drawn changed. */
  change: object;
  objectChange: object;
  mouseDown: { mode: Mode };
  mouseUp: { mode: Mode };
} & { [Name in Observed as `${Name}-changed`]: { value: TransformControls[Name] } };

/** All controls share it, so an application sets its layers once. */
let raycaster: Raycaster | undefined;

/**
 * Stands in for the class of this name in three.js, and for the older one that drei uses, which is
 * itself added to the scene. The README lists the differences.
 */
export class TransformControls extends Object3D<TransformControlsEventMap> {
  declare camera: Camera;
  /** It is undefined until `attach`, although three.js types it as always present. */
  declare object: Object3D;
  declare enabled: boolean;
  /** The handle that is hovered or held. */
  declare axis: Axis | null;
  /** True from a press on a handle until its release, also after Escape. */
  declare dragging: boolean;
  declare mode: Mode;
  /** Scaling is always local. */
  declare space: "world" | "local";
  declare size: number;
  /** The spacing of the grid that the position snaps to. */
  declare translationSnap: number | null;
  /** In radians. */
  declare rotationSnap: number | null;
  /** The scale snaps to its multiples. */
  declare scaleSnap: number | null;
  declare showX: boolean;
  declare showY: boolean;
  declare showZ: boolean;
  declare showXY: boolean;
  declare showYZ: boolean;
  declare showXZ: boolean;
  /** The trackball. */
  declare showXYZE: boolean;
  /** The ring that faces the camera. */
  declare showE: boolean;
  /** These limit the object's `position`. */
  declare minX: number;
  declare maxX: number;
  declare minY: number;
  declare maxY: number;
  declare minZ: number;
  declare maxZ: number;
  declare readonly worldPosition: Vector3;
  declare readonly worldQuaternion: Quaternion;
  declare readonly worldPositionStart: Vector3;
  declare readonly worldQuaternionStart: Quaternion;
  declare readonly cameraPosition: Vector3;
  declare readonly cameraQuaternion: Quaternion;
  /** The unit direction from the object toward the camera. */
  declare readonly eye: Vector3;
  /** Where the pointer was pressed and where it is, from `worldPositionStart`. */
  declare readonly pointStart: Vector3;
  declare readonly pointEnd: Vector3;
  /** Of the latest drag of a ring, in radians. */
  declare readonly rotationAxis: Vector3;
  declare rotationAngle: number;
  /** The part of the element that the camera fills, in CSS pixels from its lower left corner. */
  viewport: Vector4 | null = null;
  domElement: Surface | null = null;
  readonly isTransformControls = true;

  readonly #pose = new Pose();
  readonly #drag = new Drag(this, this.#pose);
  readonly #helper = new Helper(this, () => this.#refresh());
  #plane = new Plane();
  #listeners: AbortController | undefined;
  #typing: Typing | undefined;
  #hasMoved = false;
  /** Escape or Enter has ended the drag's edit, and the button is still down. */
  #isOver = false;

  constructor(camera: Camera, domElement: Surface | null = null) {
    super();
    loadEvaluator();
    for (const [name, value] of Object.entries(observedOf(camera, this.#pose))) {
      this.#observe(name as Observed, value);
    }
    this.add(this.#helper);
    if (domElement) {
      this.connect(domElement);
    }
  }

  connect(element: Surface): void {
    checkSurface(element);
    this.disconnect();
    this.domElement = element;
    const { signal } = (this.#listeners = new AbortController());
    listen(element, this, { cancel: () => this.#cancel(), isLive: () => !this.#isOver }, signal);
    takeKeys(element, (event) => this.#takeKey(event), signal);
  }

  disconnect(): void {
    this.#listeners?.abort();
  }

  /** Disconnects, and frees what the renderer holds. After `connect`, the controls work again. */
  override dispose(): void {
    this.disconnect();
    this.#helper.dispose();
  }

  /** A copy of the scene gets an empty object in its place. */
  override clone(): this {
    return new Object3D() as this;
  }

  update(): void {
    // Other controls have work to do in each frame, and a loop over them may call this.
  }

  /** What draws the gizmo. Add it to the scene, or add the controls themselves. */
  getHelper(): Object3D & { readonly isTransformControlsRoot: true; controls: TransformControls; dispose(): void } {
    return this.#helper;
  }

  /** The pointer methods use its ray when they are given null. */
  getRaycaster(): Raycaster {
    return (raycaster ??= new Raycaster());
  }

  override attach(object: Object3D): this {
    // Before the events, so that a listener's render shows the gizmo.
    this.#helper.visible = !!object;
    this.object = object;
    return this;
  }

  detach(): this {
    this.#helper.visible = false;
    this.object = undefined as unknown as Object3D;
    this.axis = null;
    return this;
  }

  /** In a drag: puts the object back, and goes on from where the pointer is. */
  reset(): void {
    if (this.enabled && this.dragging && this.object) {
      this.#typing = undefined;
      this.#drag.restore();
      this.#announceEdit();
      this.pointStart.copy(this.pointEnd);
    }
  }

  /** These four are for an application that routes the pointer itself. */
  pointerHover(pointer: TransformControlsPointer | null): void {
    if (this.object && !this.dragging) {
      this.#helper.updateMatrixWorld();
      this.axis = this.#helper.pick(this.#aim(pointer));
    }
  }

  pointerDown(pointer: TransformControlsPointer | null): void {
    if (!this.object || this.dragging || this.axis === null || pointer?.button) {
      return;
    }
    this.#refresh();
    this.#drag.begin();
    this.worldPositionStart.copy(this.worldPosition);
    this.worldQuaternionStart.copy(this.worldQuaternion);
    this.#locate(pointer, this.pointStart);
    this.#typing = undefined;
    this.#isOver = false;
    this.#hasMoved = false;
    this.dragging = true;
    this.dispatchEvent({ type: "mouseDown", mode: this.mode });
  }

  pointerMove(pointer: TransformControlsPointer | null): void {
    const axis = this.#heldAxis;
    if (axis && (pointer?.button ?? -1) === -1 && this.#locate(pointer, this.pointEnd) && !this.#typing?.hasBegun) {
      this.#hasMoved = true;
      this.#drag.follow(axis);
      this.#announceEdit();
    }
  }

  pointerUp(pointer: TransformControlsPointer | null): void {
    if (pointer?.button) {
      return;
    }
    if (this.dragging && this.axis !== null) {
      this.dispatchEvent({ type: "mouseUp", mode: this.mode });
    }
    this.dragging = false;
    this.axis = null;
  }

  getMode(): Mode {
    return this.mode;
  }

  setMode(mode: Mode): void {
    this.mode = mode;
  }

  setSpace(space: "world" | "local"): void {
    this.space = space;
  }

  setSize(size: number): void {
    this.size = size;
  }

  setTranslationSnap(translationSnap: number | null): void {
    this.translationSnap = translationSnap;
  }

  setRotationSnap(rotationSnap: number | null): void {
    this.rotationSnap = rotationSnap;
  }

  setScaleSnap(scaleSnap: number | null): void {
    this.scaleSnap = scaleSnap;
  }

  setColors(
    xAxis: ColorRepresentation,
    yAxis: ColorRepresentation,
    zAxis: ColorRepresentation,
    active: ColorRepresentation,
  ): void {
    [xAxis, yAxis, zAxis, active].forEach((color, index) => this.#helper.colors[index].set(color));
  }

  #observe(name: Observed, first: unknown): void {
    let value = first;
    Object.defineProperty(this, name, {
      get: () => (value === undefined ? first : value),
      set: (next: unknown) => {
        if (next !== undefined && CHOICES[name]?.includes(next) === false) {
          throw new TypeError(`helve: there is no ${name} "${next}".`);
        }
        if (next !== value) {
          value = next;
          // What was typed for one mode means nothing in another.
          this.#typing = name === "mode" || name === "axis" ? undefined : this.#typing;
          this.dispatchEvent({ type: `${name}-changed`, value } as never);
          this.dispatchEvent({ type: "change" });
        }
      },
    });
  }

  /** The handle of a drag that can still edit. */
  get #heldAxis(): Axis | null {
    return this.dragging && this.object && !this.#isOver ? this.axis : null;
  }

  #typingFor(axis: Axis): Typing {
    const fields = this.mode === "translate" ? indicesOf(axis).length : 1;
    const kind = ({ translate: "length", rotate: "angle", scale: "factor" } as const)[this.mode];
    return (this.#typing ??= new Typing(fields, Quantity[kind]));
  }

  #refresh(): void {
    this.#pose.measure(this.object, this.camera);
    this.#plane = planeOf(this, this.#pose);
    this.#helper.place(this.#pose);
    const { readout } = this.#helper;
    const axis = this.#heldAxis;
    readout.visible = false;
    if (axis && (this.#hasMoved || this.#typing?.hasBegun)) {
      const typing = this.#typingFor(axis);
      const box = this.viewport ?? this.domElement?.getBoundingClientRect();
      readout.show(
        wordReadout(this.mode, axis, this.#drag.reading(axis), typing),
        typing.hasBegun && typing.values.some(Number.isNaN),
        this.worldPositionStart.clone().add(this.#hasMoved ? this.pointEnd : this.pointStart),
        this.camera,
        new Vector2(box?.width, box?.height),
      );
    }
  }

  #aim(pointer: TransformControlsPointer | null): Raycaster {
    if (pointer) {
      this.getRaycaster().setFromCamera(new Vector2(pointer.x, pointer.y), this.camera);
    }
    return this.getRaycaster();
  }

  /** Writes where the pointer meets the drag's plane, and returns whether it does. */
  #locate(pointer: TransformControlsPointer | null, point: Vector3): boolean {
    const hit = this.#aim(pointer).ray.intersectPlane(this.#plane, new Vector3());
    return !!hit && !!point.subVectors(hit, this.worldPositionStart);
  }

  #announceEdit(): void {
    this.dispatchEvent({ type: "change" });
    this.dispatchEvent({ type: "objectChange" });
  }

  #cancel(): void {
    if (this.#heldAxis) {
      this.#isOver = true;
      this.#drag.restore();
      this.#announceEdit();
    }
  }

  /** Returns whether the key belongs to a typed value. Escape never does, so the page sees it too. */
  #takeKey(event: KeyboardEvent): boolean {
    const axis = this.enabled && this.#heldAxis;
    if (!axis) {
      return false;
    }
    const typing = this.#typingFor(axis);
    const hadBegun = typing.hasBegun;
    const character = characterOf(event);
    if (event.key === "Escape") {
      this.#cancel();
      return false;
    } else if (event.key === "Enter") {
      this.#isOver = hadBegun;
    } else if (event.key === "Backspace") {
      typing.erase();
    } else if (event.key === "Tab" && (hadBegun || typing.texts.length > 1)) {
      typing.step(event.shiftKey ? -1 : 1);
    } else if (character) {
      typing.add(character);
    } else {
      return false;
    }
    if (!hadBegun && !typing.hasBegun) {
      return event.key === "Tab";
    }
    this.#drag.restore();
    if (!typing.hasBegun && this.#hasMoved) {
      this.#drag.follow(axis);
    } else if (typing.hasBegun && !typing.values.some(Number.isNaN)) {
      this.#drag.type(axis, typing.values);
    }
    this.#announceEdit();
    return true;
  }
}
