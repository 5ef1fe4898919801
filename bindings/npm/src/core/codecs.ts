// Copies values into the module's memory and out of it, as the table describes them.
import type { Ref, Variable } from "../types.js";
import { registerCallback } from "./callbacks.js";
import {
  allocate,
  areSame,
  bytes,
  copyIn,
  readPointer,
  readText,
  scratch,
  textOf,
  wasm,
  writePointer,
} from "./memory.js";
import { type Link, type Native, argumentOf } from "./native.js";
import { enumScalar, flagsScalar, idScalar, primitive, refuse, viewIdScalar } from "./scalars.js";
import { type Lease, current } from "./session.js";
import { type Entry, type Member, type Struct, entryOf } from "./table.js";
import { lend, numbersOf } from "./variables.js";
import { axisLimits, color, range, vector } from "./vectors.js";

export interface Codec {
  size: number;
  /** Of a vector: its numbers. An array of such may be given flat. */
  width?: number;
  /** Into zeroed memory. `name` is for errors. */
  write(at: number, value: unknown, name: string): void;
  /** Fills `into` where it can, but for the parts whose bytes are as they are at `before`. */
  read(at: number, into?: unknown, before?: number): unknown;
}

/** The counts and user pointers that members derive for their neighbours, by name. */
export type Neighbours = Record<string, unknown>;

/** Codecs that do not follow the table. Each gets a way to make the one that would. */
export const written: Record<string, (usual: () => Codec) => Codec> = {
  helve_axis_limits: (usual) => axisLimits(usual()),
  helve_color: color,
  helve_id: idScalar,
  helve_limit: (usual) => range(usual(), true),
  helve_mat4: () => vector(16),
  helve_payload: () => vector(4),
  helve_quat: () => vector(4, "xyzw"),
  helve_range: (usual) => range(usual(), false),
  helve_vec2: () => vector(2, "xy"),
  helve_vec3: () => vector(3, "xyz"),
  view_id: viewIdScalar,
};

/** The types that stay in the module, and how one that helve lends becomes an object. */
export const classes: Record<string, (link: Link) => Native | undefined> = {};

/** Pointers that written code makes. */
export const pointers: Record<string, (value: unknown, name: string) => number> = {};

const codecs = new Map<string, Codec>();

export function usualCodecOf(type: string): Codec {
  const entry = entryOf(type) as Entry | undefined;
  switch (entry?.kind) {
    case "struct":
      return structCodec(entry, /_(options|limits|setup|settings|style|override|item)$/.test(type));
    case "enum":
      return enumScalar(type, entry);
    case "flags":
      return flagsScalar(type, entry);
    default:
      return primitive(entry?.kind === "alias" ? entry.type : type);
  }
}

export function codecOf(type: string): Codec {
  let codec = codecs.get(type);
  if (!codec) {
    codec = written[type]?.(() => usualCodecOf(type)) ?? usualCodecOf(type);
    codecs.set(type, codec);
  }
  return codec;
}

const TYPED_ARRAYS: Record<string, Uint8ArrayConstructor | Uint32ArrayConstructor | Float32ArrayConstructor> = {
  float: Float32Array,
  uint8_t: Uint8Array,
  uint32_t: Uint32Array,
  void: Uint8Array,
};

export function arrayCodec(element: Codec, count: number): Codec {
  const { size } = element;
  return {
    size: count * size,
    write(at, value, name) {
      const items = value as ArrayLike<unknown> | undefined;
      if (items?.length !== count) {
        refuse(name, `an array of ${count}`, value);
      }
      for (let i = 0; i < count; i++) {
        element.write(at + i * size, items[i], name);
      }
    },
    read(at, into, before) {
      const items = (into ?? []) as unknown[];
      for (let i = 0; i < count; i++) {
        const old = before && i < items.length ? before + i * size : undefined;
        if (!old || !areSame(at + i * size, old, size)) {
          items[i] = element.read(at + i * size, items[i], old);
        }
      }
      if (items.length > count) {
        items.length = count;
      }
      return items;
    },
  };
}

