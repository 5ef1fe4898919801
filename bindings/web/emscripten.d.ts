// What library.js finds in Emscripten's runtime, and the C functions of bridge.h.

declare function addToLibrary(entries: Record<string, unknown>): void;
declare function UTF8ToString(address: number): string;
declare const HEAPU8: Uint8Array;
declare const HEAP32: Int32Array;
declare const HEAPF64: Float64Array;

interface HelveAdapter {
  canvas: HTMLCanvasElement;
  listeners: AbortController;
  /** Whether helve used the latest pointer event, and each finger's that has had no touch event. */
  answers: { latest: boolean; fingers: Map<number, { type: string; used: boolean }> };
  pen: OffscreenCanvasRenderingContext2D | null;
  /** Where each text is in the atlas, and the row of it that is being filled. */
  boxes: Map<string, number[]>;
  row: { x: number; y: number; height: number };
}

declare const helveAdapters: Record<number, HelveAdapter>;
/** Stops an event of the canvas if the listener returns true. */
declare function helveListen<Type extends keyof WindowEventMap>(
  web: number,
  type: Type,
  listener: (event: WindowEventMap[Type]) => boolean | undefined,
): void;
declare function helveListenToEchoes(web: number): void;
declare function helveListenToPointers(web: number): void;
declare function helveListenToKeys(web: number): void;
declare function helveFeedModifiers(web: number, event: MouseEvent | KeyboardEvent): void;

declare function _hv_web_pointer(
  web: number,
  type: number,
  kind: number,
  id: number,
  x: number,
  y: number,
  button: number,
  clickCount: number,
): number;
declare function _hv_web_modifiers(web: number, action: boolean, shift: boolean, alt: boolean): void;
declare function _hv_web_key(web: number, command: number, character: number): number;
declare function _hv_web_has_capture(web: number): number;
declare function _hv_web_hovers(web: number): number;
