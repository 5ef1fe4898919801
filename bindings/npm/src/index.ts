export { Context } from "./context.js";
export type * from "./types.js";
