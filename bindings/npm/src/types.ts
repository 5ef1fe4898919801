// The package's public types. Ids are whole numbers from zero. Pixels are logical (CSS) pixels,
// with y growing downward. Matrices are 16 numbers, column by column.

/** An array, a Float64Array or a Float32Array. */
export interface Numbers {
  readonly length: number;
  [index: number]: number;
}

export interface ContextOptions {
  /**
   * Receives a sentence for what helve refuses, such as a singular camera, in each frame in which
   * it does. By default, a sentence that differs from the last goes to `console.error`.
   */
  onError?: (message: string) => void;
}

export interface Settings {
  /** Whether the steps always apply, and not only under the `snap` modifier. Default false. */
  snapping?: boolean;
  /** Round the position along each axis, not the distance moved. Default false. */
  snapToGrid?: boolean;
  /** Default 0.25. Zero turns a step off. */
  snapDistance?: number;
  /** Default 15. */
  snapDegrees?: number;
  /** The multiplier is 1 plus a whole number of these. Default 0.1. */
  snapScale?: number;
  /** Default 1, at which an arrow is 100 px long. */
  gizmoSize?: number;
  /** Colours are 0xRRGGBB, in sRGB. */
  xColor?: number;
  yColor?: number;
  zColor?: number;
  highlightColor?: number;
}

/** The fields are those of a PointerEvent. Feed the presses of the primary button only. */
export interface PointerInput {
  /** `pointerLost` is `pointercancel`, and cancels that pointer's drag. */
  type: "move" | "press" | "release" | "pointerLost";
  x: number;
  y: number;
  /** Default "mouse". */
  pointerType?: "mouse" | "touch" | "pen";
  pointerId?: number;
}

/** The usual keys are Escape, Enter, Backspace, Tab and Shift+Tab. */
export type Command = "cancel" | "confirm" | "erase" | "next" | "previous";

export type Input =
  | PointerInput
  /** The pointer left: nothing is hovered, and a drag goes on. */
  | { type: "leave" }
  /** Cancels a drag and lets go of the modifiers. */
  | { type: "focusLost" }
  /** All that are held. The usual keys are Ctrl and Shift. */
  | { type: "modifiers"; snap?: boolean; precise?: boolean }
  | { type: "command"; command: Command }
  /** Types into a drag's value. */
  | { type: "text"; text: string };

/** One viewport and its camera, of either handedness and with any up axis. */
export interface View {
  /** Tells viewports apart. Default 0. */
  id?: number;
  /** In the pointer's coordinates. */
  viewport: { x: number; y: number; width: number; height: number };
  /** From the world to the camera. */
  view: ArrayLike<number>;
  /** From the camera to clip space. */
  projection: ArrayLike<number>;
  /** Physical pixels per logical pixel. Default 1. */
  displayScale?: number;
  /** Clip depth runs from 0 to 1, as in WebGPU. */
  depthZeroToOne?: boolean;
  /** Nearer points have the larger clip depth. */
  reversedDepth?: boolean;
  /** Clip +Y is the bottom of the viewport. */
  flipY?: boolean;
}

/** A local transform: any of translation, rotation and scale, or else an affine matrix. */
export interface Transform {
  translation?: Numbers;
  /** A quaternion: x, y, z, w. */
  rotation?: Numbers;
  scale?: Numbers;
  matrix?: Numbers;
}

/** One object. A drag writes into its arrays; a channel that is left out is never edited. */
export interface Target extends Transform {
  /** Your own. Events carry it, and a change of it cancels a drag. */
  id: number;
  /** The parent's world matrix. Default the identity. */
  parent?: ArrayLike<number>;
}

export type Mode = "translate" | "rotate" | "scale";

export type Handle =
  | `translate.${"x" | "y" | "z" | "yz" | "xz" | "xy" | "view"}`
  | `rotate.${"x" | "y" | "z" | "view" | "free"}`
  | `scale.${"x" | "y" | "z" | "yz" | "xz" | "xy" | "uniform"}`;

/** Three numbers each, which may be infinite. */
export interface Range {
  min?: ArrayLike<number>;
  max?: ArrayLike<number>;
}

export interface Limits {
  /** Of each target's local translation. */
  translation?: Range;
  /** Of one drag about each of the gizmo's axes. */
  angleDegrees?: Range;
  /** Of the magnitudes of each target's local scale. */
  scale?: Range;
}

/** The active target is the last one. */
export interface GizmoOptions {
  /** Default `["translate"]`. */
  modes?: readonly Mode[];
  /** Where the axes point. Default "world". */
  space?: "world" | "local" | "parent" | "view";
  /** What the targets turn and scale about. Default "median". */
  pivot?: "median" | "active" | "individual";
  /** Neither drawn nor picked. */
  hiddenHandles?: readonly Handle[];
  limits?: Limits;
  /** Grey, and not to be grabbed. */
  disabled?: boolean;
  /** Point each axis toward the camera. */
  flipAxes?: boolean;
  /** Draw no guides or readout during a drag. */
  noFeedback?: boolean;
}

/** A drag makes these for each of its targets. Each "started" has exactly one "finished". */
export interface GizmoEvent {
  /** Nothing is written until the frame after "started". */
  type: "started" | "changed" | "finished";
  gizmo: number;
  handle: Handle;
  target: number;
  /** Copies of the target's transform at the start and now. */
  before: Transform;
  after: Transform;
  /** Of "finished": the edit is void, and `after` equals `before`. */
  cancelled: boolean;
  /** Cancelled, but the target was no longer passed in: you put `before` back. */
  mustRestore: boolean;
  /** No other target's event of this step follows. */
  last: boolean;
}

export interface Hit {
  view: number;
  gizmo: number;
  handle: Handle;
}

/** The whole of a drag so far. */
export interface Motion {
  /** The translation in the world, or zeros. */
  offset: [number, number, number];
  /** With all its turns, or zero. */
  angleDegrees: number;
  /** The multiplier of a scale, or 1. */
  factor: number;
}

export interface Label {
  text: string;
  x: number;
  y: number;
  /** The point of the text's box that is at x and y: 0 for left or top, 1 for right or bottom. */
  alignX: number;
  alignY: number;
  /** Of the font, in pixels. */
  size: number;
  /** CSS colours. */
  color: string;
  background: string;
}

/**
 * Sorted, antialiased triangles. Draw them in order, with straight alpha, no culling and no depth,
 * and then the labels.
 */
export interface Drawing {
  /** x and y for each vertex, in the pointer's coordinates. */
  positions: Float32Array;
  /** Linear R, G, B and alpha for each vertex. */
  colors: Float32Array;
  /** The same colours, sRGB-encoded. */
  srgbColors: Uint8Array;
  /** Three to a triangle. */
  indices: Uint32Array;
  labels: Label[];
}
