// The objects that a context lends for a while, and the options that JavaScript words in its own way.
import type { Context } from "./context.js";
import { call, within } from "./core/call.js";
import { classes, codecOf, pointers, written } from "./core/codecs.js";
import { readPointer, textOf, writePointer } from "./core/memory.js";
import { type Link, addressOf, linkOf, sessionOf } from "./core/native.js";
import { refuse } from "./core/scalars.js";
import { current } from "./core/session.js";
import { fieldOf } from "./core/table.js";
import { type Cell, leavesOf } from "./core/variables.js";
import type { SelectMode } from "./generated/enums.js";
import { CustomHandleCalls, FeaturesCalls, GizmoPoseCalls, NeighboursCalls, RegionCalls } from "./generated/methods.js";
import type { CapArgs, GizmoOptions } from "./generated/types.js";
import type { Cap } from "./types.js";

/** Takes what a drag can snap to. It is valid during its callback. */
export class Features extends FeaturesCalls {}

/** Takes the boxes that a drag lines up with. It is valid during its callback. */
export class Neighbours extends NeighboursCalls {}

/** The gizmo, as its tools see it. It is valid during the tool's run. */
export class GizmoPose extends GizmoPoseCalls {}

/** A part of a view. It is valid until that view's next frame, its removal, or its next region. */
export class Region extends RegionCalls {
  override get mode(): SelectMode {
    return super.mode;
  }

  override set mode(mode: SelectMode) {
    const { type, offset } = fieldOf("helve_region", "mode");
    within(sessionOf(this), () => codecOf(type).write(addressOf(this, "helve_region", true) + offset, mode, "mode"));
  }
}

/** The variables of the open handles, from the outermost in. */
const held: (Cell | undefined)[] = [];

/** One call of a custom handle. It is valid inside `Context.handle`. */
export class CustomHandle extends CustomHandleCalls {
  readonly #cell: Cell | undefined;

  /** @internal */
  constructor(link: Link, cell: Cell | undefined) {
    super(link);
    this.#cell = cell;
  }

  /** The numbers of the variable as they were at the press; null unless the handle is hot. */
  get start(): number[] | null {
    const at = readPointer(addressOf(this, "helve_handle") + fieldOf("helve_handle", "start").offset);
    const length = (this.#cell?.codec.size ?? 0) / 8;
    return at ? Array.from({ length }, (_, i) => codecOf("double").read(at + 8 * i) as number) : null;
  }

  /** What the readout calls the part that is dragged next, such as "Height". */
  set label(label: string | null) {
    const at = addressOf(this, "helve_handle", true) + fieldOf("helve_handle", "label").offset;
    writePointer(at, label === null ? 0 : textOf(label, "label", true));
  }

  /** @internal */
  lendTo(show: (handle: CustomHandle) => void): void {
    held.push(this.#cell);
    try {
      if (this.usable) {
        show(this);
      }
    } finally {
      held.pop();
      linkOf(this).lease.holds = false;
    }
  }
}

/** A dragged number is passed as its address inside the handle's variable. */
pointers.held_number = (value, name) => {
  const cell = held.at(-1);
  const [[owner, key] = []] = leavesOf(value);
  const index = cell
    ? leavesOf(cell.variable).findIndex((leaf) => leaf[0] === owner && String(leaf[1]) === String(key))
    : -1;
  return cell && index >= 0 && 8 * index < cell.codec.size
    ? cell.at + 8 * index
    : refuse(name, "a ref() to a number of the handle's value", value);
};

classes.helve_context = ({ at }) => current.session?.objects.get(at);
classes.helve_features = (link) => new Features(link);
classes.helve_gizmo_pose = (link) => new GizmoPose(link);
classes.helve_neighbours = (link) => new Neighbours(link);
classes.helve_handle = classes.helve_region = () => undefined; // written code makes these

written.helve_cap = (usual) => {
  const fields = usual();
  const stock = (cap: string) =>
    /^(dot|square|rectangle|circle|sphere|cube|cone|cylinder|arrow)$/.test(cap)
      ? (helve: Context, args: CapArgs) => call(`helve_${cap}_cap`, helve, args)
      : refuse("cap", "a stock cap's name or a function", cap);
  return {
    size: fields.size,
    write: (at, cap, name) => fields.write(at, { draw: typeof cap === "string" ? stock(cap) : (cap as Cap) }, name),
    read: () => null,
  };
};

written.helve_gizmo_options = (usual) => {
  const fields = usual();
  return {
    ...fields,
    write(at, value, name) {
      const { hiddenHandles = [], ...options } = value as GizmoOptions;
      const hidden = Array.isArray(hiddenHandles) ? hiddenHandles : refuse("hiddenHandles", "an array", hiddenHandles);
      const overrides = [...hidden.map((handle) => ({ handle, disabled: true })), ...(options.overrides ?? [])];
      fields.write(at, { ...options, overrides: overrides.length > 0 ? overrides : null }, name);
    },
  };
};
