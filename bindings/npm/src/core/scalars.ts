// Numbers, truth values, ids, enums and flags.
import type { Id } from "../types.js";
import type { Codec } from "./codecs.js";
import { type Raw, data, textOf, wasm, withScratch } from "./memory.js";
import { current } from "./session.js";
import type { Names } from "./table.js";

/** It can be passed by itself, as well as stored. */
export interface Scalar extends Codec {
  encode(value: unknown, name: string): Raw;
  decode(raw: Raw): unknown;
}

type Storage = `${"Uint" | "Int"}${8 | 16 | 32}` | `Float${32 | 64}` | "BigUint64";

const STORAGE: Record<string, Storage> = {
  bool: "Uint8",
  char: "Uint8",
  double: "Float64",
  float: "Float32",
  int: "Int32",
  int32_t: "Int32",
  size_t: "Uint32",
  uint8_t: "Uint8",
  uint16_t: "Uint16",
  uint32_t: "Uint32",
  uint64_t: "BigUint64",
  void: "Uint8",
};

export function scalar(type: string, encode: Scalar["encode"], decode: Scalar["decode"]): Scalar {
  const storage = STORAGE[type];
  const [get, set] = [DataView.prototype[`get${storage}`], DataView.prototype[`set${storage}`]] as [
    (at: number, little: true) => Raw,
    (at: number, raw: Raw, little: true) => void,
  ];
  return {
    size: Number(/\d+/.exec(storage)) / 8,
    encode,
    decode,
    write(at, value, name) {
      const raw = encode(value, name); // first, since it may replace `data`
      set.call(data, at, raw, true);
    },
    read: (at) => decode(get.call(data, at, true)),
  };
}

export function refuse(name: string, wanted: string, value: unknown): never {
  const isObject = typeof value === "object" && value && !("length" in value);
  const given = isObject ? `this ${value.constructor?.name ?? "Object"}` : String(value);
  throw new TypeError(`helve: ${name} must be ${wanted}, and not ${typeof value === "string" ? `"${value}"` : given}.`);
}

function encodeWide(value: unknown, name: string): bigint {
  const wide = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  return typeof wide === "bigint" && wide === BigInt.asUintN(64, wide)
    ? wide
    : refuse(name, "a whole number from zero", value);
}

function decodeWide(raw: Raw): Raw {
  const wide = BigInt.asUintN(64, raw as bigint);
  return wide > Number.MAX_SAFE_INTEGER ? wide : Number(wide);
}

export function primitive(type: string): Scalar {
  const storage = STORAGE[type];
  if (type === "bool") {
    return scalar(type, (value) => Number(!!value), Boolean);
  }
  if (storage === "BigUint64") {
    return scalar(type, (value, name) => encodeWide(value ?? 0, name), decodeWide);
  }
  if (storage.startsWith("Float")) {
    return scalar(type, (value, name) => (typeof value === "number" ? value : refuse(name, "a number", value)), Number);
  }
  const span = 2 ** Number(/\d+/.exec(storage));
  const low = storage.startsWith("Int") ? -span / 2 : 0;
  const fits = (value: number) => Number.isInteger(value) && value >= low && value < low + span;
  return scalar(
    type,
    (value, name) =>
      fits(value as number)
        ? (value as number)
        : refuse(name, `a whole number from ${low} to ${low + span - 1}`, value),
    (raw) => (low ? Number(raw) : Number(raw) >>> 0),
  );
}

/** In C, zero is no id. This stands for JavaScript's 0, which is a common index. */
const ZERO_ID = 0x68656c76657a6572n;
const idsOfNames = new Map<string, bigint>();
const namesOfIds = new Map<bigint, string>();

export function encodeId(id: unknown, name: string, zero = ZERO_ID): bigint {
  if (typeof id !== "string") {
    return id === null || id === undefined ? 0n : id === 0 ? zero : encodeWide(id, name);
  }
  let raw = idsOfNames.get(id);
  if (raw === undefined) {
    raw = BigInt.asUintN(
      64,
      withScratch(() => BigInt(wasm.helve_id_of(textOf(id, name)))),
    );
    idsOfNames.set(id, raw);
    namesOfIds.set(raw, id);
  }
  return raw;
}

function decodeId(raw: Raw, none: 0 | null): Id | null {
  const wide = BigInt.asUintN(64, raw as bigint);
  return wide === 0n ? none : wide === ZERO_ID ? 0 : (namesOfIds.get(wide) ?? decodeWide(wide));
}

export const idScalar = (): Scalar => scalar("uint64_t", encodeId, (raw) => decodeId(raw, null));

/** Zero is a view like any other. */
export const viewIdScalar = (): Scalar =>
  scalar(
    "uint64_t",
    (id, name) => encodeId(id, name, 0n),
    (raw) => decodeId(raw, 0),
  );

function valueOf(names: Names["names"], key: unknown, name: string): number {
  return Object.hasOwn(names, key as string)
    ? names[key as string]
    : refuse(name, `one of ${Object.keys(names).join(", ")}`, key);
}

export function enumScalar(type: string, { names, type: storage }: Names): Scalar {
  const keys = new Map(Object.entries(names).map(([key, value]) => [value, key]));
  // The names of these are landmarks among other numbers. helve indexes arrays by some of the rest.
  const isOpen = /priority|keycode|limit_index|gizmo_handle/.test(type);
  const number = primitive(storage);
  return scalar(
    storage,
    (value = 0, name) => {
      if (type === "helve_keycode" && typeof value === "string" && [...value].length === 1) {
        return value.codePointAt(0) as number;
      }
      return typeof value === "number" && (isOpen || keys.has(value))
        ? number.encode(value, name)
        : valueOf(names, value, name);
    },
    (raw) => keys.get(Number(raw)) ?? Number(raw),
  );
}

export function flagsScalar(type: string, { names, type: storage }: Names): Scalar {
  // Each set of flags is one frozen object, so a frame makes none.
  const objects = new Map<Raw, object>();
  const bitsOfObjects = new Map<unknown, number>();
  const encode = (value: unknown, name: string): number => {
    if (value === "bounds" && type === "helve_modes" && current.session?.context) {
      return wasm.helve_bounds_mode(current.session.context);
    }
    if (typeof value === "object" && value && !bitsOfObjects.has(value)) {
      const parts = Array.isArray(value) ? value : Object.keys(value).filter((key) => value[key as keyof object]);
      return parts.reduce((bits: number, part: unknown) => bits | encode(part, name), 0);
    }
    return bitsOfObjects.get(value) ?? (typeof value === "number" ? value : value ? valueOf(names, value, name) : 0);
  };
  return scalar(storage, encode, (raw) => {
    let object = objects.get(raw);
    if (!object) {
      object = Object.freeze(
        Object.fromEntries(Object.entries(names).map(([key, bits]) => [key, (Number(raw) & bits) === bits])),
      );
      objects.set(raw, object);
      bitsOfObjects.set(object, Number(raw));
    }
    return object;
  });
}
