// Only type-checked. A line after @ts-expect-error fails the check if it is accepted.
import { Context, type Drawing, type GizmoEvent, type Target, type View } from "helve";
import { TransformControls } from "helve/three";
import { type Controls, Object3D, PerspectiveCamera, Scene } from "three";
import type { TransformControls as Original } from "three/addons/controls/TransformControls.js";

export function frame(context: Context, view: View): [GizmoEvent[], Drawing] {
  const targets: Target[] = [{ id: 0, matrix: new Float32Array(16) }, { id: 1, scale: [1, 1, 1] }];
  context.feed({ type: "press", x: 1, y: 2, pointerType: "pen" });
  // @ts-expect-error: a press has a position
  context.feed({ type: "press" });
  // @ts-expect-error: no such handle
  context.gizmo(0, targets, { hiddenHandles: ["rotate.xy"] });
  const events = context.frame(view, () => context.gizmo(0, targets, { modes: ["rotate"] }));
  return [events, context.flatten()];
}

export const controls = new TransformControls(new PerspectiveCamera(), document.body);
new Scene().add(controls.attach(new Object3D()).getHelper());
controls.addEventListener("dragging-changed", ({ value }) => value satisfies boolean);
controls.addEventListener("mouseDown", ({ mode }) => controls.setMode(mode));
// @ts-expect-error: no such mode
controls.setMode("shear");
// @ts-expect-error: no such event
controls.addEventListener("draging-changed", () => undefined);

/** It has every member of three.js's own but these. `minx` is a slip in that one's types. */
type Missing = "getRaycaster" | "minx";
type Different = "getHelper" | "attach" | "detach" | `pointer${string}` | keyof Controls;
export const names: Record<Exclude<keyof Original, Missing>, unknown> = controls;
export const members: Omit<Original, Missing | Different> = controls;
