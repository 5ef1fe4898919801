import { Flattener } from "./flattener.js";
import { readEvents, runGizmo } from "./gizmo.js";
import { feed } from "./input.js";
import type {
  ContextOptions,
  Drawing,
  GizmoEvent,
  GizmoOptions,
  Hit,
  Input,
  Motion,
  Settings,
  Target,
  View,
} from "./types.js";
import { type Wasm, checkId, getWasm } from "./wasm.js";

const abandoned = new FinalizationRegistry<number>((bridge) => getWasm().exports.destroy(bridge));

function logNewErrors(): (message: string) => void {
  let last = "";
  return (message) => {
    if (message !== last) {
      console.error(`helve: ${(last = message)}`);
    }
  };
}

/**
 * All of helve's state. Feed it input, run a frame for each view, read the events, and draw.
 * An argument of the wrong kind throws a TypeError; values that helve refuses go to `onError`.
 */
export class Context {
  #bridge: number;
  #inFrame = false;
  /** They wait here for the next frame if one throws. */
  readonly #events: GizmoEvent[] = [];
  readonly #flattener = new Flattener();
  readonly #onError: (message: string) => void;

  constructor(options: ContextOptions = {}) {
    this.#onError = options.onError ?? logNewErrors();
    this.#bridge = getWasm().exports.create();
    if (!this.#bridge) {
      throw new RangeError("helve: there is no memory for a context.");
    }
    abandoned.register(this, this.#bridge, this);
  }

  /** Frees its memory now, and not when it is collected. Any later use throws. */
  dispose(): void {
    this.#checkOutsideFrame("dispose");
    if (this.#bridge) {
      abandoned.unregister(this);
      getWasm().exports.destroy(this.#bridge);
      this.#bridge = 0;
    }
  }

  /** Changes the settings that are given, and keeps the others. */
  configure(settings: Settings): void {
    this.#call((wasm, bridge) => {
      for (const [name, value] of Object.entries(settings)) {
        if (value === undefined) {
          continue;
        }
        if (typeof value !== "boolean" && !(Number.isFinite(value) && value >= 0)) {
          throw new TypeError(`helve: the setting "${name}" cannot be ${value}.`);
        }
        if (!wasm.exports.configure(bridge, wasm.writeName(name), value)) {
          throw new TypeError(`helve: there is no setting "${name}".`);
        }
      }
    });
  }

  /**
   * Takes input between frames. Returns true if helve used it, so that you should not: a press is
   * tested at once against what the last frame showed.
   */
  feed(input: Input): boolean {
    return this.#call((wasm, bridge) => feed(wasm, bridge, input));
  }

  /**
   * Runs one frame of a view, in which `show` calls `gizmo`, and returns its events. A drag takes
   * one step a frame, so run another while `needsRedraw` is true.
   */
  frame(view: View, show: () => void): GizmoEvent[] {
    this.#checkOutsideFrame("frame");
    this.#call((wasm, bridge) => {
      begin(wasm, bridge, view);
      this.#inFrame = true;
      try {
        show();
      } finally {
        this.#inFrame = false;
        wasm.exports.end(bridge);
        readEvents(wasm, bridge, this.#events);
      }
    });
    return this.#events.splice(0);
  }

  /**
   * Inside a frame, shows a gizmo on the targets and edits them. Returns whether it wrote to them.
   * Leave out a target whose ancestor is one too. A change of modes, space, pivot or targets
   * cancels a drag.
   */
  gizmo(id: number, targets: readonly Target[], options: GizmoOptions = {}): boolean {
    if (!this.#inFrame) {
      throw new Error("helve: gizmo() was called outside frame().");
    }
    return this.#call((wasm, bridge) => runGizmo(wasm, bridge, id, targets, options));
  }

  /** What a view's last frame shows. The arrays are overwritten by the next call. */
  flatten(view = 0): Drawing {
    this.#checkOutsideFrame("flatten");
    return this.#call((wasm, bridge) =>
      this.#flattener.flatten(wasm, bridge, checkId(view, "a view")),
    );
  }

  /** Forgets a view that is no longer shown. Returns the events of a drag that this cancels. */
  removeView(view: number): GizmoEvent[] {
    this.#checkOutsideFrame("removeView");
    this.#call((wasm, bridge) => {
      wasm.exports.removeView(bridge, checkId(view, "a view"));
      readEvents(wasm, bridge, this.#events);
    });
    return this.#events.splice(0);
  }

  /** Whether another frame would differ even if you changed nothing. */
  get needsRedraw(): boolean {
    return this.#call((wasm, bridge) => !!wasm.exports.needsRedraw(bridge));
  }

  /** Whether a drag holds the pointer and the keys, from its press until its end is fed. */
  get hasCapture(): boolean {
    return this.#call((wasm, bridge) => !!wasm.exports.hasCapture(bridge));
  }

  /** The handle that is being dragged, or else the one that a press would grab. */
  get hovered(): Hit | null {
    let hit: Hit | null = null;
    this.#call((wasm, bridge) =>
      wasm.listen(() => wasm.exports.tellHovered(bridge), {
        hovered: (view, gizmo, handle) => (hit = { view, gizmo, handle: wasm.handles[handle] }),
      }),
    );
    return hit;
  }

  /** Of the drag in progress, or of one that ended in the last frame. */
  get motion(): Motion | null {
    let motion: Motion | null = null;
    this.#call((wasm, bridge) =>
      wasm.listen(() => wasm.exports.tellMotion(bridge), {
        motion: (x, y, z, angleDegrees, factor) =>
          (motion = { offset: [x, y, z], angleDegrees, factor }),
      }),
    );
    return motion;
  }

  #checkOutsideFrame(method: string): void {
    if (this.#inFrame) {
      throw new Error(`helve: ${method}() was called inside frame().`);
    }
  }

  /** Errors are passed on only after the module has returned, so that `onError` may throw. */
  #call<T>(run: (wasm: Wasm, bridge: number) => T): T {
    if (!this.#bridge) {
      throw new Error("helve: the context was used after dispose().");
    }
    const wasm = getWasm();
    const others = wasm.errors.length; // of a frame that this call is inside
    try {
      return run(wasm, this.#bridge);
    } finally {
      wasm.errors.splice(others).forEach((message) => this.#onError(message));
    }
  }
}

function begin(wasm: Wasm, bridge: number, view: View): void {
  const { x, y, width, height } = view.viewport;
  const matrices = wasm.exports.scratch();
  wasm.writeDoubles(matrices, view.view, 16, "the view matrix");
  wasm.writeDoubles(matrices + 16 * 8, view.projection, 16, "the projection");
  wasm.exports.begin(
    bridge,
    checkId(view.id ?? 0, "a view"),
    matrices,
    x,
    y,
    width,
    height,
    view.displayScale ?? 1,
    !!view.depthZeroToOne,
    !!view.reversedDepth,
    !!view.flipY,
  );
}
