import { useThree } from "@react-three/fiber";
import {
  type ReactNode,
  type Ref,
  createContext,
  createElement,
  useContext,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from "react";

import { Context } from "../context.js";
import { Layer } from "../three/layer.js";
import type { Configuration, Id } from "../types.js";
import type { EditEvent } from "../values.js";
import { type Component, Visualizers } from "../visualizers/visualizers.js";
import { useLatest } from "./hooks.js";

/** What a component of this package tells the layer about a visualizer's component. */
export interface Subject {
  read(): Component;
  write(value: Record<string, unknown>): void;
  click(): void;
  finish(): void;
}

/** One layer, and all that is shown in it. */
export class Stage {
  /** Gizmos come first, since a visualizer must know whether it has the gizmo. */
  readonly gizmos = new Set<() => void>();
  readonly others = new Set<() => void>();
  readonly subjects = new Map<Id | null, Subject>();
  readonly helve = new Context();
  readonly visualizers: Visualizers = new Visualizers(this.helve, {
    read: (id) => this.subjects.get(id)?.read(),
    write: (id, value) => this.subjects.get(id)?.write(value),
    onClick: ({ proxy }) => this.subjects.get(proxy.component)?.click(),
    onNotice: ({ type, component }) => type === "finished" && this.subjects.get(component)?.finish(),
  });
  /** Whether a Gizmo of this frame serves the selected sub-objects. */
  hasSharedGizmo = false;
  isDisposed = false;

  show(): void {
    this.hasSharedGizmo = false;
    this.gizmos.forEach((show) => show());
    if (!this.hasSharedGizmo && this.subjects.size > 0) {
      this.visualizers.gizmo("sub-objects", []);
    }
    this.others.forEach((show) => show());
  }
}

const StageContext = /* @__PURE__ */ createContext<{ stage: Stage | undefined } | null>(null);

export interface HandlesProps {
  /** Any of the settings and the style, such as `{ snapping: true }`. One that is taken out keeps its value. */
  settings?: Configuration;
  /** Gets every event, for undo. */
  onEdit?: (edit: EditEvent<unknown>) => void;
  children?: ReactNode;
  ref?: Ref<Layer | undefined>;
}

/** Draws the handles, gizmos and visualizers inside it, and gives them the canvas's input. */
export function Handles({ settings, onEdit, children, ref }: HandlesProps): ReactNode {
  const { camera, gl, invalidate, get } = useThree();
  const [made, setMade] = useState<[Stage, Layer]>();
  const [stage, layer] = made ?? [];
  const latest = useLatest(onEdit);
  useImperativeHandle(ref, () => layer, [layer]);

  useLayoutEffect(() => {
    const stage = new Stage();
    const layer = new Layer(stage.helve, get().camera, gl.domElement, () => stage.show());
    layer.visualizers = stage.visualizers;
    layer.addEventListener("change", () => invalidate());
    layer.addEventListener("edit", ({ edit }) => latest.current?.(edit));
    setMade([stage, layer]);
    return () => {
      layer.dispose();
      stage.isDisposed = true;
      stage.helve.dispose();
    };
  }, [gl, get, invalidate, latest]);

  useLayoutEffect(() => {
    if (layer && stage && !stage.isDisposed) {
      layer.camera = camera;
      stage.helve.configure(settings ?? {});
      invalidate();
    }
  });

  const value = useMemo(() => ({ stage }), [stage]);
  return createElement(StageContext, { value }, layer && createElement("primitive", { object: layer }), children);
}

/** Undefined until the layer has been made. */
export function useStage(): Stage | undefined {
  const value = useContext(StageContext);
  if (!value) {
    throw new Error("helve: handles, gizmos and visualizers must be inside <Handles>.");
  }
  return value.stage;
}

/** Runs `show` in each frame of the layer, with an id that is this component's own. */
export function useFrames(turn: "gizmos" | "others", show: (stage: Stage, id: string) => void): void {
  const [stage, id, latest] = [useStage(), useId(), useLatest(show)];
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    const run = () => stage && latest.current(stage, id);
    stage?.[turn].add(run);
    return () => {
      stage?.[turn].delete(run);
      invalidate();
    };
  }, [stage, turn, id, latest, invalidate]);
  useLayoutEffect(() => invalidate());
}

/** Calls handles and draws, in the world's space, in each frame of the enclosing `<Handles>`. */
export function useHandles(show: (helve: Context) => void): void {
  useFrames("others", ({ helve }, id) => helve.scoped(id, () => show(helve)));
}
