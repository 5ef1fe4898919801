// Turns an element's pointer events into calls of the controls' pointer methods.
import { stopEchoes } from "../dom/echoes.js";
import { type Surface, holdTouches } from "../dom/element.js";
import type { TransformControls, TransformControlsPointer } from "./controls.js";

/** Under pointer lock, the pointer is the middle of the view. */
function pointerOf(event: PointerEvent, element: Surface, { viewport }: TransformControls): TransformControlsPointer {
  const { button } = event;
  if (element.ownerDocument.pointerLockElement) {
    return { x: 0, y: 0, button };
  }
  const box = element.getBoundingClientRect();
  const [left, bottom, width, height] = viewport ?? [0, 0, box.width, box.height];
  const [x, y] = [event.clientX - box.left - left, box.top + box.height - event.clientY - bottom];
  return { x: (2 * x) / width - 1, y: (2 * y) / height - 1, button };
}

/** Listens until the signal aborts. `cancel` puts the object back, and `isLive` is false after it. */
export function listen(
  element: Surface,
  controls: TransformControls,
  drag: { cancel(): void; isLive(): boolean },
  signal: AbortSignal,
): void {
  const answer = stopEchoes(element, signal);
  /** The pointer whose moves drag. */
  let held: number | undefined;
  const on = (type: string, handle: (pointer: TransformControlsPointer, event: PointerEvent) => void) => {
    const listener = (untyped: Event) => {
      const event = untyped as PointerEvent;
      const isOwn = () => controls.dragging && event.pointerId === held && (type !== "pointermove" || drag.isLive());
      const wasOwn = isOwn();
      const isSecond = controls.dragging && held !== undefined && event.pointerId !== held;
      if (controls.enabled && !isSecond) {
        handle(pointerOf(event, element, controls), event);
      }
      answer(event, wasOwn || isOwn());
    };
    element.addEventListener(type, listener, { signal });
  };
  const release = (pointer: TransformControlsPointer) => {
    controls.pointerUp(pointer);
    held = controls.dragging ? held : undefined;
  };

  on("pointerdown", (pointer, { pointerId, isTrusted }) => {
    held = pointerId;
    controls.pointerHover(pointer);
    controls.pointerDown(pointer);
    if (controls.dragging && isTrusted && !element.ownerDocument.pointerLockElement) {
      element.setPointerCapture(pointerId);
    }
  });
  on("pointermove", (pointer, { pointerType, buttons, isTrusted }) => {
    // While another button is down, the primary one's release comes as a move. So does the first
    // news of a release that the page never saw.
    if (held !== undefined && controls.dragging && isTrusted && !(buttons & 1)) {
      release({ ...pointer, button: 0 });
    }
    if (pointerType === "mouse" || pointerType === "pen") {
      controls.pointerHover(pointer);
    }
    if (held !== undefined) {
      controls.pointerMove(pointer);
    }
  });
  on("pointerup", release);
  on("pointercancel", (pointer) => {
    drag.cancel();
    release({ ...pointer, button: 0 });
  });
  holdTouches(element, signal);
}
