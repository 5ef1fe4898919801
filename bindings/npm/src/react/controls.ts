import { type ThreeElements, useThree } from "@react-three/fiber";
import {
  Fragment,
  type ReactNode,
  type Ref,
  createElement,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Camera, Group } from "three";

import { TransformControls as Controls, type TransformControlsEventMap } from "../controls/controls.js";
import { type ObjectProp, objectOf, useLatest } from "./hooks.js";

const SETTINGS = [
  ...(["enabled", "mode", "space", "size", "translationSnap", "rotationSnap", "scaleSnap"] as const),
  ...(["showX", "showY", "showZ", "showXY", "showYZ", "showXZ", "showXYZE", "showE"] as const),
  ...(["minX", "minY", "minZ", "maxX", "maxY", "maxZ"] as const),
];

const LISTENERS = {
  change: "onChange",
  objectChange: "onObjectChange",
  mouseDown: "onMouseDown",
  mouseUp: "onMouseUp",
} as const;

type Listeners = {
  [Type in keyof typeof LISTENERS as (typeof LISTENERS)[Type]]?: (
    event: TransformControlsEventMap[Type] & { type: Type; target: Controls },
  ) => void;
};

export interface TransformControlsProps
  extends Partial<Pick<Controls, (typeof SETTINGS)[number]>>,
    Listeners,
    Omit<ThreeElements["group"], "ref"> {
  /** What it edits. By default that is a group around the children, which takes all other props. */
  object?: ObjectProp;
  /** Makes these the `controls` of the canvas's state. */
  makeDefault?: boolean;
  camera?: Camera;
  domElement?: HTMLElement;
  children?: ReactNode;
  ref?: Ref<Controls>;
}

const OWN_PROPS = /* @__PURE__ */ ["object", "makeDefault", "camera", "domElement"].concat(
  SETTINGS,
  /* @__PURE__ */ Object.values(LISTENERS),
);

/** three.js's gizmo with Escape, typing and a readout. It turns the default camera controls off during a drag. */
export function TransformControls(props: TransformControlsProps): ReactNode {
  const { camera, gl, events, invalidate, get, set } = useThree();
  const [controls] = useState(() => new Controls(camera));
  const group = useRef<Group>(null);
  const latest = useLatest(props);
  const element = props.domElement ?? ((events.connected as HTMLElement | false) || gl.domElement);
  useImperativeHandle(props.ref, () => controls, [controls]);

  useLayoutEffect(() => {
    // Undefined is each setting's default.
    Object.assign(controls, Object.fromEntries(SETTINGS.map((name) => [name, props[name]])), {
      camera: props.camera ?? camera,
    });
    const object = props.object === undefined ? group.current : objectOf(props.object);
    void (object ? controls.attach(object) : controls.detach());
  });

  useEffect(() => {
    let held: { enabled?: boolean } | null = null;
    const hold = ({ value }: { value: boolean }) => {
      const others = get().controls as { enabled?: boolean } | null;
      Object.assign(held ?? {}, { enabled: true });
      held = value && others !== controls && others?.enabled ? Object.assign(others, { enabled: false }) : null;
    };
    const forward = (event: { type: keyof typeof LISTENERS }) => {
      invalidate();
      latest.current[LISTENERS[event.type]]?.(event as never);
    };
    const types = Object.keys(LISTENERS) as (keyof typeof LISTENERS)[];
    types.forEach((type) => controls.addEventListener(type, forward));
    controls.addEventListener("dragging-changed", hold);
    controls.connect(element);
    invalidate();
    return () => {
      types.forEach((type) => controls.removeEventListener(type, forward));
      controls.removeEventListener("dragging-changed", hold);
      hold({ value: false });
      controls.dispose();
    };
  }, [controls, element, get, invalidate, latest]);

  useEffect(() => {
    if (props.makeDefault) {
      const before = get().controls;
      set({ controls });
      return () => set({ controls: before });
    }
  }, [props.makeDefault, controls, get, set]);

  const others = Object.fromEntries(Object.entries(props).filter(([name]) => !OWN_PROPS.includes(name)));
  return createElement(
    Fragment,
    null,
    createElement("primitive", { object: controls }),
    createElement("group", { ...others, ref: group }),
  );
}
