// The visualizers that come with helve. Each names the properties that its component has.
import type * as Plain from "../generated/types.js";

/** Register it with `Visualizers.add`. `T` is its component. */
export class StockVisualizer<T> {
  declare readonly component?: T;

  /** @internal */
  constructor(
    readonly name: string,
    readonly value: string,
    readonly items?: [name: string, type: string],
  ) {
    Object.freeze(this);
    made.add(this);
  }
}

const made = /* @__PURE__ */ new WeakSet<object>();

export function isStock(visualizer: object): visualizer is StockVisualizer<unknown> {
  return made.has(visualizer);
}

export type SplineComponent = Plain.SplineLike & { points: Plain.SplinePointLike[] };

/** A sphere for its `range`. */
export const pointLightVisualizer = (): StockVisualizer<Plain.LightValueLike> =>
  new StockVisualizer("point_light", "light_value");

/** A cone along its -Z, for its `range`, `innerDegrees` and `outerDegrees`. */
export const spotLightVisualizer = (): StockVisualizer<Plain.LightValueLike> =>
  new StockVisualizer("spot_light", "light_value");

/** Rays, and a dot that aims its `direction`. */
export const directionalLightVisualizer = (): StockVisualizer<Plain.LightValueLike> =>
  new StockVisualizer("directional_light", "light_value");

export const cameraVisualizer = (): StockVisualizer<Plain.CameraValueLike> =>
  new StockVisualizer("camera", "camera_value");
export const audioVisualizer = (): StockVisualizer<Plain.AudioValueLike> => new StockVisualizer("audio", "audio_value");
export const boxColliderVisualizer = (): StockVisualizer<Plain.BoxValueLike> =>
  new StockVisualizer("box_collider", "box_value");
export const sphereColliderVisualizer = (): StockVisualizer<Plain.SphereValueLike> =>
  new StockVisualizer("sphere_collider", "sphere_value");
export const capsuleColliderVisualizer = (): StockVisualizer<Plain.CapsuleValueLike> =>
  new StockVisualizer("capsule_collider", "capsule_value");

/** A cubic Bézier path, whose `points`, segments and tangents can be selected and moved. */
export const splineVisualizer = (): StockVisualizer<SplineComponent> =>
  new StockVisualizer("spline", "spline", ["points", "spline_point"]);
