import { type RefObject, useLayoutEffect, useRef } from "react";
import type { Object3D } from "three";

export type ObjectProp = Object3D | RefObject<Object3D | null> | null;

export function objectOf(prop: ObjectProp | undefined): Object3D | null {
  return prop && "current" in prop ? prop.current : (prop ?? null);
}

/** The value of the last render, for listeners that outlast it. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
