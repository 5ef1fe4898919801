import {
  type Camera,
  Color,
  type ColorRepresentation,
  Controls,
  MathUtils,
  type Object3D,
  Vector3,
  type Vector4,
} from "three";

import { Context } from "../context.js";
import type { GizmoOptions, Input, Mode, PointerInput, Settings, View } from "../types.js";
import { AXES, type Axis, hiddenHandles, targetOf, viewOf } from "./convert.js";
import { listen } from "./listeners.js";
import { Overlay } from "./overlay.js";

export type TransformControlsMode = Mode;
export type TransformControlsAxis = Axis;

/** A position in normalised device coordinates, and a PointerEvent's `button`. */
export interface TransformControlsPointer {
  x: number;
  y: number;
  button?: number;
}

/** The properties whose changes are events, and their first values. */
const OBSERVED = {
  camera: undefined,
  object: undefined,
  enabled: true,
  axis: null,
  dragging: false,
  rotationAngle: 0,
  mode: "translate",
  space: "world",
  size: 1,
  translationSnap: null,
  rotationSnap: null,
  scaleSnap: null,
  showX: true,
  showY: true,
  showZ: true,
  showXY: true,
  showYZ: true,
  showXZ: true,
  showXYZE: true,
  showE: true,
  minX: -Infinity,
  maxX: Infinity,
  minY: -Infinity,
  maxY: Infinity,
  minZ: -Infinity,
  maxZ: Infinity,
};

type Observed = keyof typeof OBSERVED;

/** A wrong name is refused where it is set, and not in the next render. */
const CHOICES: Partial<Record<Observed, unknown[]>> = {
  mode: ["translate", "rotate", "scale"],
  space: ["world", "local"],
};

/** A drag cannot outlast a change of these. */
const CANCELLING: readonly Observed[] = ["object", "enabled", "mode", "space"];

/** One input needs a frame for its step, and another if that changed the hover. */
const MAX_FRAMES_TO_SETTLE = 4;

export type TransformControlsEventMap = {
  /** Something that is drawn changed. */
  change: object;
  objectChange: object;
  mouseDown: { mode: Mode };
  mouseUp: { mode: Mode };
} & { [Name in Observed as `${Name}-changed`]: { value: TransformControls[Name] } };

/** Stands in for the class of this name in three.js. The README lists the differences. */
export class TransformControls extends Controls<TransformControlsEventMap> {
  declare camera: Camera;
  /** The handle that is hovered or held. Do not set it. */
  declare axis: Axis | null;
  /** True from a press on a handle until its release, also after Escape. Do not set it. */
  declare dragging: boolean;
  /** In radians, of the latest drag of a ring. Do not set it. */
  declare rotationAngle: number;
  declare mode: Mode;
  /** Scaling is always local. */
  declare space: "world" | "local";
  /** At 1, an arrow is 100 CSS pixels long. */
  declare size: number;
  /** The spacing of the grid that the position snaps to. */
  declare translationSnap: number | null;
  /** In radians. */
  declare rotationSnap: number | null;
  /** The step of a drag's multiplier. */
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
  /** The part of the element that the camera fills, in CSS pixels from its lower left corner. */
  viewport: Vector4 | null = null;

  #madeContext: Context | undefined;
  #listeners: AbortController | undefined;
  /** The press that `dragging` stands for. */
  #press: PointerInput | undefined;
  /** The view of the latest frame, unless it had no area. */
  #view: View | null = null;
  #colors: Settings = {};
  /** The object was written, and no event has said so yet. */
  #written = false;
  readonly #overlay = new Overlay(() => this.#draw());

