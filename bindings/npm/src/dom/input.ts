// Feeds a context the pointer events of an element and the keys of its window.
import type { Context } from "../context.js";
import type { ButtonsName, Command, Cursor, Keycode } from "../generated/enums.js";
import type { Input, PointerInput } from "../types.js";
import type { Visualizers } from "../visualizers/visualizers.js";
import { stopEchoes } from "./echoes.js";
import { type Surface, characterOf, checkSurface, holdTouches, takeKeys } from "./element.js";

export interface InputOptions {
  /** Runs after each input that calls for another frame. */
  onInput: () => void;
  /** They get the keys that no drag or menu takes, such as Delete. */
  visualizers?: Visualizers;
}

/** By PointerEvent.button, with their bits in PointerEvent.buttons. */
const BUTTONS: [ButtonsName, number][] = [
  ["primary", 1],
  ["middle", 4],
  ["secondary", 2],
];

const COMMANDS = new Map<string, Command>([
  ["Escape", "cancel"],
  ["Enter", "confirm"],
  ["Backspace", "erase"],
  ["Tab", "next"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
]);

const KEYCODES = new Map<string, Keycode>([
  ["Escape", "escape"],
  ["Delete", "delete"],
  ["Insert", "insert"],
]);
const CURSORS: Record<Cursor, string> = {
  default: "",
  hand: "pointer",
  move: "move",
  crosshair: "crosshair",
  add: "copy",
};

/** Pointer events do not count clicks. These are the common desktop defaults. */
const [DOUBLE_CLICK_MS, DOUBLE_CLICK_SLACK_PX] = [400, 5];

function modifiersOf({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent | KeyboardEvent) {
  const snap = ctrlKey || metaKey;
  return {
    snap,
    precise: shiftKey,
    proportional: shiftKey,
    symmetric: altKey,
    duplicate: altKey,
    extend: shiftKey || snap,
  };
}

function clickCounter(): (event: PointerEvent) => number {
  let [last, count] = [undefined as PointerEvent | undefined, 0];
  return (event) => {
    const repeats =
      last?.button === event.button &&
      event.timeStamp - last.timeStamp <= DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= DOUBLE_CLICK_SLACK_PX;
    last = event;
    return (count = repeats ? count + 1 : 1);
  };
}

/**
 * Listens to mouse, touch, pen and keys, with the usual bindings, and shows the cursor that a handle
 * asks for. Positions count from the element's top left corner. What helve uses is kept from the
 * page, so a camera's controls need no wiring. Returns the function that stops listening.
 */
export function connectInput(helve: Context, element: Surface, options: InputOptions): () => void {
  checkSurface(element);
  const listeners = new AbortController();
  const { signal } = listeners;
  const { ownerDocument } = element;
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    ownerDocument.defaultView?.addEventListener(type, listener, { capture: type !== "blur", signal });
  const answer = stopEchoes(element, signal);
  const countClick = clickCounter();
  /** The pointers that were pressed on the element. Other controls may have captured them since. */
  const pressed = new Set<number>();
  let cursor = "";

  const showCursor = (wanted: string) => {
    if (wanted !== cursor) {
      element.style.cursor = cursor = wanted;
    }
  };
  const finish = (used: boolean) => {
    if (used || helve.needsRedraw) {
      options.onInput();
    }
    if (!signal.aborted) {
      showCursor(CURSORS[helve.hovered?.cursor ?? "default"]);
    }
  };
  const feed = (event: Event, input: Input) => {
    helve.feedTime(event.timeStamp / 1000);
    if ("shiftKey" in event) {
      helve.feed({ type: "modifiers", ...modifiersOf(event as MouseEvent) });
    }
    return helve.feed(input);
  };

  const onPointer = (event: PointerEvent) => {
    const { pointerId, pointerType } = event;
    if (!pressed.has(pointerId) && !event.composedPath().includes(element)) {
      return;
    }
    // A second button that changes while one is down comes as a move.
    const [buttons, bit] = BUTTONS[event.button] ?? [];
    const isDown = event.type === "pointerdown" || (event.type === "pointermove" && event.buttons & (bit ?? 0));
    const type: PointerInput["type"] =
      event.type === "pointercancel" ? "pointerLost" : !bit ? "move" : isDown ? "press" : "release";
    const { left, top } = element.getBoundingClientRect();
    const place = {
      x: event.clientX - left - element.clientLeft,
      y: event.clientY - top - element.clientTop,
      pointerId,
    };
    const pointer = {
      ...place,
      pointerType: pointerType === "touch" || pointerType === "pen" ? pointerType : "mouse",
    } as const;
    const isOver = event.type === "pointerup" || type === "pointerLost" || (event.isTrusted && !event.buttons);
    if (type === "move" && isOver && pressed.has(pointerId)) {
      feed(event, { type: "release", ...pointer }); // the page never saw it
    }
    const used = feed(event, { type, buttons, clickCount: type === "press" ? countClick(event) : 0, ...pointer });
    if (type === "press") {
      pressed.add(pointerId);
    } else if (isOver) {
      pressed.delete(pointerId);
    }
    if (used && type === "press" && event.isTrusted && !ownerDocument.pointerLockElement) {
      element.setPointerCapture(pointerId);
    }
    if (used) {
      event.stopImmediatePropagation();
    }
    answer(event, used);
    finish(used);
  };
  (["pointerdown", "pointermove", "pointerup", "pointercancel"] as const).forEach((type) => on(type, onPointer));
  element.addEventListener("pointerleave", (event) => finish(feed(event, { type: "leave" })), { signal });
  // The browser's menu would take the release that makes a handle's context click.
  element.addEventListener("contextmenu", (event) => (helve.hovered || helve.menu) && event.preventDefault(), {
    signal,
  });
  on("blur", (event) => finish(feed(event, { type: "focusLost" })));
  on("keyup", (event) => finish(feed(event, { type: "modifiers", ...modifiersOf(event) })));

  const onKey = (event: KeyboardEvent) => {
    const [target] = event.composedPath() as Partial<HTMLElement>[];
    if (!helve.hasCapture && (target.isContentEditable || target.matches?.("input, textarea, select, button"))) {
      return false;
    }
    const command = event.key === "Tab" && event.shiftKey ? "previous" : COMMANDS.get(event.key);
    const text = characterOf(event);
    const key = KEYCODES.get(event.key) ?? text;
    const used =
      feed(event, command ? { type: "command", command } : { type: "text", text: text ?? "" }) ||
      (!!key && !!options.visualizers?.feedKey(key, modifiersOf(event)));
    finish(used);
    return used && event.key !== "Escape";
  };
  takeKeys(element, onKey, signal);
  holdTouches(element, signal);
  return () => {
    listeners.abort();
    showCursor("");
  };
}
