// Turns an element's pointer events, and its window's keys, into helve's input.
import type { Command, Input, PointerInput } from "../types.js";
import { stopEchoes } from "./echoes.js";

const COMMANDS = new Map<string, Command>([
  ["Escape", "cancel"],
  ["Enter", "confirm"],
  ["Backspace", "erase"],
  ["Tab", "next"],
]);

function inputOfKey(event: KeyboardEvent): Input | undefined {
  const command = COMMANDS.get(event.key);
  if (command) {
    return { type: "command", command: command === "next" && event.shiftKey ? "previous" : command };
  }
  // Windows reports AltGr as Control and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  return [...event.key].length === 1 && !isShortcut ? { type: "text", text: event.key } : undefined;
}

/**
 * Listens until the signal aborts. `feed` returns whether the input was used. Pointer events go on
 * to other listeners, as those of three.js's controls do; all else that was used does not.
 */
export function listen(
  element: HTMLElement | SVGElement,
  feed: (input: Input) => boolean,
  signal: AbortSignal,
): void {
  const { ownerDocument } = element;
  const answer = stopEchoes(element, signal);
  const on = (name: string, use: (event: PointerEvent) => boolean) =>
    element.addEventListener(name, (event) => answer(event as PointerEvent, use(event as PointerEvent)), { signal });
  const feedPointer = (type: PointerInput["type"], event: PointerEvent) => {
    const { left, top } = element.getBoundingClientRect();
    const { pointerType, pointerId } = event;
    return feed({
      type,
      x: event.clientX - left,
      y: event.clientY - top,
      pointerType: pointerType === "touch" || pointerType === "pen" ? pointerType : "mouse",
      pointerId,
    });
  };

  const held = new Set<number>();
  on("pointerdown", (event) => {
    const used = event.button === 0 && !ownerDocument.pointerLockElement && feedPointer("press", event);
    if (used) {
      held.add(event.pointerId);
      element.setPointerCapture(event.pointerId);
    }
    return used;
  });
  // While another button is down, the primary one's release comes as a move. So does the first
  // news of a release that the page never saw.
  on("pointermove", (event) => {
    if (!(event.buttons & 1) && held.delete(event.pointerId)) {
      return feedPointer("release", event);
    }
    return (event.pointerType !== "touch" || held.has(event.pointerId)) && feedPointer("move", event);
  });
  on("pointerup", (event) => held.delete(event.pointerId) && feedPointer("release", event));
  on("pointercancel", (event) => held.delete(event.pointerId) && feedPointer("pointerLost", event));
  element.addEventListener("pointerleave", () => feed({ type: "leave" }), { signal });

  const onKeyDown = (event: KeyboardEvent) => {
    const input = held.size > 0 && inputOfKey(event);
    if (input && feed(input)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  const { defaultView } = ownerDocument;
  defaultView?.addEventListener("keydown", onKeyDown, { capture: true, signal });
  defaultView?.addEventListener("blur", () => feed({ type: "focusLost" }), { signal });

  // Else the browser would take a finger's drag for scrolling.
  const { touchAction } = element.style;
  element.style.touchAction = "none";
  signal.addEventListener("abort", () => (element.style.touchAction = touchAction));
}
