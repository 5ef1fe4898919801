// Puts helve's edit into a host's component. What did not change keeps its form, such as a colour's
// number or a Vector3, and properties that helve does not know stay.
import { codecOf } from "../core/codecs.js";
import { scratch } from "../core/memory.js";
import { type Layout, Parts, itemsOf } from "./layout.js";

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function place(component: Fields, layout: Layout): Parts {
  return new Parts("helve_component_data", scratch(codecOf("helve_component_data").size), layout).place(component);
}

/** Copies the parts of `own` that an edit could write, and shares the rest. */
function copyAlong(own: unknown, edited: unknown): unknown {
  if (!isObject(own) || !isObject(edited)) {
    return own;
  }
  if (ArrayBuffer.isView(own)) {
    return structuredClone(own);
  }
  if (typeof own.clone === "function" && typeof own.fromArray === "function") {
    return own.clone(); // a vector, a matrix or a colour of three.js
  }
  const copy = (Array.isArray(own) ? [...own] : { ...own }) as Fields;
  for (const [key, value] of Object.entries("elements" in own ? { elements: edited, ...edited } : edited)) {
    if (key in copy) {
      copy[key] = copyAlong(copy[key], value);
    }
  }
  return copy;
}

/** The host's items in their new order. `was` is helve's reading of them. Each is known by its id, or else by its first field. */
function lineUp(items: unknown[], was: Fields[], now: Fields[], id: string | undefined): unknown[] {
  const firstOf = (item: unknown) =>
    JSON.stringify(isObject(item) && !Array.isArray(item) ? Object.values(item)[0] : item);
  const left = was.map((read, i) => ({ item: items[i], number: id && read[id], first: firstOf(read) }));
  return now.map((edited) => {
    const [newNumber, newFirst] = [id && edited[id], firstOf(edited)];
    const i = left.findIndex(({ number, first }) => (number ? number === newNumber : first === newFirst));
    return i < 0 ? edited : left.splice(i, 1)[0].item;
  });
}

/** Returns the component; or with `copies`, leaves it alone and returns another. */
export function applyEdit(component: Fields, edit: Parts, layout: Layout, copies: boolean): Fields {
  const now = edit.read();
  let target = copies ? { ...component } : component;
  for (const { name, id } of layout.arrays) {
    const [items, edited] = [itemsOf(component, name) as Fields[], now[name] as Fields[]];
    if (items.length !== edited.length || (id && items.some((item, i) => (item[id] ?? 0) !== edited[i][id]))) {
      const lined = lineUp(items, place(component, layout).read()[name] as Fields[], edited, id);
      if (copies || !target[name]) {
        target[name] = lined;
      } else {
        Object.assign(items, lined, { length: lined.length });
      }
    }
  }
  target = copies ? (copyAlong(target, now) as Fields) : target;
  return edit.read(target, place(target, layout));
}
