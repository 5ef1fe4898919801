// The one instance of the WebAssembly module, and its memory.
import { unpack } from "../binaries/library.js";
import { instantiate } from "../load.js";

export type Raw = number | bigint;

/** Its exports. Whatever they are given is trusted. */
export let wasm: Record<string, (...values: Raw[]) => number>;
/** Both are replaced when the memory grows, which any allocation or call may cause. */
export let data: DataView;
export let bytes: Uint8Array;

const SCRATCH_SIZE = 1 << 18;
let scratchStart = 0;
let scratchUsed = 0;
/** What did not fit in the scratch memory. */
const overflow: number[] = [];
const constants = new Map<string, number>();

/** Compiles the module on first use, so that importing the package does no work. */
export function load(callbacks: () => WebAssembly.ModuleImports): void {
  if (wasm) {
    return;
  }
  const look = () => {
    const { buffer } = exports.memory as WebAssembly.Memory;
    [data, bytes] = [new DataView(buffer), new Uint8Array(buffer)];
  };
  const exports = instantiate(unpack, { host: callbacks(), env: { emscripten_notify_memory_growth: look } });
  wasm = exports as typeof wasm;
  look();
  scratchStart = allocate(SCRATCH_SIZE);
}

/** Zeroed, and the caller's to free. */
export function allocate(size: number): number {
  const at = size < 2 ** 31 ? wasm.malloc(size || 1) : 0;
  if (!at) {
    throw new RangeError(`helve: there is no memory for ${size} bytes.`);
  }
  bytes.fill(0, at, at + size);
  return at;
}

/** Zeroed, and freed when the innermost `withScratch` returns. */
export function scratch(size: number): number {
  const aligned = Math.ceil(size / 16) * 16;
  if (!(scratchUsed + aligned <= SCRATCH_SIZE)) {
    return overflow[overflow.push(allocate(size)) - 1];
  }
  const at = scratchStart + scratchUsed;
  scratchUsed += aligned;
  bytes.fill(0, at, at + aligned);
  return at;
}

export function withScratch<T>(run: () => T): T {
  const [used, blocks] = [scratchUsed, overflow.length];
  try {
    return run();
  } finally {
    scratchUsed = used;
    while (overflow.length > blocks) {
      wasm.free(overflow.pop() as number);
    }
  }
}

export function copyIn(source: Uint8Array, reserve: (size: number) => number = scratch): number {
  const at = reserve(source.length);
  bytes.set(source, at);
  return at;
}

export function readPointer(at: number): number {
  return data.getUint32(at, true);
}

export function writePointer(at: number, value: number): void {
  data.setUint32(at, value, true);
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export function readText(at: number, size = bytes.indexOf(0, at) - at): string {
  return decoder.decode(bytes.subarray(at, at + size));
}

/** Writes as many whole characters as fit, and a zero. */
export function writeText(at: number, capacity: number, text: string): void {
  bytes[at + encoder.encodeInto(text, bytes.subarray(at, at + capacity - 1)).written] = 0;
}

/** Text that helve keeps, such as the name of an edit, is stored once and for good. */
export function textOf(text: unknown, name: string, kept = false): number {
  if (typeof text !== "string") {
    throw new TypeError(`helve: ${name} must be a string.`);
  }
  const at = (kept && constants.get(text)) || copyIn(encoder.encode(`${text}\0`), kept ? allocate : scratch);
  if (kept) {
    constants.set(text, at);
  }
  return at;
}

export function areSame(first: number, second: number, size: number): boolean {
  let i = 0;
  while (i < size && bytes[first + i] === bytes[second + i]) {
    i++;
  }
  return i === size;
}
