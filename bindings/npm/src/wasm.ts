// The one instance of the WebAssembly module. bridge/bridge.h declares its functions.
import { base64 } from "./binary.js";
import type { Handle, Numbers } from "./types.js";

type Call = (...values: (number | boolean)[]) => number;

type Exports = { memory: WebAssembly.Memory } & Record<
  | "_initialize" | "constant" | "handleCount" | "handleName" | "scratch" | "scratchSize"
  | "create" | "destroy" | "configure" | "feed" | "needsRedraw" | "hasCapture"
  | "begin" | "end" | "removeView" | "prepareGizmo" | "setTargetId" | "channel" | "limit" | "gizmo"
  | "tellEvents" | "tellHovered" | "tellMotion" | "tellDrawing",
  Call
>;

const ANSWERS = ["event", "hovered", "motion", "triangles", "label"] as const;

/** They run inside a call of the module, so they must not throw, or run a user's code. */
type Listeners = Partial<Record<(typeof ANSWERS)[number], (...values: number[]) => void>>;

export class Wasm {
  readonly exports: Exports;
  /** The gizmo's handles, by their numbers. */
  readonly handles: Handle[];
  /** What was reported since this was last emptied. */
  readonly errors: string[] = [];
  #listeners: Listeners = {};
  readonly #constants = new Map<string, number>();
  readonly #decoder = new TextDecoder();

  constructor() {
    const host: WebAssembly.ModuleImports = {
      error: (message: number) => this.errors.push(this.readText(message)),
    };
    for (const name of ANSWERS) {
      host[name] = (...values: number[]) => this.#listeners[name]?.(...values);
    }
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    // No view of the memory is kept, so its growth needs no answer.
    const env = { emscripten_notify_memory_growth: () => undefined };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host, env });
    this.exports = instance.exports as Exports;
    this.exports._initialize();
    this.handles = Array.from(
      { length: this.exports.handleCount() },
      (_, handle) => this.readText(this.exports.handleName(handle)) as Handle,
    );
  }

  /** Any call of the module may replace it. */
  get buffer(): ArrayBuffer {
    return this.exports.memory.buffer;
  }

  /** Passes the answers to one call of a `tell` function to the listeners. */
  listen(call: () => void, listeners: Listeners): void {
    this.#listeners = listeners;
    call();
    this.#listeners = {};
  }

  /** The value of a name in one of the groups of bridge/names.c. */
  constant(group: string, name: string): number {
    const key = `${group}.${name}`;
    const value = this.#constants.get(key) ?? this.exports.constant(this.writeName(key));
    if (value < 0) {
      throw new TypeError(`helve: there is no ${group} "${name}".`);
    }
    this.#constants.set(key, value);
    return value;
  }

  /** Puts as much of a name as fits in the scratch memory, and returns its address. */
  writeName(name: string): number {
    const address = this.exports.scratch();
    const room = new Uint8Array(this.buffer, address, this.exports.scratchSize());
    room[new TextEncoder().encodeInto(name, room.subarray(0, -1)).written] = 0;
    return address;
  }

  readText(address: number): string {
    const bytes = new Uint8Array(this.buffer, address);
    return this.#decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  writeDoubles(address: number, values: ArrayLike<number>, count: number, what: string): void {
    if (values?.length !== count) {
      throw new TypeError(`helve: ${what} must be an array of ${count} numbers.`);
    }
    new Float64Array(this.buffer, address, count).set(values);
  }

  readDoubles(address: number, count: number, into: Numbers): void {
    new Float64Array(this.buffer, address, count).forEach((value, i) => (into[i] = value));
  }
}

let shared: Wasm | undefined;

/** Compiles the module on first use, so that importing the package does no work. */
export function getWasm(): Wasm {
  return (shared ??= new Wasm());
}

export function checkId(id: number, what: string): number {
  if (!Number.isSafeInteger(id) || id < 0) {
    throw new TypeError(`helve: the id of ${what} must be a whole number from zero, not ${id}.`);
  }
  return id;
}
