import type { Context } from "../context.js";
import { call, invokeRaw, within } from "../core/call.js";
import { classes, codecOf, usualCodecOf } from "../core/codecs.js";
import { allocate, copyIn, textOf, wasm, writePointer } from "../core/memory.js";
import { type Link, addressOf, linkOf } from "../core/native.js";
import { type Scalar, refuse } from "../core/scalars.js";
import { fieldOf } from "../core/table.js";
import {
  type Cursor,
  MAX_PAYLOAD_SIZE,
  type Priority,
  type SplineAction,
  type StatusName,
} from "../generated/enums.js";
import { ProxyTypeCalls, VisitCalls } from "../generated/methods.js";
import type { Proxy } from "../generated/types.js";
import type { Flags } from "../types.js";
import { type Layout, Parts, itemsOf } from "./layout.js";

export interface ProxyTypeOptions {
  name: string;
  /** It is a sub-object, which can be selected and moved. */
  selectable?: boolean;
  /** The marquee and "select all" pass it over. */
  byClickOnly?: boolean;
  /** Of a sub-object: which of the component's arrays its index is in, from 0; or NO_ARRAY. Default the first. */
  array?: number;
  priority?: Priority | number;
  cursor?: Cursor;
  /** Only `cast` follows it. */
  parent?: ProxyType;
}

/** Stands for the options of one of helve's own types. */
class Stock {
  readonly name = "";

  constructor(readonly at: number) {}
}

const proxyTypes = new Map<number, ProxyType>();

/** A kind of thing to click in a visualizer. It is never freed, so make each one once. */
export class ProxyType extends ProxyTypeCalls {
  constructor(options: ProxyTypeOptions) {
    const type = "helve_proxy_type";
    const at = within(undefined, () => {
      if (options instanceof Stock) {
        return options.at;
      }
      const codec = usualCodecOf(type);
      const made = allocate(codec.size);
      codec.write(made, { ...options, name: null, payloadSize: MAX_PAYLOAD_SIZE }, "the proxy type");
      writePointer(made + fieldOf(type, "name").offset, textOf(options.name, "name", true));
      return made;
    });
    super({ type, at, session: undefined, lease: { holds: true, end: "" } });
    proxyTypes.set(at, this);
  }

  /** The proxy's payload, if it is of this type or of one that descends from it; otherwise null. */
  cast(proxy: Proxy | null): number[] | null {
    return within(undefined, () => invokeRaw("helve_proxy_cast", [proxy, this])) ? (proxy as Proxy).payload : null;
  }
}

classes.helve_proxy_type = ({ at }) => proxyTypes.get(at) ?? new ProxyType(new Stock(at));

/** What the host knows of a component. */
export interface Known {
  layout: Layout;
  /** Visits get the same object, refilled, so that a handle knows that it still has the same variable. */
  copy: Record<string, unknown> | undefined;
}

type ArraysOf<T> = { [Key in keyof T]: T[Key] extends unknown[] ? Key : never }[keyof T] & string;
type ItemOf<T> = T extends (infer Item)[] ? (Item extends number | boolean | unknown[] ? Item : Partial<Item>) : never;

/** One callback's view of one component. It is valid during that call only. */
export class Visit<T = Record<string, unknown>> extends VisitCalls {
  readonly #known: Known | undefined;
  #value: Record<string, unknown> | undefined;

