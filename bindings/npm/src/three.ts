export { TransformControls } from "./controls/controls.js";
export type {
  TransformControlsAxis,
  TransformControlsEventMap,
  TransformControlsMode,
  TransformControlsPointer,
} from "./controls/controls.js";
export { targetOf } from "./three/convert.js";
export { Layer, type LayerEventMap, type LayerView } from "./three/layer.js";
