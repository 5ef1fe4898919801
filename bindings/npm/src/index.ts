export { Context, type ContextOptions } from "./context.js";
export { HelveError } from "./core/session.js";
export { ref } from "./core/variables.js";
export { type InputOptions, connectInput } from "./dom/input.js";
export { TextLayout } from "./dom/text.js";
export { type DrawData, type Drawing, Flattener, type Label, type LabelData } from "./drawing.js";
export * from "./generated/enums.js";
export * from "./generated/functions.js";
export type * from "./generated/types.js";
export { History, type HistoryOptions, Replay } from "./history.js";
export type { CustomHandle, Features, GizmoPose, Neighbours, Region } from "./lent.js";
export { Planner } from "./planner.js";
export type * from "./types.js";
export type { EditEvent, GizmoEvent, Hit, Transform, Value } from "./values.js";
export type { ComponentOf, Shape } from "./visualizers/layout.js";
export {
  type SplineComponent,
  type StockVisualizer,
  audioVisualizer,
  boxColliderVisualizer,
  cameraVisualizer,
  capsuleColliderVisualizer,
  directionalLightVisualizer,
  pointLightVisualizer,
  sphereColliderVisualizer,
  splineVisualizer,
  spotLightVisualizer,
} from "./visualizers/stock.js";
export { ProxyType, type ProxyTypeOptions, type Visit } from "./visualizers/visit.js";
export {
  type Component,
  type Notice,
  type Visualizer,
  type VisualizerHost,
  Visualizers,
} from "./visualizers/visualizers.js";
