// Carries input into the module.
import type { Input } from "./types.js";
import type { Wasm } from "./wasm.js";

/** Returns whether helve used it. */
export function feed(wasm: Wasm, bridge: number, input: Input): boolean {
  const type = wasm.constant("input", input.type);
  const send = (detail = 0, kind = 0, id = 0, x = 0, y = 0) =>
    !!wasm.exports.feed(bridge, type, detail, kind, id, x, y);
  switch (input.type) {
    case "leave":
    case "focusLost":
      return send();
    case "modifiers":
      return send(
        (input.snap ? wasm.constant("modifier", "snap") : 0) |
          (input.precise ? wasm.constant("modifier", "precise") : 0),
      );
    case "command":
      return send(wasm.constant("command", input.command));
    case "text":
      return Array.from(input.text, (character) => send(character.codePointAt(0))).includes(true);
    default:
      return send(
        wasm.constant("button", "primary"),
        wasm.constant("pointerType", input.pointerType ?? "mouse"),
        input.pointerId,
        // A missing coordinate becomes NaN, which helve reports.
        Number(input.x),
        Number(input.y),
      );
  }
}