  /** @internal */
  constructor(
    link: Link,
    readonly helve: Context,
    known: (visit: Visit<T>) => Known | undefined,
  ) {
    super(link);
    this.#known = known(this);
    link.close = () => {
      this.#save();
      Object.assign(this.#known ?? {}, this.#value && { copy: this.#value });
    };
  }

  /** A copy of the component. Edit it by changing this, with handles or by hand. */
  get value(): T {
    if (!this.#value) {
      const parts = this.#parts();
      const known = this.#known as Known;
      this.#value = parts.read(known.copy);
      known.copy = undefined; // a visit inside this one gets another
    }
    return this.#value as T;
  }

  /**
   * In `draw` and `drawScreen`: what is drawn from here on can be clicked, until the next proxy or
   * the end of the scope. The payload is up to four numbers. Returns the proxy's states.
   */
  setProxy(type: ProxyType, index = 0, payload: readonly number[] = []): Flags<StatusName> {
    const numbers = new Float64Array(MAX_PAYLOAD_SIZE / 8);
    numbers.set(
      payload.length <= numbers.length ? payload : refuse("payload", `at most ${numbers.length} numbers`, payload),
    );
    return within(linkOf(this).session, () => {
      const raws = [
        addressOf(type, "helve_proxy_type"),
        (codecOf("uint32_t") as Scalar).encode(index, "index"),
        copyIn(new Uint8Array(numbers.buffer)),
      ];
      return (codecOf("helve_status") as Scalar).decode(
        wasm.helve_visit_set_proxy(addressOf(this, "helve_visit", true), ...raws),
      ) as Flags<StatusName>;
    });
  }

  /** Adds a sub-object of a selected component to the selection, or takes it out. Returns false if it cannot be selected. */
  setSelected(type: ProxyType, index: number, selected = true): boolean {
    this.#save();
    return call("helve_visit_set_selected", this, type, index, selected);
  }

  /** Inserts items before `index`. Unlike with `splice`, selected sub-objects follow their items, and new items get ids. */
  insert<Name extends ArraysOf<T>>(array: Name, index: number, ...items: ItemOf<T[Name]>[]): void {
    const a = this.#indexOf(array);
    if (
      this.#edit(() =>
        within(linkOf(this).session, () => invokeRaw("helve_visit_insert", [this, a, index, items.length])),
      )
    ) {
      const all = itemsOf(this.value as Record<string, unknown>, array);
      items.forEach(
        (item, i) =>
          (all[index + i] =
            typeof item === "object" && !Array.isArray(all[index + i])
              ? { ...(all[index + i] as object), ...item }
              : structuredClone(item)),
      );
    }
  }

  remove(array: ArraysOf<T>, index: number, count = 1): void {
    const a = this.#indexOf(array);
    this.#edit(() => call("helve_visit_remove", this, a, index, count));
  }

  /** For a visit of a stock spline: applies one of its menu's actions. Returns false if there is nothing to apply it to. */
  splineEdit(action: SplineAction): boolean {
    return this.#editSpline(() => call("helve_spline_edit", this, action));
  }

  /** For a visit of a stock spline: inserts and selects a point at 0 < t < 1 of a segment. The shape stays. */
  splineSplit(segment: number, t: number): boolean {
    return this.#editSpline(() => call("helve_spline_split", this, segment, t));
  }

  #parts(): Parts {
    const parts = this.#known && new Parts("helve_visit", addressOf(this, "helve_visit"), this.#known.layout);
    if (!parts?.fits || !parts.holdsValue) {
      throw new Error("helve: the component was last submitted with another visualizer.");
    }
    return parts;
  }

  #indexOf(array: string): number {
    const index = this.#known?.layout.arrays.findIndex(({ name }) => name === array) ?? -1;
    return index < 0 ? refuse("array", "the name of one of the component's arrays", array) : index;
  }

  /** Lets helve change the component between two of the callback's own changes. */
  #edit<Result>(change: () => Result): Result {
    this.#save();
    const result = change();
    if (this.#value) {
      this.#parts().read(this.#value);
    }
    return result;
  }

  #editSpline(change: () => boolean): boolean {
    this.#parts();
    if (this.#known?.layout.value !== codecOf("helve_spline")) {
      throw new TypeError("helve: the visited component is not a stock spline.");
    }
    return this.#edit(change);
  }

  #save(): void {
    const { session, isConstant } = linkOf(this);
    const value = this.#value;
    if (!value || isConstant) {
      return;
    }
    within(session, () => {
      const parts = this.#parts();
      this.#known?.layout.arrays.forEach(({ name }, a) => {
        const [had, has] = [parts.count(a), itemsOf(value, name).length];
        if (has !== had) {
          invokeRaw(has > had ? "helve_visit_insert" : "helve_visit_remove", [
            this,
            a,
            Math.min(had, has),
            Math.abs(has - had),
          ]);
        }
      });
      parts.write(value);
    });
  }
}