/** A number or a truth value is edited through an object that has it as `value`. */
function boxed(codec: Codec): Codec {
  return {
    size: codec.size,
    write: (at, box, name) => codec.write(at, (box as Ref<unknown>).value, `the value of ${name}`),
    read: (at, box) => Object.assign(box as object, { value: codec.read(at) }),
  };
}

export function lengthOf({ length = [] }: Member, neighbour: (name: string) => unknown): number {
  return length.reduce(
    (product: number, term) => product * Number(typeof term === "string" ? neighbour(term) : term),
    1,
  );
}

/** Makes the neighbour that counts an array agree with it, or throws. */
function deriveCount(member: Member, count: number, neighbours: Neighbours): void {
  const [name, other] = member.length?.filter((term) => typeof term === "string") ?? [];
  if (name && !other) {
    neighbours[name] ??= Math.floor(count / lengthOf(member, () => 1));
  }
  const wanted = lengthOf(member, (term) => neighbours[term] ?? 0);
  if (member.length && count !== wanted) {
    throw new TypeError(`helve: ${member.name} has ${count} elements, where ${wanted} would fit.`);
  }
}

function arrayOf(member: Member, value: unknown, neighbours: Neighbours, reserve: (size: number) => number): number {
  const { name, type } = member;
  if (type === "void") {
    const view = ArrayBuffer.isView(value) ? value : refuse(name, "a typed array", value);
    deriveCount(member, view.byteLength, neighbours);
    return copyIn(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), reserve);
  }
  const items = value as ArrayLike<number>;
  const given =
    typeof value === "object" && Number.isSafeInteger(items.length) ? items.length : refuse(name, "an array", value);
  const element = codecOf(type);
  const width = typeof items[0] === "number" ? element.width : undefined;
  const count = given / (width ?? 1);
  deriveCount(member, count, neighbours);
  if (member.writes) {
    return lend(value, arrayCodec(element, count), name).at;
  }
  const at = reserve(count * element.size);
  const Typed = width ? Float64Array : TYPED_ARRAYS[type];
  if (Typed) {
    new Typed(bytes.buffer as ArrayBuffer, at, given).set(items);
  } else {
    arrayCodec(element, count).write(at, items, name);
  }
  return at;
}

/** Whether what is being written is kept by helve, with all that it points to. */
let keeping = false;

function keep(size: number): number {
  const at = allocate(size);
  current.session?.estate.blocks.push(at);
  return at;
}

/** Puts what a member points to into the module, and returns its address. */
export function pointerOf(member: Member, value: unknown, neighbours: Neighbours): number {
  const { name, type, pointer } = member;
  if (value === undefined || value === null) {
    return member.optional ? 0 : refuse(name, "given", value);
  }
  if (type === "variable") {
    const cell = lend(value, numbersOf(value as Variable), name);
    deriveCount(member, cell.codec.size, neighbours);
    // An open control reads and writes it again, until it ends.
    if (member.writes && current.session?.cells && !current.session.bound.includes(cell)) {
      current.session.bound.push(cell);
    }
    return cell.at;
  }
  if (type in pointers || type in classes || pointer === "object") {
    return pointers[type]?.(value, name) ?? argumentOf(value, type, member.writes);
  }
  if (pointer === "callback") {
    neighbours[member.user as string] = registerCallback(
      member,
      value,
      neighbours[member.user as string] as number | undefined,
    );
    return wasm[type]();
  }
  const wasKeeping = keeping;
  keeping ||= !!member.kept;
  try {
    const reserve = keeping ? keep : scratch;
    if (pointer === "string") {
      return textOf(value, name, keeping);
    }
    if (pointer === "array") {
      return arrayOf(member, value, neighbours, reserve);
    }
    const codec = codecOf(type);
    if (member.writes) {
      return lend(value, "encode" in codec ? boxed(codec) : codec, name).at;
    }
    const at = reserve(codec.size);
    codec.write(at, value, name);
    return at;
  } finally {
    keeping = wasKeeping;
  }
}

const FOR_GOOD: Lease = { holds: true, end: "" };

