// What every listener on an element shares.

export type Surface = HTMLElement | SVGElement;

export function checkSurface(element: Surface): void {
  if (typeof element?.addEventListener !== "function" || !element.style || !element.ownerDocument) {
    throw new TypeError("helve: an element of the page was expected, such as renderer.domElement.");
  }
}

const holders = new WeakMap<Surface, { count: number; touchAction: string }>();

/** Keeps the browser from taking a finger's drag for scrolling, until the last holder's signal aborts. */
export function holdTouches(element: Surface, signal: AbortSignal): void {
  const { style } = element;
  const hold = holders.get(element) ?? { count: 0, touchAction: style.touchAction };
  holders.set(element, hold);
  hold.count++;
  style.touchAction = "none";
  signal.addEventListener("abort", () => {
    if (--hold.count === 0) {
      holders.delete(element);
      // Another value means that someone else has set it since.
      style.touchAction = style.touchAction === "none" ? hold.touchAction : style.touchAction;
    }
  });
}

/** The character that a key types, unless it is a shortcut. */
export function characterOf({ key, metaKey, ctrlKey, altKey }: KeyboardEvent): string | undefined {
  // Windows reports AltGr as Control and Alt.
  return [...key].length === 1 && !metaKey && (!ctrlKey || altKey) ? key : undefined;
}

/**
 * Offers each key before the page sees it, and keeps from the page those for which `take` returns
 * true. Other controls on the same window still get them.
 */
export function takeKeys(element: Surface, take: (event: KeyboardEvent) => boolean, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent) => {
    // A form that the browser fills in sends this event with no key.
    if (event.key && take(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  element.ownerDocument.defaultView?.addEventListener("keydown", listener, { capture: true, signal });
}
