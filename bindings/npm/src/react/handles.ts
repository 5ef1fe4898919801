// Each of these is a group in the scene, and shows its handles in that group's space.
import { type ReactNode, createElement, useId, useLayoutEffect, useReducer, useRef, useState } from "react";
import type { Group, Matrix4, Object3D } from "three";

import type { Context } from "../context.js";
import type { GizmoOptions } from "../generated/types.js";
import { targetOf } from "../three/convert.js";
import type { Ref } from "../types.js";
import type { ComponentOf, Shape } from "../visualizers/layout.js";
import type { StockVisualizer } from "../visualizers/stock.js";
import type { Visualizer } from "../visualizers/visualizers.js";
import { type ObjectProp, objectOf, useLatest } from "./hooks.js";
import { useFrames, useStage } from "./layer.js";

/** Null if the group is hidden. */
function worldOf(group: Object3D | null): Matrix4 | null {
  let isShown = true;
  group?.traverseAncestors(({ visible }) => (isShown &&= visible));
  group?.updateWorldMatrix(true, false);
  return isShown && group ? group.matrixWorld : null;
}

/** A new render puts the value of the props back, in case the edit was not taken. */
function useRerender(): () => void {
  return useReducer((count: number) => count + 1, 0)[1];
}

type VariableOf<T> = T extends number | boolean ? Ref<T extends number ? number : boolean> : T;

export interface HandleProps<T> {
  /** A number, or plain arrays and objects of numbers. It is never changed. */
  value: T;
  onChange?: (value: T) => void;
  /** Calls handles on the variable, which is a copy of the value. A number is in a Ref. */
  children: (helve: Context, variable: VariableOf<T>) => void;
}

/** Edits a piece of React state with any handle. */
export function Handle<T extends number | boolean | object>({ value, onChange, children }: HandleProps<T>): ReactNode {
  const group = useRef<Group>(null);
  const rerender = useRerender();
  const isBoxed = typeof value !== "object";
  // State arrives some frames late, so the handle keeps one variable of its own throughout.
  const [variable] = useState<object>(() => (Array.isArray(value) ? [] : {}));
  useLayoutEffect(() => {
    Object.assign(
      variable,
      isBoxed ? { value } : structuredClone(value),
      Array.isArray(value) && { length: value.length },
    );
  });
  useFrames("others", ({ helve }, id) => {
    const world = worldOf(group.current);
    const { changed, committed, cancelled } = helve.scoped(id, () => {
      helve.setMatrix(world);
      void (world && children(helve, variable as VariableOf<T>));
    });
    if (changed) {
      onChange?.(isBoxed ? (variable as Ref<T>).value : (structuredClone(variable) as T));
    }
    if (committed || cancelled) {
      rerender();
    }
  });
  return createElement("group", { ref: group });
}

export interface GizmoProps extends Omit<GizmoOptions, "object"> {
  /** What it edits, in place. By default that is a group around the children. */
  object?: ObjectProp | ObjectProp[];
  onChange?: (objects: Object3D[]) => void;
  children?: ReactNode;
}

/** helve's own gizmo, with all its options. The first one also moves the selected parts of a `<Visualized>`. */
export function Gizmo({ object, onChange, children, ...options }: GizmoProps): ReactNode {
  const group = useRef<Group>(null);
  useFrames("gizmos", (stage, id) => {
    if (!worldOf(group.current)) {
      return;
    }
    const objects = [object === undefined ? group : object].flat().flatMap((each) => objectOf(each) ?? []);
    const isShared = !stage.hasSharedGizmo;
    stage.hasSharedGizmo = true;
    const targets = objects.map(targetOf);
    if (isShared ? stage.visualizers.gizmo(id, targets, options).changed : stage.helve.gizmo(id, targets, options)) {
      onChange?.(objects);
    }
  });
  return createElement("group", { ref: group }, children);
}

export interface VisualizedProps<T, By> {
  /** Make it once, outside the component: another one cancels a drag. */
  by: By;
  /** The component. It is never changed. */
  value: T;
  selected?: boolean;
  onChange?: (value: T) => void;
  /** A click on its icon or its lines. */
  onClick?: () => void;
}

/** Shows a piece of React state with a visualizer. */
export function Visualized<T extends C, C extends object>(props: VisualizedProps<T, StockVisualizer<C>>): ReactNode;
export function Visualized<T extends ComponentOf<S>, S extends Shape>(
  props: VisualizedProps<T, Visualizer<S>>,
): ReactNode;
export function Visualized(props: VisualizedProps<object, StockVisualizer<object> | Visualizer>): ReactNode {
  const { by, value, selected } = props;
  const [stage, id, latest, rerender] = [useStage(), useId(), useLatest(props), useRerender()];
  const group = useRef<Group>(null);
  const shown = useRef(value);
  useLayoutEffect(() => {
    shown.current = value;
  });
  useLayoutEffect(() => {
    if (!stage || stage.isDisposed) {
      return;
    }
    stage.subjects.set(id, {
      read: () => ({ ...shown.current, world: worldOf(group.current) ?? undefined }),
      write: (edited) => {
        delete edited.world;
        shown.current = { ...shown.current, ...edited };
        latest.current.onChange?.(shown.current);
      },
      click: () => latest.current.onClick?.(),
      finish: rerender,
    });
    stage.visualizers.add(id, by);
    return () => {
      void (stage.isDisposed || stage.visualizers.remove(id));
      stage.subjects.delete(id);
    };
  }, [stage, id, by, latest, rerender]);
  useFrames("others", ({ visualizers }) => worldOf(group.current) && visualizers.submit(id, id, selected));
  return createElement("group", { ref: group });
}