  constructor(camera: Camera, domElement: HTMLElement | SVGElement | null = null) {
    // three.js types `object` as always present, but it is undefined until `attach`.
    super(undefined as unknown as Object3D, null);
    for (const [name, value] of Object.entries({ ...OBSERVED, camera })) {
      this.#observe(name as Observed, value);
    }
    const dispose = () => this.#overlay.dispose();
    Object.assign(this.#overlay.root, { visible: false, isTransformControlsRoot: true, dispose });
    if (domElement) {
      this.connect(domElement);
    }
  }

  override connect(element: HTMLElement | SVGElement): void {
    this.disconnect();
    this.domElement = element;
    this.#listeners = new AbortController();
    listen(element, (input) => this.#feed(input), this.#listeners.signal);
  }

  /** Stops listening, and cancels a drag. */
  override disconnect(): void {
    this.#listeners?.abort();
    if (this.#press) {
      this.#feed({ ...this.#press, type: "pointerLost" });
    }
  }

  /** Disconnects, and frees the memory. After `connect`, the controls work again. */
  override dispose(): void {
    this.disconnect();
    this.#overlay.dispose();
    this.#madeContext?.dispose();
    this.#madeContext = undefined;
  }

  /** What draws the gizmo. Add it to the scene. */
  getHelper(): Object3D & { dispose(): void } {
    return this.#overlay.root;
  }

  attach(object: Object3D): this {
    this.#overlay.root.visible = true;
    this.object = object;
    return this;
  }

  detach(): this {
    this.#overlay.root.visible = false;
    this.object = undefined as unknown as Object3D;
    this.axis = null;
    return this;
  }

  /** Cancels a drag, as Escape does. */
  reset(): void {
    if (this.#press) {
      this.#feed({ type: "command", command: "cancel" });
    }
  }

  /** These four are for an application that routes the pointer itself. */
  pointerHover(pointer: TransformControlsPointer): void {
    if (!this.#press) {
      this.#feedNdc("move", pointer);
    }
  }

  pointerDown(pointer: TransformControlsPointer): void {
    if (!pointer.button) {
      this.#feedNdc("press", pointer);
    }
  }

  pointerMove(pointer: TransformControlsPointer): void {
    if (this.#press) {
      this.#feedNdc("move", pointer);
    }
  }

  pointerUp(pointer: TransformControlsPointer): void {
    if (!pointer.button) {
      this.#feedNdc("release", pointer);
    }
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
    const [xColor, yColor, zColor, highlightColor] = [xAxis, yAxis, zAxis, active].map((color) =>
      new Color(color).getHex(),
    );
    this.#colors = { xColor, yColor, zColor, highlightColor };
  }

  get #context(): Context {
    return (this.#madeContext ??= new Context());
  }

  #observe(name: Observed, value: unknown): void {
    Object.defineProperty(this, name, {
      enumerable: true,
      get: () => value,
      set: (next: unknown) => {
        next = next === undefined && name !== "camera" ? OBSERVED[name] : next;
        if (next === value) {
          return;
        }
        if (CHOICES[name]?.includes(next) === false) {
          throw new TypeError(`helve: there is no ${name} "${next}".`);
        }
        if (CANCELLING.includes(name)) {
          this.reset();
        }
        value = next;
        this.dispatchEvent({ type: `${name}-changed`, value } as never);
        this.dispatchEvent({ type: "change" });
      },
    });
  }

  #options(): GizmoOptions {
    const min = [this.minX, this.minY, this.minZ];
    const max = [this.maxX, this.maxY, this.maxZ];
    return {
      modes: [this.mode],
      space: this.mode === "scale" ? "local" : this.space,
      hiddenHandles: hiddenHandles(this),
      limits: [...min, ...max].some(Number.isFinite) ? { translation: { min, max } } : undefined,
    };
  }

