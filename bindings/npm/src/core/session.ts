// What JavaScript keeps beside one context, and the call that is under way.
import type { Result } from "../generated/enums.js";
import { type Raw, wasm, withScratch } from "./memory.js";
import type { Native } from "./native.js";
import { type Cell, Cells } from "./variables.js";

/** The calls of C that JavaScript has in another form. */
const FORMS = {
  "between helve_begin_control and helve_end_control": "inside control()",
  "helve_begin and helve_end": "frame(), or a Layer's function",
  "before helve_begin": "outside frame()",
  helve_push_id: "scoped()",
};

/** One of the library's sentences, in JavaScript's names. */
function reword(message: string): string {
  return Object.entries(FORMS)
    .reduce((text, [inC, here]) => text.replace(inC, here), message)
    .replace(/\bhelve_([\w.]*\w)/g, (_, name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
}

/** What helve refused, as its code and its sentence. */
export class HelveError extends Error {
  override name = "HelveError";

  constructor(
    readonly code: Result,
    message: string,
  ) {
    super(`helve: ${message}`);
  }
}

export type Callback = (...values: never[]) => unknown;

/** While it holds, memory that helve lent may be used. */
export interface Lease {
  holds: boolean;
  /** For the error, such as "its callback returned". */
  end: string;
}

/** All that must be freed. It leads back to no object, so it can outlive one that is collected. */
export class Estate {
  /** Each object's destructor, in the order of their making. */
  readonly objects = new Map<number, string>();
  readonly blocks: number[] = [];
  readonly cells = new Map<Raw, Cells>();

  free(): void {
    [...this.objects].reverse().forEach(([at, destructor]) => wasm[destructor](at));
    this.objects.clear();
    this.blocks.splice(0).forEach((at) => wasm.free(at));
    this.cells.forEach((cells) => cells.free());
  }
}

export class Session {
  readonly estate = new Estate();
  /** The context and what was made from it, by their addresses. */
  readonly objects = new Map<number, Native>();
  /** By their user pointers, and then their types. */
  readonly callbacks = new Map<number, Record<string, Callback>>();
  /** The variables that the open controls edit. They are kept in step around every call. */
  readonly bound: Cell[] = [];
  /** Of the open view. */
  cells: Cells | undefined;
  onError: ((message: string, code: Result) => void) | undefined;
  /** The calls, frames and controls that are under way. */
  depth = 0;
  /** Whether a callback is running that must not change the context. */
  locked = false;
  context = 0;

  cellsOf(view: Raw): Cells {
    const cells = this.estate.cells.get(view) ?? new Cells();
    this.estate.cells.set(view, cells);
    return cells;
  }
}

export class Call {
  /** What runs when the module has returned: variables are written back, and callbacks let go. */
  readonly afterwards: (() => void)[] = [];
  readonly reports: [Result, string][] = [];
  readonly exceptions: unknown[] = [];

  constructor(readonly session: Session | undefined) {}
}

export let current = new Call(undefined);

/** The module's stack would overflow long before JavaScript's. */
const MAX_DEPTH = 128;
let depth = 0;

/**
 * Runs code that calls the module. An exception must not pass through the module's own frames, so
 * those of callbacks, and what helve reports, are thrown only when it is done.
 */
export function enter<T>(session: Session | undefined, run: () => T): T {
  if (depth >= MAX_DEPTH) {
    throw new RangeError(`helve: calls and callbacks are nested more than ${MAX_DEPTH} deep.`);
  }
  const [outer, call] = [current, new Call(session)];
  const count = (step: number) => {
    depth += step;
    if (session) {
      session.depth += step;
    }
  };
  let result: T | undefined;
  current = call;
  count(1);
  withScratch(() => {
    attempt(() => (result = run()));
    call.afterwards.forEach(attempt);
  });
  count(-1);
  current = outer;
  if (call.exceptions.length > 0) {
    throw call.exceptions[0];
  }
  for (const [code, message] of call.reports) {
    if (session?.onError) {
      session.onError(reword(message), code);
    } else if (code !== "refused") {
      throw new HelveError(code, reword(message));
    }
  }
  return result as T;
}

export function attempt(run: () => unknown): void {
  try {
    run();
  } catch (exception) {
    current.exceptions.push(exception);
  }
}
