import { call, create, invokeRaw, within } from "./core/call.js";
import { newUser } from "./core/callbacks.js";
import { arrayCodec, codecOf, pointeeOf, pointerOf } from "./core/codecs.js";
import { type Raw, readPointer, wasm, writePointer } from "./core/memory.js";
import { addressOf, sessionOf } from "./core/native.js";
import { type Scalar, encodeId, refuse } from "./core/scalars.js";
import { type Lease, Session, attempt, current } from "./core/session.js";
import { lend, numbersOf } from "./core/variables.js";
import { DrawData, type Drawing, Flattener } from "./drawing.js";
import { Modifiers, type Result, type StatusName, TOPIC_GIZMO, TOPIC_VIEW, type ValueType } from "./generated/enums.js";
import { ContextCalls } from "./generated/methods.js";
import type * as Plain from "./generated/types.js";
import { CustomHandle, type GizmoPose, Region } from "./lent.js";
import { GIZMO_LENGTHS, liveStruct } from "./look.js";
import type { Configuration, Flags, Id, Input, Variable, Vec2Like, Vec3Like } from "./types.js";
import {
  type EditEvent,
  type Hit,
  type Transform,
  type Value,
  checkValueType,
  isTransform,
  ofGizmo,
  structOf,
} from "./values.js";

export interface ContextOptions {
  /** Receives what helve refuses, such as a singular camera. Without it, the call throws a HelveError. */
  onError?: (message: string, code: Result) => void;
  /** Whether to look for mistakes that take time to find, such as repeated ids. Default true. */
  validate?: boolean;
}

type Status = Flags<StatusName>;

/** What tools get, for the two topics that helve runs itself. */
interface Subjects {
  view: Plain.FullView;
  gizmo: GizmoPose;
}

/** The parent of the ids of other topics, so that none is one of helve's own. */
const OWN_TOPICS = 0x68656c76746f7073n;

/** A curve's room grows by this many keys, so that its address seldom changes. */
const KEY_BLOCK = 64;

const statusOf = (raw: number) => (codecOf("helve_status") as Scalar).decode(raw) as Status;

/**
 * All of helve's state. Feed it input, run a frame for each view, read the events, and draw.
 * An argument of the wrong kind throws a TypeError, and one that helve refuses a HelveError.
 */
export class Context extends ContextCalls {
  /** Every size and colour. Set its properties at any time. */
  readonly style = liveStruct<Plain.Style>(this, "style");
  /** Snapping, units, and the questions that helve asks about your scene. */
  readonly settings = liveStruct<Plain.Settings>(this, "settings");

  readonly #session = sessionOf(this) as Session;
  /** They wait here for the next frame if one throws. */
  readonly #events: EditEvent<never>[] = [];
  readonly #gizmos = new Set<Id | null>();
  readonly #leases = { drawing: new Map<Raw, Lease>(), region: new Map<Raw, Lease>() };
  readonly #tools = new Map<Raw, number>();
  readonly #usualLengths = GIZMO_LENGTHS.map((name) => this.style[name]);
  #subject: unknown;
  #frames = 0;
  #gestureMemory: { value: unknown; frame: number } | undefined;
  #flattener: Flattener | undefined;