  /** Runs frames until all input is handled. It dispatches nothing, so it is never re-entered. */
  #settle(): void {
    const context = this.#context;
    const view = viewOf(this.camera, this.domElement, this.viewport);
    // If the element is hidden in mid-drag, the drag ends in the view that it had.
    this.#view = view ?? (this.#press ? this.#view : null);
    if (!this.#view) {
      context.removeView(0);
      return;
    }
    context.configure({
      ...this.#colors,
      gizmoSize: this.size,
      snapping: true,
      snapToGrid: true,
      snapDistance: this.translationSnap ?? 0,
      snapDegrees: MathUtils.radToDeg(this.rotationSnap ?? 0),
      snapScale: this.scaleSnap ?? 0,
    });
    if (!this.enabled) {
      context.feed({ type: "leave" });
    }
    const show = () => {
      const [target, store] = this.object ? targetOf(this.object) : [];
      if (context.gizmo(0, target ? [target] : [], this.#options())) {
        store?.();
        this.#written = true;
      }
    };
    let frames = 0;
    do {
      context.frame(this.#view, show);
    } while (context.needsRedraw && ++frames < MAX_FRAMES_TO_SETTLE);
  }

  #draw(): void {
    if (this.object) {
      this.#settle();
    }
    if (!this.object || !this.#view) {
      this.#overlay.hide();
      return;
    }
    const position = this.object.getWorldPosition(new Vector3());
    this.#overlay.show(this.#context.flatten(), this.camera, this.#view, position);
    if (this.#written) {
      // A new snap or limit moved the object. Listeners may render, so they wait for this render.
      queueMicrotask(() => this.#announceEdit());
    }
  }

  #announceEdit(): void {
    if (!this.#written) {
      return;
    }
    this.#written = false;
    if (this.mode === "rotate") {
      this.rotationAngle = MathUtils.degToRad(this.#context.motion?.angleDegrees ?? 0);
    }
    this.dispatchEvent({ type: "change" });
    this.dispatchEvent({ type: "objectChange" });
  }

  #feedNdc(type: PointerInput["type"], pointer: TransformControlsPointer): void {
    const area = viewOf(this.camera, this.domElement, this.viewport)?.viewport;
    if (area) {
      const x = area.x + ((1 + pointer.x) / 2) * area.width;
      const y = area.y + ((1 - pointer.y) / 2) * area.height;
      this.#feed({ type, x, y, pointerId: this.#press?.pointerId });
    }
  }

  /** Returns whether the input was used. The order of the events is that of three.js. */
  #feed(input: Input): boolean {
    if (this.#press) {
      return this.#feedDrag(input, this.#press);
    }
    if (!this.enabled || !this.object) {
      return false;
    }
    // The camera or the object may have moved since the last render.
    this.#settle();
    const highlighted = this.#context.hovered?.handle;
    const used = this.#context.feed(input);
    const hit = this.#context.hovered;
    if (used && input.type === "press") {
      this.#press = input;
      this.#settle();
    }
    const axis = hit && AXES[hit.handle];
    if (axis === this.axis && hit?.handle !== highlighted) {
      this.dispatchEvent({ type: "change" }); // the gizmo had moved under a still pointer
    }
    this.axis = axis;
    if (this.#press) {
      this.dragging = true;
      this.dispatchEvent({ type: "mouseDown", mode: this.mode });
    }
    return used;
  }

  #feedDrag(input: Input, press: PointerInput): boolean {
    if (input.type === "press" || ("x" in input && input.pointerId !== press.pointerId)) {
      return false;
    }
    const wasLive = this.#context.hasCapture;
    const used = this.#context.feed(input);
    this.#settle();
    // As in three.js, every move of a drag is an edit, even one within a snap step.
    this.#written ||= wasLive && input.type === "move";
    if (this.#written) {
      this.#announceEdit();
    } else if (wasLive && input.type !== "release") {
      this.dispatchEvent({ type: "change" }); // the readout
    }
    if (this.#press && (input.type === "release" || input.type === "pointerLost")) {
      this.#press = undefined;
      this.#context.feed({ type: "leave" }); // nothing is highlighted while `axis` is null
      this.dispatchEvent({ type: "mouseUp", mode: this.mode });
      this.dragging = false;
      this.axis = null;
    }
    return used;
  }
}
