import type { Context } from "../context.js";
import { call, create, within } from "../core/call.js";
import { classes, codecOf } from "../core/codecs.js";
import { readPointer, scratch, textOf, wasm } from "../core/memory.js";
import { addressOf, sessionOf } from "../core/native.js";
import { refuse } from "../core/scalars.js";
import { current } from "../core/session.js";
import { fieldOf } from "../core/table.js";
import type { GizmoHandle, Keycode, ModifiersName, NoticeType } from "../generated/enums.js";
import { VisualizersCalls } from "../generated/methods.js";
import type * as Plain from "../generated/types.js";
import type { Flags, Id, Mat4Like, Vec3, Vec3Like } from "../types.js";
import { applyEdit } from "./edit.js";
import { type ComponentOf, type Layout, Parts, type Shape, layoutOf } from "./layout.js";
import { type StockVisualizer, isStock } from "./stock.js";
import { type Known, Visit } from "./visit.js";

/** Shows a component that has no look of its own, such as a fence, and lets the user edit it. */
export interface Visualizer<S extends Shape = Shape> {
  shape: S;
  /** It also runs for components that are not selected. */
  always?: boolean;
  /** `transform` gets the component as it stands, and applies the delta. */
  incremental?: boolean;
  /** Draws, sets proxies and calls handles, in the component's space. */
  draw?(visit: Visit<ComponentOf<S>>): void;
  /** The same in the screen layer, in pixels from the viewport's corner. */
  drawScreen?(visit: Visit<ComponentOf<S>>): void;
  /** Returns whether it handled the click. If not, a sub-object is selected, a menu opens, or the host gets it. */
  click?(visit: Visit<ComponentOf<S>>, click: Plain.Click): boolean;
  /** Calls `offerMenu`, or not. `act` later gets the same click with the chosen action. */
  menu?(visit: Visit<ComponentOf<S>>, click: Plain.Click): void;
  act?(visit: Visit<ComponentOf<S>>, click: Plain.Click, action: number): void;
  /** Returns whether it used the key, which is a name or a code point. */
  key?(visit: Visit<ComponentOf<S>>, key: Keycode | number, modifiers: Flags<ModifiersName>): boolean;
  /** Where a sub-object is in the component's space, for the gizmo; null if it exists no more. */
  locate?(visit: Visit<ComponentOf<S>>, proxy: Plain.Proxy): Vec3Like | null | undefined;
  /** May change the placement. */
  placeGizmo?(visit: Visit<ComponentOf<S>>, placement: Plain.GizmoPlacementLike): void;
  /** Applies a drag of the gizmo. The component is as it was at the press, so apply the total. */
  transform?(visit: Visit<ComponentOf<S>>, drag: Plain.GizmoDrag): void;
  /** On true, a drag of the owner's gizmo goes to `transform`, and the owner stays. */
  takesOver?(visit: Visit<ComponentOf<S>>, handle: GizmoHandle | number): boolean;
  /** Once, when a selected component is deselected or gone, or the visualizer is removed. */
  endEditing?(component: Id): void;
}

/** An object with the properties of its visualizer. Those that it lacks are zero. */
export type Component = object & { /** From its space to the world. Default the identity. */ world?: Mat4Like };

/** An edit makes one "willChange", then any number of "changed", then one "finished". */
export interface Notice {
  type: NoticeType;
  component: Id;
  /** Of "changed": which one. */
  property: string | null;
  /** It is a step of a drag, and not the end of the edit. */
  interactive: boolean;
  cancelled: boolean;
  /** Cancelled, and not restored: the component is gone, refused the write, or was changed by someone else. */
  stale: boolean;
  /** Copies of the component at the start of the edit and now. */
  before: Record<string, unknown> | null;
  after: Record<string, unknown> | null;
  /** For an undo step. */
  name: string;
  grab: Plain.Hit;
  action: number;
  key: Keycode | number;
}

export interface VisualizerHost {
  /** Returns a component, or nothing if there is no such one. It must not call helve. */
  read(component: Id): Component | null | undefined;
  /** Stores an edited copy of what `read` returns; false cancels the edit. By default, that is edited in place. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most return nothing
  write?(component: Id, value: Record<string, unknown>): boolean | void;
  onNotice?(notice: Notice): void;
  /** A click on a proxy that nothing handled, such as a light's icon. The host usually selects its owner. */
  onClick?(click: Plain.Click): void;
  /** After the selected sub-objects have changed. */
  onSelect?(): void;
  /** Whether each edit also makes events, for `History`. Default true. */
  makeEvents?: boolean;
}

const DATA = "helve_component_data";
const hosts = new WeakMap<object, { helve: Context; known: Map<Id | null, Known> }>();

classes.helve_visualizers = ({ at }) => current.session?.objects.get(at);
classes.helve_visit = (link) => {
  const host = hosts.get(
    current.session?.objects.get(readPointer(link.at + fieldOf(link.type, "visualizers").offset)) ?? {},
  );
  return host && new Visit(link, host.helve, (visit) => host.known.get(visit.component));
};

