// Objects that stand for memory in the module. None gives its address to anything but a call.
import { wasm } from "./memory.js";
import { type Estate, type Lease, type Session, current, enter } from "./session.js";

export interface Link {
  /** Its name in C. */
  type: string;
  at: number;
  /** Undefined for a constant. */
  session: Session | undefined;
  lease: Lease;
  /** Its callback may only read it. */
  isConstant?: boolean;
  /** Runs before a callback's loan of it ends. */
  close?: () => void;
  /** Stands for `at`, for a struct that is put into scratch memory for each call. */
  place?: () => number;
}

const links = new WeakMap<object, Link>();

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- it is a base for others
export class Native {
  /** @internal */
  constructor(link: Link) {
    links.set(this, link);
  }
}

export function sessionOf(object: unknown): Session | undefined {
  return links.get(object as object)?.session;
}

export function linkOf(object: object): Link {
  return links.get(object) as Link;
}

/** Checks that an object may be used now. `changes` says whether the call would change it. */
export function addressOf(object: unknown, type: string, changes = false): number {
  const link = links.get(object as object);
  const name = type.slice("helve_".length).replace("_", " ");
  if (link?.type !== type) {
    throw new TypeError(`helve: a ${name} was expected, and not ${String(object)}.`);
  }
  if (!link.lease.holds || link.session?.objects.size === 0) {
    throw new Error(`helve: the ${name} was used after ${link.lease.holds ? "dispose()" : link.lease.end}.`);
  }
  if (changes && link.isConstant) {
    throw new Error(`helve: this callback may only read the ${name}.`);
  }
  // What collects offers is made for the callbacks that lock the rest.
  if (changes && link.session?.locked && type !== "helve_features" && type !== "helve_neighbours") {
    throw new Error(`helve: this callback runs in the middle of helve's work, and must not use the ${name}.`);
  }
  return link.place?.() ?? link.at;
}

/** The same for an argument. Only draw data may come from another context. */
export function argumentOf(object: unknown, type: string, changes = false): number {
  const at = addressOf(object, type, changes);
  const session = sessionOf(object);
  if (session && session !== current.session && type !== "helve_draw_data") {
    throw new Error("helve: the objects of one call belong to two contexts.");
  }
  return at;
}

const abandoned = new FinalizationRegistry<Estate>((estate) => estate.free());

/** An object that is made with `new`. */
export class Owned extends Native {
  /** @internal */
  constructor(type: string, at: number, session: Session) {
    if (!at) {
      throw new RangeError(`helve: the ${type.slice("helve_".length)} could not be made.`);
    }
    super({ type, at, session, lease: { holds: true, end: "dispose()" } });
    if (session.objects.size === 0) {
      abandoned.register(session, session.estate);
    }
    session.objects.set(at, this);
    session.estate.objects.set(at, type === "helve_context" ? "helve_destroy" : `${type}_destroy`);
  }

  /** Frees it now, with all that was made from it, and not when it is collected. Any later use throws. */
  dispose(): void {
    const { at, lease } = linkOf(this);
    const session = sessionOf(this) as Session;
    if (!lease.holds) {
      return;
    }
    if (session.depth > 0) {
      throw new Error("helve: dispose() was called inside frame() or a callback.");
    }
    const isRoot = at === session.objects.keys().next().value;
    enter(session, () => {
      for (const address of isRoot ? [...session.objects.keys()].reverse() : [at]) {
        linkOf(session.objects.get(address) as Native).lease.holds = false;
        wasm[session.estate.objects.get(address) as string](address);
        session.estate.objects.delete(address);
        session.objects.delete(address);
      }
      if (isRoot) {
        session.estate.free();
        session.callbacks.clear();
      }
    });
  }
}
