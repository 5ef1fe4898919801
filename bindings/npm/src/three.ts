export { TransformControls } from "./three/controls.js";
export type {
  TransformControlsAxis,
  TransformControlsEventMap,
  TransformControlsMode,
  TransformControlsPointer,
} from "./three/controls.js";
