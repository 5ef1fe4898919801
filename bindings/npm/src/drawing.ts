// What a view draws, and the same as 2D triangles.
import { create, within } from "./core/call.js";
import { classes, codecOf, pointerOf, readField } from "./core/codecs.js";
import { allocate, bytes, copyIn, readPointer, readText, scratch, wasm } from "./core/memory.js";
import { addressOf, linkOf, sessionOf } from "./core/native.js";
import { HelveError, type Lease, Session } from "./core/session.js";
import { type Struct, entryOf, fieldOf } from "./core/table.js";
import { LAYER_COUNT, Result } from "./generated/enums.js";
import { layerCameraProjectSegment } from "./generated/functions.js";
import { DrawDataCalls, FlattenerCalls } from "./generated/methods.js";
import type { FlatBatch, LabelRecord, Paint, RectLike, TextData } from "./generated/types.js";
import type { Color, Mat4Like } from "./types.js";

const TYPE = "helve_draw_data";

/** A label's record, with its text and paint looked up. `layer` counts from the world layer, which is 0. */
export type LabelData = Omit<LabelRecord, "text" | "paint"> & { layer: number; text: string; paint: Paint };

/** Throws unless a function that has no context to report to has succeeded. */
function check(result: number, sentence: string): void {
  if (result !== Result.ok) {
    throw new HelveError(Object.entries(Result).find(([, value]) => value === result)?.[0] as Result, sentence);
  }
}

function read<T>(type: string, name: string, at: number): T {
  return readField(entryOf<Struct>(type).members, fieldOf(type, name), at) as T;
}

const copies = /* @__PURE__ */ new FinalizationRegistry<number>((at) => wasm.free(at));

/** The shapes of one frame of a view, until its next. Each property that you read is a copy. */
export class DrawData extends DrawDataCalls {
  get labels(): LabelData[] {
    return within(sessionOf(this), () => {
      const at = addressOf(this, TYPE);
      const [text, paints] = ["text", "paints"].map((name) => readPointer(at + fieldOf(TYPE, name).offset));
      const paint = codecOf("helve_paint");
      return Array.from({ length: LAYER_COUNT }, (_, layer) => {
        const list = at + fieldOf(TYPE, "layers").offset + layer * entryOf<Struct>("helve_draw_list").size;
        return read<LabelRecord[]>("helve_draw_list", "labels", list).map((label) => ({
          ...label,
          layer,
          text: readText(text + label.text),
          paint: paint.read(paints + label.paint * paint.size) as Paint,
        }));
      }).flat();
    });
  }

  /** The same shapes from another camera, whose matrices have the conventions of their view. It lasts as long as this. */
  forEye(view: Mat4Like, projection: Mat4Like, viewport: RectLike): DrawData {
    const link = linkOf(this);
    const struct = within(link.session, () => {
      const { size } = entryOf<Struct>(TYPE);
      const raws = [
        pointerOf({ name: "view", type: "helve_mat4" }, view, {}),
        pointerOf({ name: "projection", type: "helve_mat4" }, projection, {}),
        pointerOf({ name: "viewport", type: "helve_rect" }, viewport, {}),
      ];
      const eye = scratch(size);
      check(
        wasm.helve_draw_data_for_eye(addressOf(this, TYPE), ...raws, eye),
        "The eye's camera or viewport is singular or not finite.",
      );
      return bytes.slice(eye, eye + size);
    });
    return new DrawData({ ...link, place: () => copyIn(struct) });
  }

  /** A copy that outlasts the frame and the context. */
  copy(): DrawData & { dispose(): void } {
    const at = within(sessionOf(this), () => {
      const source = addressOf(this, TYPE);
      const size = wasm.helve_draw_data_copy(source, 0, 0);
      const made = allocate(size);
      wasm.helve_draw_data_copy(source, made, size);
      return made;
    });
    const lease: Lease = { holds: true, end: "dispose()" };
    copies.register(lease, at, lease);
    const dispose = () => {
      lease.holds = false;
      if (copies.unregister(lease)) {
        wasm.free(at);
      }
    };
    return Object.assign(new DrawData({ type: TYPE, at, session: undefined, lease }), { dispose });
  }
}

classes[TYPE] = () => undefined; // written code makes these

export interface Label {
  text: string;
  x: number;
  y: number;
  /** The point of the text's box that is at x and y: 0 for left or top, 1 for right or bottom. */
  alignX: number;
  alignY: number;
  /** Of the font, in pixels. */
  size: number;
  /** CSS colours. */
  color: string;
  background: string;
}

