// Carries a gizmo's targets and options into the module, and its results and events out.
import type { GizmoEvent, GizmoOptions, Limits, Range, Target, Transform } from "./types.js";
import { type Wasm, checkId } from "./wasm.js";

const CHANNELS = [
  ["translation", 3],
  ["rotation", 4],
  ["scale", 3],
  ["matrix", 16],
  ["parent", 16],
] as const;

const EVENT_TYPES = ["started", "changed", "finished"] as const;

function writeTarget(wasm: Wasm, bridge: number, target: Target, index: number): void {
  wasm.exports.setTargetId(bridge, index, checkId(target.id, "a target"));
  for (const [name, count] of CHANNELS) {
    const values = target[name];
    if (values) {
      const address = wasm.exports.channel(bridge, index, wasm.constant("channel", name));
      wasm.writeDoubles(address, values, count, `a target's ${name}`);
    }
  }
}

function readTarget(wasm: Wasm, bridge: number, target: Target, index: number): void {
  for (const [name, count] of CHANNELS) {
    if (name !== "parent" && target[name]) {
      const address = wasm.exports.channel(bridge, index, wasm.constant("channel", name));
      wasm.readDoubles(address, count, target[name]);
    }
  }
}

function writeLimits(wasm: Wasm, bridge: number, limits: Limits): void {
  for (const [name, range] of Object.entries(limits) as [string, Range | undefined][]) {
    for (const end of ["min", "max"] as const) {
      if (range?.[end]) {
        const address = wasm.exports.limit(bridge, wasm.constant("limit", name), end === "max");
        wasm.writeDoubles(address, range[end], 3, `limits.${name}.${end}`);
      }
    }
  }
}

function handleBit(wasm: Wasm, name: string): number {
  const handle = wasm.handles.findIndex((known) => known === name);
  if (handle < 0) {
    throw new TypeError(`helve: there is no handle "${name}".`);
  }
  return 1 << handle;
}

/** Returns whether the targets were written. */
export function runGizmo(
  wasm: Wasm,
  bridge: number,
  id: number,
  targets: readonly Target[],
  options: GizmoOptions,
): boolean {
  const { modes = [], space = "world", pivot = "median", hiddenHandles = [], limits } = options;
  if (!Array.isArray(targets) || !Array.isArray(modes) || !Array.isArray(hiddenHandles)) {
    throw new TypeError("helve: a gizmo's targets, modes and hiddenHandles must be arrays.");
  }
  if (!wasm.exports.prepareGizmo(bridge, targets.length)) {
    throw new RangeError(`helve: there is no memory for ${targets.length} targets.`);
  }
  targets.forEach((target, index) => writeTarget(wasm, bridge, target, index));
  writeLimits(wasm, bridge, limits ?? {});
  const written = wasm.exports.gizmo(
    bridge,
    checkId(id, "a gizmo"),
    modes.reduce((bits, mode) => bits | wasm.constant("mode", mode), 0),
    wasm.constant("space", space),
    wasm.constant("pivot", pivot),
    hiddenHandles.reduce((bits, name) => bits | handleBit(wasm, name), 0),
    !!limits,
    !!options.disabled,
    !!options.flipAxes,
    !!options.noFeedback,
  );
  if (written) {
    targets.forEach((target, index) => readTarget(wasm, bridge, target, index));
  }
  return !!written;
}

function readTransform(wasm: Wasm, address: number, count: number): Transform {
  const values = Array.from(new Float64Array(wasm.buffer, address, count));
  return count === 16
    ? { matrix: values }
    : { translation: values.slice(0, 3), rotation: values.slice(3, 7), scale: values.slice(7) };
}

export function readEvents(wasm: Wasm, bridge: number, events: GizmoEvent[]): void {
  const types = new Map(EVENT_TYPES.map((name) => [wasm.constant("event", name), name]));
  wasm.listen(() => wasm.exports.tellEvents(bridge), {
    event(number, gizmo, handle, target, cancelled, mustRestore, last, before, after, count) {
      const type = types.get(number);
      if (type) {
        events.push({
          type,
          gizmo,
          handle: wasm.handles[handle],
          target,
          before: readTransform(wasm, before, count),
          after: readTransform(wasm, after, count),
          cancelled: !!cancelled,
          mustRestore: !!mustRestore,
          last: !!last,
        });
      }
    },
  });
}