function callbacksOf(host: VisualizerHost, known: Map<Id | null, Known>): object {
  if (typeof host?.read !== "function") {
    refuse("the host's read", "a function", host?.read);
  }
  const partsOf = (component: Id, at: number) => {
    const layout = known.get(component)?.layout;
    const parts = layout && at ? new Parts(DATA, at, layout) : undefined;
    return parts?.fits ? parts : undefined;
  };
  const copyOf = (component: Id, at: number) =>
    partsOf(component, at)?.holdsValue ? partsOf(component, at)?.read() : undefined;
  return {
    makeEvents: host.makeEvents ?? true,
    read(id: Id, at: number): boolean {
      const component = host.read(id);
      if (component?.world) {
        codecOf("helve_mat4").write(at + fieldOf(DATA, "world").offset, component.world, "world");
      }
      return !!component && !!partsOf(id, at)?.place(component as Record<string, unknown>);
    },
    write(id: Id, at: number): boolean {
      const parts = partsOf(id, at);
      const component = host.read(id) as Record<string, unknown> | undefined;
      if (!parts?.holdsValue || !component) {
        return false;
      }
      const edited = applyEdit(component, parts, (known.get(id) as Known).layout, !!host.write);
      return host.write?.(id, edited) !== false;
    },
    onNotice:
      host.onNotice &&
      ((notice: Notice & { before: number; after: number }) => {
        const [before = null, after = null] = [notice.before, notice.after].map((at) => copyOf(notice.component, at));
        host.onNotice?.({ ...(notice as Notice), before, after });
      }),
    onClick: host.onClick?.bind(host),
    onSelect: host.onSelect?.bind(host),
  };
}

function describe(visualizer: Visualizer, { value, properties, arrays }: Layout): object {
  const methods = [
    "draw",
    "drawScreen",
    "click",
    "menu",
    "act",
    "key",
    "placeGizmo",
    "transform",
    "takesOver",
    "endEditing",
  ] as const;
  const locate = (visit: Visit<ComponentOf<Shape>>, proxy: Plain.Proxy, position: Vec3) => {
    const found = visualizer.locate?.(visit, proxy);
    const at = scratch(codecOf("helve_vec3").size);
    codecOf("helve_vec3").write(at, found ?? position, "what locate returns");
    return !!codecOf("helve_vec3").read(at, position) && !!found;
  };
  return {
    ...Object.fromEntries(methods.map((name) => [name, visualizer[name]?.bind(visualizer)])),
    locate: visualizer.locate && locate,
    always: visualizer.always,
    incremental: visualizer.incremental,
    valueSize: value.size,
    properties,
    arrays: arrays.map(({ name, item, idOffset }) => ({
      name,
      itemSize: item.size,
      idOffset,
      idSize: idOffset === undefined ? 0 : 4,
    })),
  };
}

/** Hosts visualizers: register them by type, and submit components in every frame. */
export class Visualizers extends VisualizersCalls {
  readonly #known: Map<Id | null, Known>;
  readonly #layouts = new Map<string, Layout>();
  readonly #parents = new Map<string, string | null>();

  constructor(helve: Context, host: VisualizerHost) {
    const known = new Map<Id | null, Known>();
    super(...create("helve_visualizers", sessionOf(helve), helve, callbacksOf(host, known)));
    this.#known = known;
    hosts.set(this, { helve, known });
  }

  /** Registers a visualizer, in place of any other of that type. */
  add<const S extends Shape>(type: string, visualizer: Visualizer<S> | StockVisualizer<unknown>): this {
    within(sessionOf(this), () => {
      if (isStock(visualizer)) {
        const { name, value, items } = visualizer;
        wasm.helve_visualizers_add(
          addressOf(this, "helve_visualizers", true),
          textOf(type, "type"),
          wasm[`helve_${name}_visualizer`](),
        );
        const arrays = items ? [{ name: items[0], item: codecOf(`helve_${items[1]}`) }] : [];
        this.#layouts.set(type, { value: codecOf(`helve_${value}`), properties: [], arrays });
      } else if (!visualizer?.shape) {
        refuse("visualizer", "an object with a shape, or what a stock visualizer's function returns", visualizer);
      } else {
        const layout = layoutOf(visualizer.shape);
        call("helve_visualizers_add", this, type, describe(visualizer as Visualizer, layout));
        this.#layouts.set(type, layout);
      }
    });
    return this;
  }

  /** Cancels its edit and ends its editing. */
  remove(type: string): void {
    call("helve_visualizers_remove", this, type);
    this.#layouts.delete(type);
  }

  /** A type with no visualizer of its own uses that of its nearest ancestor. Null takes the link away. */
  setParentType(type: string, parent: string | null): void {
    call("helve_visualizers_set_parent_type", this, type, parent);
    this.#parents.set(type, parent);
  }

  /** In every frame: runs a component's visualizer. A selected one that is left out counts as deselected. */
  submit(component: Id, type: string, selected = false): void {
    let own: string | null | undefined = type;
    for (let steps = this.#parents.size; own && !this.#layouts.has(own) && steps > 0; steps--) {
      own = this.#parents.get(own);
    }
    const layout = this.#layouts.get(own ?? type);
    // As callbacks will name it: 7n comes back as 7.
    const id = typeof component === "bigint" && component <= Number.MAX_SAFE_INTEGER ? Number(component) : component;
    if (layout && this.#known.get(id)?.layout !== layout) {
      this.#known.set(id, { layout, copy: undefined });
    }
    call("helve_visualizers_submit", this, component, type, selected);
  }
}