/** Copies out what a member points to. An object that stays in the module lasts for `lease`. */
export function pointeeOf(member: Member, at: number, count: number, lease = FOR_GOOD): unknown {
  const { type, pointer } = member;
  if (pointer === "array") {
    const length = at ? count : 0;
    if (type === "char") {
      return readText(at, length);
    }
    const Typed = TYPED_ARRAYS[type];
    return Typed
      ? new Typed(bytes.buffer as ArrayBuffer, at, length).slice()
      : arrayCodec(codecOf(type), length).read(at);
  }
  if (type === "address") {
    return at;
  }
  if (!at || pointer === "callback" || pointer === "untyped") {
    return null;
  }
  if (type in classes) {
    return classes[type]({ type, at, session: current.session, lease, isConstant: !member.writes });
  }
  return pointer === "string" || pointer === "message" ? readText(at) : codecOf(type).read(at);
}

function fieldCodec({ type, array = [] }: Member): Codec {
  return array.reduceRight(arrayCodec, codecOf(type));
}

/** Reads one field of the struct at `base`. */
export function readField(members: Member[], member: Member, base: number, into?: unknown, before?: number): unknown {
  const { offset = 0 } = member;
  if (!member.pointer) {
    return fieldCodec(member).read(base + offset, into, before && before + offset);
  }
  const follow = (i: number) => {
    const count = lengthOf(member, (name) =>
      readPointer(base + (members.find((other) => other.name === name)?.offset ?? 0) + 4 * i),
    );
    return pointeeOf(member, readPointer(base + offset + 4 * i), count);
  };
  return member.array ? Array.from({ length: member.array[0] }, (_, i) => follow(i)) : follow(0);
}

/** With `isStrict`, a property that is no field is taken for a slip. */
export function structCodec({ size, members }: Pick<Struct, "size" | "members">, isStrict: boolean): Codec {
  const shown = members.filter(({ role }) => !role);
  const names = new Set(shown.map(({ name }) => name));
  const derived = members.filter(({ role }) => role === "count" || role === "user");
  // A struct may point to its own kind, so only the fields that lie inside it are made now.
  const fields = shown.map((member) => [member, member.pointer ? undefined : fieldCodec(member)] as const);
  const writeDerived = (at: number, neighbours: Neighbours, i = 0) =>
    derived.forEach(
      ({ name, offset = 0 }) => name in neighbours && writePointer(at + offset + 4 * i, neighbours[name] as number),
    );
  return {
    size,
    write(at, given, name) {
      const object = (
        typeof given === "object" && !Array.isArray(given) ? (given ?? {}) : refuse(name, "an object", given)
      ) as Neighbours;
      const unknown = isStrict && Object.keys(object).find((key) => !names.has(key));
      if (unknown) {
        throw new TypeError(`helve: ${name} has no "${unknown}". It has ${[...names].join(", ")}.`);
      }
      const neighbours: Neighbours = {};
      for (const [{ name: key, offset = 0 }, codec] of fields) {
        if (codec && (neighbours[key] = object[key]) !== undefined) {
          codec.write(at + offset, neighbours[key], key);
        }
      }
      for (const [member, codec] of fields) {
        const { name: key, offset = 0, array } = member;
        for (let i = 0; !codec && array && i < array[0]; i++) {
          const own = {};
          writePointer(at + offset + 4 * i, pointerOf(member, (object[key] as unknown[] | undefined)?.[i], own));
          writeDerived(at, own, i);
        }
        if (!codec && !array) {
          writePointer(at + offset, pointerOf(member, object[key], neighbours));
        }
      }
      writeDerived(at, neighbours);
    },
    read(at, into, before) {
      const object = (into ?? {}) as Neighbours;
      for (const [member, codec] of fields) {
        const { name, offset = 0 } = member;
        if (!codec) {
          object[name] = readField(members, member, at);
        } else if (!before || !areSame(at + offset, before + offset, codec.size)) {
          const value = codec.read(
            at + offset,
            object[name],
            before && object[name] !== undefined ? before + offset : undefined,
          );
          if (!Object.is(value, object[name])) {
            object[name] = value;
          }
        }
      }
      return object;
    },
  };
}
