export { TransformControls, type TransformControlsProps } from "./react/controls.js";
export { Gizmo, type GizmoProps, Handle, type HandleProps, Visualized, type VisualizedProps } from "./react/handles.js";
export { Handles, type HandlesProps, useHandles } from "./react/layer.js";
