// Only type-checked. A line after @ts-expect-error fails the check if it is accepted.
import { Context, type Drawing, type GizmoEvent, type Target, type View, Visualizers, ref } from "helve";
import { Layer, TransformControls, targetOf } from "helve/three";
import type { Overlay } from "helve/webgpu";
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

export const layer = new Layer(new Context(), new PerspectiveCamera(), document.body, (helve) => {
  const camera = new PerspectiveCamera();
  helve.gizmo("gizmo", [targetOf(camera)], { modes: ["bounds"], limits: { position: { min: [0, 0, 0] } } });
  const { changed } = helve.radius("far", camera.position, ref(camera, "far"), { cap: "cube" });
  // @ts-expect-error: a number cannot be edited in place
  helve.radius("far", camera.position, camera.far, { symmetric: changed });
  // @ts-expect-error: no such fill
  helve.drawSphere([0, 0, 0], 1, "hollow");
  new Visualizers(helve, { read: () => ({}) }).add("fence", {
    shape: { height: "number", posts: [{ at: "vec3" }] },
    draw({ value }) {
      helve.drawPoint(value.posts[0].at, value.height);
      // @ts-expect-error: its shape has no such property
      helve.drawPoint(value.gate, 1);
    },
  });
});

export const draw = (overlay: Overlay, target: GPUTexture) => overlay.draw(layer.helve.getDrawData(), { target, encoding: "pq" });

export const controls = new TransformControls(new PerspectiveCamera(), document.body);
new Scene().add(controls.attach(new Object3D()).getHelper());
controls.addEventListener("dragging-changed", ({ value }) => value satisfies boolean);
controls.addEventListener("mouseDown", ({ mode }) => controls.setMode(mode));
// @ts-expect-error: no such mode
controls.setMode("shear");
// @ts-expect-error: no such event
controls.addEventListener("draging-changed", () => undefined);

/** It has every member of three.js's own but these. `minx` is a slip in that one's types. */
type Missing = "minx" | "state" | "keys" | "mouseButtons" | "touches";
type Different = "getHelper" | "attach" | "detach" | `pointer${string}` | keyof Controls;
export const names: Record<Exclude<keyof Original, Missing>, unknown> = controls;
export const members: Omit<Original, Missing | Different> = controls;