  constructor({ onError, validate = true, ...others }: ContextOptions = {}) {
    const [unknown] = Object.keys(others);
    if (unknown) {
      throw new TypeError(`helve: a context has no option "${unknown}". Give settings to configure().`);
    }
    const report = (code: Result, message: string) => current.reports.push([code, message]);
    super(...create("helve_context", new Session(), { validate, onError: report }));
    Object.assign(this.#session, { onError, context: this.#address() });
  }

  override dispose(): void {
    super.dispose();
    this.#flattener?.dispose();
  }

  /** Changes the settings and the style that are given, and keeps the others. */
  configure({ gizmoSize, xColor, yColor, zColor, ...others }: Configuration): void {
    const { style, settings } = this;
    const axisColors =
      (xColor ?? yColor ?? zColor) === undefined
        ? undefined
        : [xColor, yColor, zColor].map((color, i) => color ?? style.axisColors[i]);
    const lengths =
      gizmoSize === undefined ? [] : GIZMO_LENGTHS.map((name, i) => [name, gizmoSize * this.#usualLengths[i]] as const);
    for (const [name, value] of [...lengths, ...Object.entries({ axisColors, ...others })]) {
      if (!(name in style || name in settings)) {
        throw new TypeError(`helve: there is no setting "${name}".`);
      }
      if (value !== undefined) {
        Object.assign(name in style ? style : settings, { [name]: value });
      }
    }
  }

  /**
   * Takes input between frames. Returns true if helve used it, so that you should not: a press is
   * tested at once against what the last frame showed.
   */
  feed(input: Input): boolean {
    if (input.type === "text") {
      return this.feedText(input.text);
    }
    const { x, y, pointerType, pointerId, ray, view, ...rest } = input as Record<string, unknown>;
    const hasPlace = /^(move|press|release|poll|warp|start)$/.test(input.type) && pointerType !== "ray";
    return call("helve_feed", this, {
      ...rest,
      view,
      buttons: rest.buttons ?? "primary",
      modifiers: Object.keys(Modifiers).filter((name) => rest[name]),
      pointer: { kind: pointerType, id: pointerId, positionPx: hasPlace ? [x, y] : undefined, ray, view },
    });
  }

  /**
   * Runs one frame of a view, in which `show` calls handles and draws, and returns its events. A drag
   * takes one step a frame, so run another while `needsRedraw` is true. `T` types the events' values.
   */
  frame<T = Transform>(view: Plain.View, show: (helve: this) => void): EditEvent<T>[] {
    this.#checkOutsideFrame("frame");
    const session = this.#session;
    within(session, () => {
      const id = encodeId(view.id, "the view's id", 0n);
      invokeRaw("helve_begin", [this, view]);
      this.#endLeases(id);
      this.#frames++;
      session.cells = session.cellsOf(id);
      session.cells.beginFrame();
      attempt(() => show(this));
      wasm.helve_end(session.context);
      session.cells = undefined;
      session.bound.length = 0;
      this.#readEvents();
    });
    return this.#events.splice(0);
  }

  /** Forgets a view that is no longer shown. Returns the events of a drag that this cancels. */
  removeView<T = Transform>(view: Id): EditEvent<T>[] {
    this.#checkOutsideFrame("removeView");
    within(this.#session, () => {
      const id = encodeId(view, "view", 0n);
      wasm.helve_remove_view(this.#address(), id);
      this.#endLeases(id);
      this.#session.cellsOf(id).free();
      this.#session.estate.cells.delete(id);
      this.#readEvents();
    });
    return this.#events.splice(0);
  }

  /**
   * Runs `show` in a scope of its own, so that the matrix, colour and layer that it sets end with it.
   * An id tells its controls from those of other scopes. Returns their statuses, combined.
   */
  scoped(show: () => void): Status;
  scoped(id: Id, show: () => void): Status;
  scoped(first: Id | (() => void), show = first as () => void): Status {
    return this.#bracket("helve_pop", () => {
      invokeRaw(first === show ? "helve_push" : "helve_push_id", [this, first]);
      return show;
    });
  }

  /** A control: what `show` draws can be picked, and it may call `drag` and `act`. Returns all that happened to it. */
  control(id: Id, show: (status: Status) => void, options?: Plain.ControlOptions): Status {
    return this.#bracket("helve_end_control", () => {
      const status = statusOf(invokeRaw("helve_begin_control", [this, id, options]));
      return () => show(status);
    });
  }

  /**
   * A custom handle, which checks its value, takes the options of the stock handles and behaves as
   * they do. `show` drags and draws its parts, and is not called if the handle cannot work.
   */
  handle(
    id: Id,
    setup: Plain.HandleSetup,
    show: (handle: CustomHandle) => void,
    options?: Plain.HandleOptions,
  ): Status {
    const session = this.#session;
    checkValueType(setup.type);
    let at = 0;
    const begin = () => {
      at = invokeRaw("helve_begin_handle", [this, id, setup, options]);
      const lease = { holds: true, end: "its call of handle()" };
      const cell = session.bound.find(({ variable }) => variable === setup.value);
      return () => new CustomHandle({ type: "helve_handle", at, session, lease }, cell).lendTo(show);
    };
    return this.#bracket("helve_end_handle", begin, () => at);
  }

  /**
   * Inside a frame, shows a gizmo on the targets and edits them. Returns whether it wrote to them;
   * `scoped` gives the whole status. A change of modes, space, pivot or targets cancels a drag.
   */
  gizmo(id: Id, targets: readonly Plain.Target[], options?: Plain.GizmoOptions): boolean {
    if ([targets].flat().some((target) => (target as { isObject3D?: true } | undefined)?.isObject3D)) {
      throw new TypeError("helve: an Object3D is no target. Give [targetOf(object)], from helve/three.");
    }
    const { changed } = call<Status>("helve_gizmo", this, id, targets, options);
    this.#gizmos.add(this.getScopedId(id));
    return changed;
  }

  /**
   * An animation curve in the rectangle from `corner` to `corner` + `size`. It edits the array, and
   * a click on the line inserts a key while there are fewer than `maxCount`.
   */
  curve(
    id: Id,
    corner: Vec3Like,
    size: Vec2Like,
    keys: Plain.KeyLike[],
    options?: Plain.CurveOptions,
    maxCount = Infinity,
  ): Status {
    return within(this.#session, () => {
      const room = KEY_BLOCK * (Math.floor(keys.length / KEY_BLOCK) + 1);
      const [key, count] = [codecOf("helve_key"), room * codecOf("helve_key").size];
      const { at } = lend(
        keys,
        {
          size: count + 8, // the number of keys follows them
          write(base, _, name) {
            arrayCodec(key, Math.min(keys.length, room)).write(base, keys, name);
            writePointer(base + count, keys.length);
          },
          read: (base, into, before) => arrayCodec(key, readPointer(base + count)).read(base, into, before),
        },
        "keys",
      );
      const raws = [
        pointerOf({ name: "corner", type: "helve_vec3" }, corner, {}),
        pointerOf({ name: "size", type: "helve_vec2" }, size, {}),
        ...[at, at + count, Math.min(room, Math.max(maxCount, keys.length))],
        pointerOf({ name: "options", type: "helve_curve_options", optional: true }, options, {}),
      ];
      return statusOf(wasm.helve_curve(this.#address(), encodeId(id, "id"), ...raws));
    });
  }

  /** Puts a value back into a variable such as its handle was given: a Ref, a vector, a target, or keys. */
  store(value: Value, variable: Variable): void {
    if (
      isTransform(value.type) &&
      ["translation", "rotation", "euler", "scale", "matrix"].some((name) => name in variable)
    ) {
      this.storeTarget(value, variable);
      return;
    }
    within(this.#session, () => {
      const at = pointerOf({ name: "value", type: "helve_value" }, value, {});
      if (value.type === "keys") {
        const keys = structuredClone(value.value) as Plain.Key[];
        Object.assign(variable, ...(Array.isArray(variable) ? [keys, { length: keys.length }] : keys));
        return;
      }
      const codec = (!isTransform(value.type) && structOf(value.type)) || numbersOf(variable);
      wasm.helve_store(this.#address(), at, lend(variable, codec, "variable").at, codec.size);
    });
  }

  /** In the frame in which the open control began: gives its events their name and their type of value. */
  describeEdit(name: string | null, type: ValueType = "bytes"): void {
    checkValueType(type);
    call("helve_describe_edit", this, name, type);
  }

  /** In each frame of a gesture, before writing: whether this is still the variable that `track` got as number `index`. */
  confirmTracked(index: number, target: Id | null, value: Variable): boolean {
    return within(this.#session, () => {
      const { at } = lend(value, numbersOf(value), "value");
      return !!wasm.helve_confirm_tracked(this.#address(), index, encodeId(target, "target"), at, at);
    });
  }

  /** What `make` returned in the frame in which the open control began; undefined unless the control is hot. */
  gestureMemory<T>(make: () => T): T | undefined {
    const { hot, began } = this.status;
    if (began && this.#gestureMemory?.frame !== this.#frames) {
      this.#gestureMemory = { value: make(), frame: this.#frames };
    }
    return hot ? (this.#gestureMemory?.value as T | undefined) : undefined;
  }

  /** The part that is being dragged, or else the one that a press would grab. */
  get hovered(): Hit | null {
    const hit = call<Plain.Hit | null>("helve_get_hovered", this);
    return hit && this.#gizmos.has(hit.control) ? { ...hit, ...ofGizmo(hit) } : hit;
  }

  /**
   * Registers a tool under an id, in place of any other with that id. It runs at the end of every
   * view, in every gizmo that has targets, or where `runTools` names a topic of your own.
   */
  addTool<Topic extends Id>(
    id: Id,
    topic: Topic,
    run: (helve: this, subject: Topic extends keyof Subjects ? Subjects[Topic] : unknown) => void,
  ): void {
    const type = topic === "view" ? "helve_view" : topic === "gizmo" ? "helve_gizmo_pose" : undefined;
    const tool = (_: this, at: number) => {
      const lease = { holds: true, end: "its tool returned" };
      try {
        run(this, (type ? pointeeOf({ name: "subject", type, pointer: "one" }, at, 1, lease) : this.#subject) as never);
      } finally {
        lease.holds = false;
      }
    };
    this.removeTool(id);
    within(this.#session, () => {
      const [raw, user] = [encodeId(id, "id"), newUser()];
      this.#session.callbacks.set(user, {
        helve_tool_fn: typeof run === "function" ? tool : refuse("run", "a function", run),
      });
      this.#tools.set(raw, user);
      wasm.helve_add_tool(this.#address(), raw, this.#topicOf(topic), wasm.helve_tool_fn(), user);
    });
  }

  /** Does nothing if there is no such tool. */
  removeTool(id: Id): void {
    call("helve_remove_tool", this, id);
    this.#session.callbacks.delete(this.#tools.get(encodeId(id, "id")) ?? 0);
    this.#tools.delete(encodeId(id, "id"));
  }

  hasTools(topic: Id): boolean {
    return !!wasm.helve_has_tools(this.#address(false), this.#topicOf(topic));
  }

  /** Runs the tools of a topic of your own. A handle that others can extend calls this. */
  runTools(topic: Id, subject?: unknown): void {
    if (topic === "view" || topic === "gizmo") {
      refuse("topic", "one of your own", topic);
    }
    const outer = this.#subject;
    this.#subject = subject;
    try {
      within(this.#session, () => wasm.helve_run_tools(this.#address(), this.#topicOf(topic), 0));
    } finally {
      this.#subject = outer;
    }
  }

  /** After a frame: the region of a marquee that was released in it, or null. */
  getSweptRegion(view: Id = 0): Region | null {
    return this.#region(view, "helve_get_swept_region");
  }

  /** A region of your own, in a view that has had a frame. Two points are the corners of a box, and more are a lasso. */
  makeRegion(view: Id, outlinePx: readonly Vec2Like[], through = false): Region | null {
    this.#endLeases(encodeId(view, "view", 0n), ["region"]);
    return this.#region(view, "helve_make_region", outlinePx, through);
  }

  /** The shapes of a view's last frame, or null if it has had none or is still in it. */
  getDrawData(view: Id = 0): DrawData | null {
    const at = within(this.#session, () => invokeRaw("helve_get_draw_data", [this, view]));
    const lease = this.#leaseOf("drawing", view);
    return at ? new DrawData({ type: "helve_draw_data", at, session: this.#session, lease }) : null;
  }

  /** A view's last frame, or any draw data, as sorted 2D triangles and labels; see `Flattener.flatten`. */
  flatten(view: Id | DrawData = 0, text?: Plain.TextData | "strokes"): Drawing {
    this.#checkOutsideFrame("flatten");
    this.#address(false);
    return (this.#flattener ??= new Flattener()).flatten(
      view instanceof DrawData ? view : this.getDrawData(view),
      text,
    );
  }

  #address(changes = true): number {
    return addressOf(this, "helve_context", changes);
  }

  #topicOf(topic: Id): Raw {
    const own = () => wasm.helve_id_child(OWN_TOPICS, encodeId(topic, "topic"));
    return BigInt(topic === "view" ? TOPIC_VIEW : topic === "gizmo" ? TOPIC_GIZMO : own());
  }

  #checkOutsideFrame(method: string): void {
    if (this.#session.cells) {
      throw new Error(`helve: ${method}() was called inside frame().`);
    }
  }

  /** `begin` opens a scope and returns what to run in it. The scope ends whether or not that throws. */
  #bracket(end: string, begin: () => () => void, closed = () => this.#session.context): Status {
    const { bound } = this.#session;
    return within(this.#session, () => {
      const outer = bound.length;
      attempt(begin());
      bound.forEach((cell) => attempt(() => cell.load()));
      const status = wasm[end](closed());
      // A scope may end inside the control that edits them.
      const own = end === "helve_pop" ? bound : bound.splice(outer);
      own.forEach((cell) => attempt(() => cell.store()));
      return statusOf(status);
    });
  }

  #readEvents(): void {
    for (let at; (at = wasm.helve_next_event(this.#session.context));) {
      this.#events.push(codecOf("helve_event").read(at) as EditEvent<never>);
    }
  }

  #leaseOf(kind: "drawing" | "region", view: Id): Lease {
    const [leases, id] = [this.#leases[kind], encodeId(view, "view", 0n)];
    const end = kind === "region" ? "its view's next frame or region" : "its view's next frame";
    return leases.get(id) ?? (leases.set(id, { holds: true, end }).get(id) as Lease);
  }

  #endLeases(view: Raw, kinds: ("drawing" | "region")[] = ["drawing", "region"]): void {
    for (const leases of kinds.map((kind) => this.#leases[kind])) {
      Object.assign(leases.get(view) ?? {}, { holds: false });
      leases.delete(view);
    }
  }

  #region(view: Id, name: string, ...values: unknown[]): Region | null {
    const at = within(this.#session, () => invokeRaw(name, [this, view, ...values]));
    return at
      ? new Region({ type: "helve_region", at, session: this.#session, lease: this.#leaseOf("region", view) })
      : null;
  }
}
