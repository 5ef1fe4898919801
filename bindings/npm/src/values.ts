// Events and the values in them. Each keeps helve's own bytes out of reach, to give them back unharmed.
import { within } from "./core/call.js";
import { type Codec, arrayCodec, codecOf, written } from "./core/codecs.js";
import { copyIn, readPointer, scratch, wasm } from "./core/memory.js";
import { refuse } from "./core/scalars.js";
import type { EventType, GizmoHandle, ModesName, ModifiersName, ValueType } from "./generated/enums.js";
import { gizmoHandleName } from "./generated/functions.js";
import type { Hit as PlainHit } from "./generated/types.js";
import type { Flags, Id, Mat4, Numbers, Vec2 } from "./types.js";

/** A gizmo's target in an event. It has a matrix, or else a translation, a rotation or angles, and a scale. */
export interface Transform {
  translation?: Numbers;
  rotation?: Numbers;
  angles?: Numbers;
  scale?: Numbers;
  matrix?: Numbers;
}

/** Which of a gizmo's handles it is. For another control these two are undefined. */
interface OfGizmo {
  gizmo?: Id;
  handle?: GizmoHandle;
}

export interface Hit extends PlainHit, OfGizmo {}

/** What happened to an edited value. A drag makes these for each target, and each "started" has one "finished". */
export interface EditEvent<T = Transform> extends OfGizmo {
  /** Nothing is written until the frame after "started". */
  type: EventType;
  /** Whose value it is: the id of a gizmo's target or of a component, a handle's `object`, or else its scoped id. */
  target: Id;
  /**
   * Copies of the value at the start and now, as the handle takes it. For a custom handle's variable
   * they are its numbers. For a component, and for an event that has no value, they are null.
   */
  before: T;
  after: T;
  valueType: ValueType;
  /** Of "finished": the edit is void, and `after` equals `before`. */
  cancelled: boolean;
  /** Cancelled, but the variable was no longer passed in: you put `before` back. */
  mustRestore: boolean;
  /** No other target's event of this step follows. */
  last: boolean;
  /** `after` differs from `before`. */
  changed: boolean;
  /** For an undo step, such as "Move". */
  name: string;
  /** The control and part, and where they were pressed. */
  grab: PlainHit;
  modifiers: Flags<ModifiersName>;
  clickCount: number;
  action: number;
  channels: Flags<ModesName>;
  initialWorld: Mat4;
  world: Mat4;
  /** Of "handedBack": whether the button is up already, and where the pointer is. */
  released: boolean;
  pointerPx: Vec2;
}

export type GizmoEvent = EditEvent<Transform>;

/** One state of an edited value, to put back with `Context.store`. */
export interface Value<T = unknown> {
  readonly target: Id;
  /** What edited it; null for a change that you recorded. */
  readonly control: Id | null;
  readonly type: ValueType;
  readonly channels: Flags<ModesName>;
  /** As in an event, or as it was given to `History.recordChange`. */
  readonly value: T;
}

/** The struct of a type of value, if it has one. */
export function structOf(type: ValueType): Codec | undefined {
  if (/^(none|bytes|keys|component|number)$/.test(type)) {
    return undefined;
  }
  const name = type.replace("T", "_t");
  return codecOf(/^(vec|quat|mat|trs|euler)/.test(type) ? `helve_${name}` : `helve_${name}_value`);
}

/** helve trusts the bytes of these to be its own. */
export function checkValueType(type: unknown): void {
  const codec = codecOf("helve_value_type");
  const name = within(undefined, () => {
    const at = scratch(codec.size);
    codec.write(at, type, "type");
    return codec.read(at);
  });
  if (name === "keys" || name === "component") {
    refuse("type", "that of a custom handle's value", type);
  }
}

function decode(type: ValueType, state: Uint8Array, isRecorded = false): unknown {
  if (isRecorded && type === "bytes") {
    return state.length > 0 ? JSON.parse(new TextDecoder().decode(state)) : undefined;
  }
  if (type === "none" || type === "component") {
    return null;
  }
  const at = copyIn(state);
  if (type === "keys") {
    const count = scratch(4);
    const keys = wasm.helve_keys_of_state(at, count);
    return arrayCodec(codecOf("helve_key"), readPointer(count)).read(keys);
  }
  const struct = structOf(type);
  if (struct?.size === state.length) {
    return type === "mat4" ? { matrix: struct.read(at) } : struct.read(at);
  }
  const numbers = Array.from(new Float64Array(state.buffer, 0, state.length >> 3));
  return type === "number" ? numbers[0] : numbers;
}

export function isTransform(type: ValueType): boolean {
  return type === "trs" || type === "mat4" || type === "eulerTrs";
}

export function ofGizmo({ control, part }: PlainHit): OfGizmo {
  return { gizmo: control ?? undefined, handle: (gizmoHandleName(part) ?? undefined) as GizmoHandle | undefined };
}

/** A struct that can be given back only as helve gave it. `show` makes what the caller sees of it. */
function sealed<Fields>(usual: Codec, what: string, show: (fields: Fields) => object): Codec {
  const originals = new WeakMap<object, Fields>();
  return {
    size: usual.size,
    write: (at, value, name) =>
      usual.write(at, originals.get(value as object) ?? refuse(name, `${what} that helve made`, value), name),
    read(at) {
      const fields = usual.read(at) as Fields;
      const shown = show(fields);
      originals.set(shown, fields);
      return shown;
    },
  };
}

written.helve_event = (usual) =>
  sealed(usual(), "an event", (fields: EditEvent<Uint8Array>) => ({
    ...fields,
    ...(isTransform(fields.valueType) && ofGizmo(fields.grab)),
    before: decode(fields.valueType, fields.before),
    after: decode(fields.valueType, fields.after),
  }));

written.helve_value = (usual) =>
  sealed(usual(), "a value", ({ target, control, type, channels, bytes }: Value & { bytes: Uint8Array }) =>
    Object.freeze({ target, control, type, channels, value: decode(type, bytes, control === null) }),
  );
