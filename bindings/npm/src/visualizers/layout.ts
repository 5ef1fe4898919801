// How a component, which is one JavaScript object, lies in the module as a value and arrays.
import { type Codec, arrayCodec, codecOf, structCodec } from "../core/codecs.js";
import { bytes, readPointer, scratch, writePointer } from "../core/memory.js";
import { refuse } from "../core/scalars.js";
import { type Member, fieldOf } from "../core/table.js";
import type { Color, Mat4, Quat, Vec2, Vec3 } from "../types.js";

interface Fields {
  number: number;
  integer: number;
  boolean: boolean;
  /** In an item: helve numbers new items, and the selection follows it when you sort them. */
  id: number;
  vec2: Vec2;
  vec3: Vec3;
  quat: Quat;
  mat4: Mat4;
  color: Color;
}

type Item = keyof Fields | Record<string, keyof Fields>;

/** A component's properties: `{ height: "number", posts: ["vec3"] }`. An array has its item's type in brackets. */
export type Shape = Record<string, keyof Fields | readonly [Item]>;

type ValueOf<T> = T extends keyof Fields
  ? Fields[T]
  : T extends readonly [infer I]
    ? ValueOf<I>[]
    : { -readonly [Key in keyof T]: ValueOf<T[Key]> };

/** The copy of a component that a visualizer's callbacks get. */
export type ComponentOf<S extends Shape> = { -readonly [Key in keyof S]: ValueOf<S[Key]> };

const TYPES: Record<keyof Fields, string> = {
  number: "double",
  integer: "int32_t",
  boolean: "bool",
  id: "uint32_t",
  vec2: "helve_vec2",
  vec3: "helve_vec3",
  quat: "helve_quat",
  mat4: "helve_mat4",
  color: "helve_color",
};

export interface Layout {
  value: Codec;
  properties: { name: string; offset: number; size: number }[];
  arrays: { name: string; item: Codec; id?: string; idOffset?: number }[];
}

function typeOf(name: string, type: unknown): string {
  return Object.hasOwn(TYPES, type as string)
    ? TYPES[type as keyof Fields]
    : refuse(name, `one of ${Object.keys(TYPES).join(", ")}`, type);
}

function recordOf(fields: [string, unknown][]): { codec: Codec; members: (Member & Layout["properties"][0])[] } {
  let end = 0;
  const members = fields.map(([name, given]) => {
    const [type, offset] = [typeOf(name, given), end];
    const { size } = codecOf(type);
    end += Math.ceil(size / 8) * 8;
    return { name, type, offset, size };
  });
  return { codec: structCodec({ size: end, members }, false), members };
}

export function layoutOf(shape: Shape): Layout {
  const fields = Object.entries(shape);
  const { codec, members } = recordOf(fields.filter(([, type]) => !Array.isArray(type)));
  const arrays = fields
    .filter(([, type]) => Array.isArray(type))
    .map(([name, [item]]) => {
      if (typeof item !== "object") {
        return { name, item: codecOf(typeOf(name, item)) };
      }
      const record = recordOf(Object.entries(item));
      const id = record.members.find(({ type }) => type === TYPES.id);
      return { name, item: record.codec, id: id?.name, idOffset: id?.offset };
    });
  return { value: codec, properties: members, arrays };
}

type Component = Record<string, unknown>;

/** A helve_component_data or a helve_visit, which name a component's memory by the same fields. */
export class Parts {
  constructor(
    private readonly type: "helve_component_data" | "helve_visit",
    private readonly at: number,
    private readonly layout: Layout,
  ) {}

  /** Whether helve's arrays are those of the layout. They are not once the visualizer is replaced. */
  get fits(): boolean {
    const { arrays } = this.layout;
    const length = fieldOf(this.type, "itemSizes").array?.[0] ?? 0;
    return Array.from({ length }).every(
      (_, a) => readPointer(this.#field("itemSizes") + 4 * a) === (arrays[a]?.item.size ?? 0),
    );
  }

  get holdsValue(): boolean {
    return readPointer(this.#field("valueSize")) >= this.layout.value.size;
  }

  count(array: number): number {
    return readPointer(this.#field("arrays") + 8 * array + 4);
  }

  /** Points it at scratch memory that holds the component. */
  place(component: Component): this {
    const { value, arrays } = this.layout;
    writePointer(this.#field("value"), scratch(value.size));
    writePointer(this.#field("valueSize"), value.size);
    arrays.forEach(({ name, item }, a) => {
      const count = itemsOf(component, name).length;
      writePointer(this.#field("arrays") + 8 * a, scratch(count * item.size));
      writePointer(this.#field("arrays") + 8 * a + 4, count);
    });
    this.write(component);
    return this;
  }

  /** The arrays must have the lengths that they have in the module. */
  write(component: Component): void {
    this.#each((at, codec, name) => {
      const draft = scratch(codec.size);
      codec.write(draft, name ? itemsOf(component, name) : component, name ?? "the component");
      bytes.copyWithin(at, draft, draft + codec.size);
    });
  }

  /** With `before`, which must have been placed from `component`, only what differs is written. */
  read(component: Component = {}, before?: Parts): Component {
    this.#each((at, codec, name, a) => {
      const old = before && readPointer(name ? before.#field("arrays") + 8 * a : before.#field("value"));
      const value = codec.read(at, name ? component[name] : component, old);
      if (name && value !== component[name]) {
        component[name] = value;
      }
    });
    return component;
  }

  #field(name: string): number {
    return this.at + fieldOf(this.type, name).offset;
  }

  #each(visit: (at: number, codec: Codec, name: string | undefined, array: number) => void): void {
    visit(readPointer(this.#field("value")), this.layout.value, undefined, -1);
    this.layout.arrays.forEach(({ name, item }, a) =>
      visit(readPointer(this.#field("arrays") + 8 * a), arrayCodec(item, this.count(a)), name, a),
    );
  }
}

export function itemsOf(component: Component, name: string): unknown[] {
  const items = component[name] ?? [];
  return Array.isArray(items) ? items : refuse(name, "an array", items);
}
