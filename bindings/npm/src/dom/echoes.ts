type Answer = (event: PointerEvent, used: boolean) => void;

/**
 * The browser follows pointer events with mouse, touch and click events that tell of the same input.
 * This stops those of a pointer event that was used, and returns the function that is told which.
 */
export function stopEchoes(element: HTMLElement | SVGElement, signal: AbortSignal): Answer {
  let latest = false;
  let clicks = [false, false];
  const fingers = new Map<number, { type: string; used: boolean }>();
  const stopIf = (type: string, isUsed: (event: UIEvent) => boolean) => {
    // Other listeners for these two would slow the scrolling of the whole page.
    const passive = type === "touchstart" || type === "touchmove";
    const listener = (event: Event) => {
      // Under pointer lock, the mouse's moves steer the camera, and the camera makes the drag.
      const steers = type === "mousemove" && element.ownerDocument.pointerLockElement;
      if (!steers && event.composedPath().includes(element) && isUsed(event as UIEvent)) {
        event.stopImmediatePropagation();
        // A press goes on to move the focus, as it does with three.js's controls.
        if (!passive && type !== "mousedown" && event.cancelable) {
          event.preventDefault();
        }
      }
    };
    element.ownerDocument.defaultView?.addEventListener(type, listener, { capture: true, passive, signal });
  };
  for (const type of ["mousedown", "mousemove", "mouseup", "auxclick", "contextmenu"]) {
    stopIf(type, () => latest);
  }
  // A key can open a context menu too, and a click that no pointer made has no count.
  stopIf("keydown", () => (latest = false));
  stopIf("click", ({ detail }) => detail > 0 && (clicks = [clicks[1], latest])[1]);
  stopIf("dblclick", () => clicks.includes(true));
  // One touch event can tell of several fingers. The application must see its own begin and end.
  const CAUSES = {
    touchstart: "pointerdown",
    touchmove: "pointermove",
    touchend: "pointerup",
    touchcancel: "pointercancel",
  };
  for (const [type, cause] of Object.entries(CAUSES)) {
    stopIf(type, () => {
      const told = [...fingers].filter(([, finger]) => finger.type === cause);
      told.forEach(([id]) => fingers.delete(id));
      const used = told.filter(([, finger]) => finger.used).length;
      return used > 0 && (used === told.length || type === "touchmove");
    });
  }
  return ({ type, pointerType, pointerId }, used) => {
    latest = used;
    if (pointerType === "touch") {
      fingers.set(pointerId, { type, used });
    }
  };
}
