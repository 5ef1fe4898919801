import type { Context } from "./context.js";
import { call, create } from "./core/call.js";
import { sessionOf } from "./core/native.js";
import { HistoryCalls, ReplayCalls } from "./generated/methods.js";
import type { ReplayOptions } from "./generated/types.js";
import type { Id } from "./types.js";
import type { Value } from "./values.js";

export interface HistoryOptions {
  /** Puts a value back into the variable of `value.target`, with `Context.store` or `Visualizers.store`. */
  store: (value: Value) => void;
  /** In bytes; default 64 MiB. The oldest steps go first, and the newest always stays. */
  memoryBudget?: number;
}

/** An undo history. Give every event to `recordEvent`, and each drag or edit becomes one step. */
export class History extends HistoryCalls {
  constructor(helve: Context, options: HistoryOptions) {
    const { store, memoryBudget } = options ?? {};
    const callback = store && ((_: Context, value: Value) => store(value));
    super(...create("helve_history", sessionOf(helve), helve, { store: callback, memoryBudget }));
  }

  /** Makes one step of the changes that `edit` records. If it throws, they are taken back. */
  transaction(name: string, edit: () => void): void {
    this.begin(name);
    try {
      edit();
    } catch (exception) {
      this.cancel();
      throw exception;
    }
    this.commit();
  }

  /** Inside a transaction, records an edit of your own. The states are kept as JSON; undefined is "does not exist". */
  recordChange(target: Id, before: unknown, after: unknown): void {
    const states = [before, after].map((state) => new TextEncoder().encode(JSON.stringify(state)));
    call("helve_history_record_change", this, target, ...states);
  }
}

/** Plays what `Context.recording` gave, in any of helve's languages. */
export class Replay extends ReplayCalls {
  #isPlaying = false;

  constructor(helve: Context, recording: ArrayBufferView, options?: ReplayOptions) {
    super(...create("helve_replay", sessionOf(helve), helve, recording, options));
  }

  override nextFrame(): ReturnType<ReplayCalls["nextFrame"]> {
    if (this.#isPlaying) {
      throw new Error("helve: nextFrame() was called inside onNote.");
    }
    this.#isPlaying = true;
    try {
      return super.nextFrame();
    } finally {
      this.#isPlaying = false;
    }
  }
}
