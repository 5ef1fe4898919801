export { type DrawOptions, Overlay } from "./webgpu/overlay.js";
