// The written part of the package's types. Pixels are logical (CSS) pixels, with y growing downward.
import type { Context } from "./context.js";
import type { ButtonsName, Command, GizmoHandle, ModesName, ModifiersName, PointerKind } from "./generated/enums.js";
import type { CapArgs, RayLike, SettingsLike, StyleLike } from "./generated/types.js";

/** Names a control, a view or an object of yours: a string, or a whole number from zero. */
export type Id = string | number | bigint;

/** An array, a Float64Array or a Float32Array. */
export interface Numbers {
  readonly length: number;
  [index: number]: number;
}

export type Vec2 = [x: number, y: number];
export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];
/** 16 numbers, column by column. */
export type Mat4 = number[];

/** helve takes arrays, and the vectors, quaternions and matrices of three.js and its like. */
export type Vec2Like = ArrayLike<number> | { x: number; y: number };
export type Vec3Like = ArrayLike<number> | { x: number; y: number; z: number };
export type QuatLike = ArrayLike<number> | { x: number; y: number; z: number; w: number };
export type Mat4Like = ArrayLike<number> | { elements: ArrayLike<number> };

/** Linear sRGB, with straight alpha. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** 0xRRGGBB as a colour picker shows it; or linear channels, as three.js's Color has them. */
export type ColorLike = number | ArrayLike<number> | { r: number; g: number; b: number; a?: number };

/** A number or a truth value that can be edited in place: `{ value: 2 }`, or `ref(light, "distance")`. */
export interface Ref<T> {
  value: T;
}

/** What a custom handle edits: a Ref, a vector, or an array or object of numbers and of those. */
export type Variable = object;

/** An end that is left out is free. */
export interface Range {
  min?: number;
  max?: number;
}

/** A range for each axis. The numbers may be infinite. */
export interface AxisLimits {
  min?: Vec3Like;
  max?: Vec3Like;
}

/** Flags as helve gives them: `status.changed`. */
export type Flags<Name extends string> = { readonly [Key in Name]: boolean };

/** Flags as helve takes them: `"snap"`, `["snap", "precise"]`, `{ snap: true }` or the bits. */
export type FlagsLike<Name extends string> = Name | readonly Name[] | Partial<Flags<Name>> | number;

export type StockCap = "dot" | "square" | "rectangle" | "circle" | "sphere" | "cube" | "cone" | "cylinder" | "arrow";

/** The shape by which a handle is grabbed. For a mesh: `(helve, args) => helve.meshCap(mesh, args)`. */
export type Cap = StockCap | ((helve: Context, args: CapArgs) => void);

export type Mode = Exclude<ModesName, "all">;
export type Handle = GizmoHandle;

/** Any of the settings and of the style. */
export interface Configuration extends SettingsLike, StyleLike {
  /** Scales the gizmo's lengths in the style. Default 1, at which an arrow is 100 px long. */
  gizmoSize?: number;
  xColor?: ColorLike;
  yColor?: ColorLike;
  zColor?: ColorLike;
}

/** The fields are those of a PointerEvent. */
export interface PointerPlace {
  x: number;
  y: number;
  /** Default "mouse". */
  pointerType?: Exclude<PointerKind, "ray">;
  pointerId?: number;
}

/** A ray in the world, such as a VR controller's. */
export interface RayPlace {
  pointerType: "ray";
  ray: RayLike;
  /** The view whose handles it points at. */
  view?: Id;
  pointerId?: number;
}

export type PointerInput = (PointerPlace | RayPlace) & {
  /** `pointerLost` is `pointercancel`, and cancels that pointer's drag. `warp` moves without dragging. */
  type: "move" | "press" | "release" | "poll" | "pointerLost" | "warp";
  /** The one that changed, or for `poll` all that are down. Default "primary". */
  buttons?: FlagsLike<ButtonsName>;
  /** 2 for a double click. */
  clickCount?: number;
};

export type Input =
  | PointerInput
  /** The pointer left; the focus was lost; no view is being drawn; the pointer has rested. */
  | { type: "leave" | "focusLost" | "hidden" | "rest" }
  /** All that are held. */
  | ({ type: "modifiers" } & Partial<Flags<ModifiersName>>)
  | { type: "command"; command: Command }
  /** Types into a drag's value. */
  | { type: "text"; text: string }
  /** Whether your own UI has the pointer, over all views or over one. */
  | { type: "ui" | "cover"; uiHasPointer: boolean; view?: Id }
  /** Starts a drag with no button down. */
  | ({ type: "start"; view?: Id; control: Id; part?: number } & (PointerPlace | RayPlace))
  | { type: "action"; view?: Id; control: Id; part?: number; action: number }
  /** Answers the open menu. */
  | { type: "choice"; action: number };
