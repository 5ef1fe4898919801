// Turns an element's pointer events, and its window's keys, into helve's input.
import type { Command, Input, PointerInput } from "../types.js";

const COMMANDS = new Map<string, Command>([
  ["Escape", "cancel"],
  ["Enter", "confirm"],
  ["Backspace", "erase"],
  ["Tab", "next"],
]);

/** Letters stay the application's: W, E and R commonly change the mode. */
const TYPED = /^[-+.,0-9]$/;

function inputOfKey(event: KeyboardEvent): Input | undefined {
  const command = COMMANDS.get(event.key);
  if (command) {
    return { type: "command", command: command === "next" && event.shiftKey ? "previous" : command };
  }
  const typed = TYPED.test(event.key) && !event.ctrlKey && !event.metaKey;
  return typed ? { type: "text", text: event.key } : undefined;
}

/**
 * Listens until the signal aborts. `feed` returns whether the input was used. Pointer events go on
 * to other listeners, as those of three.js's controls do; keys that were used do not.
 */
export function listen(
  element: HTMLElement | SVGElement,
  feed: (input: Input) => boolean,
  signal: AbortSignal,
): void {
  const { ownerDocument } = element;
  const on = (name: string, listener: (event: PointerEvent) => void) =>
    element.addEventListener(name, listener as EventListener, { signal });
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
    if (event.button === 0 && !ownerDocument.pointerLockElement && feedPointer("press", event)) {
      held.add(event.pointerId);
      element.setPointerCapture(event.pointerId);
    }
  });
  // While another button is down, the primary one's release comes as a move. So does the first
  // news of a release that the page never saw.
  on("pointermove", (event) => {
    if (!(event.buttons & 1) && held.delete(event.pointerId)) {
      feedPointer("release", event);
    } else if (event.pointerType !== "touch" || held.has(event.pointerId)) {
      feedPointer("move", event);
    }
  });
  on("pointerup", (event) => held.delete(event.pointerId) && feedPointer("release", event));
  on("pointercancel", (event) => held.delete(event.pointerId) && feedPointer("pointerLost", event));
  on("pointerleave", () => feed({ type: "leave" }));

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
