// The variables that handles edit. Each has a copy in the module, which is kept in step with it.
import type { Ref, Variable } from "../types.js";
import type { Codec } from "./codecs.js";
import { allocate, areSame, bytes, data, scratch, wasm } from "./memory.js";
import { current } from "./session.js";

type Owner = Record<PropertyKey, unknown>;
type Leaf = [owner: Owner, key: PropertyKey];

class Property<T> {
  constructor(
    readonly owner: Owner,
    readonly key: PropertyKey,
  ) {}

  get value(): T {
    return this.owner[this.key] as T;
  }

  set value(value: T) {
    this.owner[this.key] = value;
  }
}

const properties = new WeakMap<object, Map<PropertyKey, Property<unknown>>>();

/** Lets a handle edit a number that is a property or an element: `ref(light, "distance")`. */
export function ref<T extends object, Key extends keyof T>(owner: T, key: Key): Ref<T[Key]> {
  if (Object(owner) !== owner) {
    throw new TypeError(`helve: ref() needs the object that has "${String(key)}", and got ${owner}.`);
  }
  const known = properties.get(owner) ?? new Map<PropertyKey, Property<unknown>>();
  properties.set(owner, known);
  // The same property gives the same object, since helve tells variables apart by that.
  return (known.get(key) ?? known.set(key, new Property(owner as Owner, key)).get(key)) as Ref<T[Key]>;
}

const MAX_NESTING = 8;

/** Where the numbers of a variable are, in order. */
export function leavesOf(variable: unknown, nesting = 0): Leaf[] {
  if (typeof variable !== "object" || !variable || nesting > MAX_NESTING) {
    throw new TypeError("helve: a variable must be a ref(), a vector, or an array or object of numbers and those.");
  }
  const owner = (variable instanceof Property ? variable.owner : ((variable as Owner).elements ?? variable)) as Owner;
  const coordinates = owner.isQuaternion ? [..."xyzw"] : owner.isEuler ? [..."xyz"] : undefined;
  const keys =
    variable instanceof Property
      ? [variable.key]
      : (coordinates ??
        Object.keys(owner).filter((key) => typeof owner[key] !== "boolean" && typeof owner[key] !== "string"));
  return keys.flatMap((key): Leaf[] =>
    typeof owner[key] === "number" ? [[owner, key]] : leavesOf(owner[key], nesting + 1),
  );
}

/** Any variable, as the doubles that it has now. */
export function numbersOf(variable: Variable): Codec {
  const leaves = leavesOf(variable);
  return {
    size: 8 * leaves.length,
    write: (at) => leaves.forEach(([owner, key], i) => data.setFloat64(at + 8 * i, owner[key] as number, true)),
    read(at) {
      leaves.forEach(([owner, key], i) => {
        const value = data.getFloat64(at + 8 * i, true);
        if (!Object.is(value, owner[key])) {
          owner[key] = value;
        }
      });
      return variable;
    },
  };
}

/** A variable's copy, and after it a second one that shows what helve has changed. */
export class Cell {
  constructor(
    readonly at: number,
    readonly variable: object,
    public codec: Codec,
    readonly name: string,
  ) {}

  load(): void {
    const { at, codec } = this;
    this.store(); // a callback may have interrupted the call that wrote it
    try {
      bytes.fill(0, at, at + codec.size);
      codec.write(at, this.variable, this.name);
    } finally {
      bytes.copyWithin(at + codec.size, at, at + codec.size);
    }
  }

  store(): void {
    const { at, codec } = this;
    if (!areSame(at, at + codec.size, codec.size)) {
      try {
        codec.read(at, this.variable, at + codec.size);
      } finally {
        bytes.copyWithin(at + codec.size, at, at + codec.size);
      }
    }
  }
}

/**
 * The cells of one view. helve knows by an address that a drag still has the same variable, so one
 * that comes in two frames running keeps its cell, and another never gets that address.
 */
export class Cells {
  #now = new Map<object, Cell>();
  #before = new Map<object, Cell>();
  readonly #resized: Cell[] = [];

  get(variable: object, codec: Codec, name: string): Cell {
    let cell = this.#now.get(variable) ?? this.#before.get(variable);
    if (cell?.codec.size !== codec.size) {
      const made = new Cell(allocate(2 * codec.size), variable, codec, name);
      this.#resized.push(...(cell ? [cell] : []));
      cell = made;
    }
    cell.codec = codec;
    this.#before.delete(variable);
    this.#now.set(variable, cell);
    return cell;
  }

  beginFrame(): void {
    [...this.#before.values(), ...this.#resized.splice(0)].forEach((cell) => wasm.free(cell.at));
    [this.#before, this.#now] = [this.#now, new Map()];
  }

  free(): void {
    this.beginFrame();
    this.beginFrame();
  }
}

/** Copies a variable in for the present call, and what changes back out after it. */
export function lend(variable: unknown, codec: Codec, name: string): Cell {
  if (typeof variable !== "object" || !variable) {
    throw new TypeError(
      `helve: ${name} is edited in place, so it must be an object or an array. For a number, use ref().`,
    );
  }
  const cell =
    current.session?.cells?.get(variable, codec, name) ?? new Cell(scratch(2 * codec.size), variable, codec, name);
  cell.load();
  current.afterwards.push(() => cell.store());
  return cell;
}