/** Sorted, antialiased triangles. Draw them in order, with straight alpha, no culling and no depth, and then the labels. */
export interface Drawing {
  /** x and y for each vertex, in the pointer's coordinates. */
  positions: Float32Array;
  /** Linear R, G, B and alpha for each vertex. */
  colors: Float32Array;
  /** The same colours, sRGB-encoded. */
  srgbColors: Uint8Array;
  /** u and v for each vertex. */
  uvs: Float32Array;
  /** In the world layer, what your depth buffer would hold at each vertex, and how much shows where the scene hides it. */
  bufferDepths: Float32Array;
  hiddenOpacities: Float32Array;
  /** Three to a triangle. */
  indices: Uint32Array;
  /** Runs of indices that share a layer and a texture. */
  batches: FlatBatch[];
  /** Those that are not among the triangles. */
  labels: Label[];
}

/** Each array of a Drawing: its field of a vertex, and how many numbers that has. */
const ATTRIBUTES = {
  positions: ["positionPx", 2],
  colors: ["color", 4],
  srgbColors: ["srgb", 4],
  uvs: ["uv", 2],
  bufferDepths: ["bufferDepth", 1],
  hiddenOpacities: ["hiddenOpacity", 1],
} as const;

type Attribute = keyof typeof ATTRIBUTES;

/** The transfer function is that of IEC 61966-2-1. */
function cssOf({ r, g, b, a }: Color): string {
  const channels = [r, g, b].map((linear) =>
    Math.round(255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055)),
  );
  return `rgb(${channels.join(" ")} / ${a.toFixed(3)})`;
}

/** How far outside the viewport the anchor of a label that shows may lie. */
const LABEL_MARGIN_PX = 1000;

function labelsOf(data: DrawData): Label[] {
  addressOf(data, TYPE);
  return data.labels.flatMap(({ layer, position, offsetPx, alignment, text, paint, background }) => {
    const [[x, y] = []] = layerCameraProjectSegment(data.getCamera(layer), position, position, LABEL_MARGIN_PX) ?? [];
    const [alignX, alignY] = alignment;
    const look = { size: paint.sizePx, color: cssOf(paint.color), background: cssOf(background) };
    return x === undefined || y === undefined
      ? []
      : [{ text, x: x + offsetPx[0], y: y + offsetPx[1], alignX, alignY, ...look }];
  });
}

/** Turns draw data into triangles for any renderer that can blend them. */
export class Flattener extends FlattenerCalls {
  readonly #arrays = new Map<string, Float32Array | Uint8Array | Uint32Array>();

  constructor() {
    super(...create("helve_flattener", new Session()));
  }

  /**
   * With `text` from a TextLayout the labels are triangles too, and with "strokes" they are drawn in
   * helve's own small font. The arrays are overwritten by the next call.
   */
  flatten(data: DrawData | null, text?: TextData | "strokes"): Drawing {
    const labels = data && !text ? labelsOf(data) : [];
    return within(sessionOf(this), () => {
      const flat = scratch(codecOf("helve_flat_data").size);
      const layout = text === "strokes" ? null : (text ?? {});
      const raws = [
        addressOf(this, "helve_flattener", true),
        data ? addressOf(data, TYPE) : 0,
        pointerOf({ name: "text", type: "helve_text_data", optional: true }, layout, {}),
      ];
      check(wasm.helve_flatten(...raws, flat), "The shapes could not be flattened.");
      const [vertices, vertexCount, indices, indexCount] = ["vertices", "vertexCount", "indices", "indexCount"].map(
        (name) => readPointer(flat + fieldOf("helve_flat_data", name).offset),
      );
      const copied = this.#room("indices", Uint32Array, indexCount);
      copied.set(new Uint32Array(bytes.buffer, indices, indexCount));
      const attributes = Object.keys(ATTRIBUTES).map((name) => [
        name,
        this.#gather(name as Attribute, vertices, vertexCount),
      ]);
      return {
        ...Object.fromEntries(attributes),
        indices: copied,
        batches: read("helve_flat_data", "batches", flat),
        labels,
      };
    });
  }

  #room<T extends Float32Array | Uint8Array | Uint32Array>(
    name: string,
    Kind: new (length: number) => T,
    length: number,
  ): T {
    let array = this.#arrays.get(name);
    if (!array || array.length < length) {
      this.#arrays.set(name, (array = new Kind(2 * length)));
    }
    return array.subarray(0, length) as T;
  }

  #gather(name: Attribute, vertices: number, count: number): Float32Array | Uint8Array {
    const [field, width] = ATTRIBUTES[name];
    const from = name === "srgbColors" ? bytes : new Float32Array(bytes.buffer);
    const into = this.#room<Float32Array | Uint8Array>(
      name,
      name === "srgbColors" ? Uint8Array : Float32Array,
      count * width,
    );
    const stride = entryOf<Struct>("helve_flat_vertex").size / from.BYTES_PER_ELEMENT;
    const first = (vertices + fieldOf("helve_flat_vertex", field).offset) / from.BYTES_PER_ELEMENT;
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < width; j++) {
        into[i * width + j] = from[first + i * stride + j];
      }
    }
    return into;
  }
}
