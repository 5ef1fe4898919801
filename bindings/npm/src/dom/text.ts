// Labels as quads and an atlas, in the browser's own font. Lengths here are physical pixels.
import type { DrawData, LabelData } from "../drawing.js";
import type { TextData, TextQuadLike } from "../generated/types.js";

/** In font sizes, as helve's other fonts have them. */
const [PADDING_X, PADDING_Y, LINE_HEIGHT] = [0.5, 0.22, 1.2];
const [ATLAS_WIDTH, FIRST_HEIGHT, MAX_HEIGHT] = [1024, 64, 4096];
/** Far outside any target, and still safe to add up in 32 bits. */
const FARTHEST = 1e7;

/** A rectangle of the atlas. */
type Box = Pick<Required<TextQuadLike>, "atlasX" | "atlasY" | "atlasWidth" | "atlasHeight">;

/** A background is this opaque texel, stretched. */
const SOLID: Box = { atlasX: 0, atlasY: 0, atlasWidth: 1, atlasHeight: 1 };

/** Shared, so that it tells the atlases of two layouts apart. */
let lastKey = 0;

const toPixel = (value: number) => Math.round(Math.max(-FARTHEST, Math.min(value, FARTHEST)));

/** Lays out labels in any script that the browser can show, for `Flattener` and the renderers. */
export class TextLayout {
  readonly #boxes = new Map<string, Box>();
  #pen: OffscreenCanvasRenderingContext2D | null | undefined;
  #atlas = new Uint8Array();
  #key = 0;
  #row = { x: 0, y: 0, height: 0 };

  /** `fontFamily` is as in CSS. */
  constructor(readonly fontFamily = "sans-serif") {}

  /** Null if there are no labels, or no canvas to draw them on. The atlas is overwritten by later calls. */
  layOut(data: DrawData | null): TextData | null {
    const labels = data?.labels ?? [];
    if (!data || labels.length === 0 || typeof OffscreenCanvas === "undefined") {
      return null;
    }
    const scale = data.displayScale;
    const place = () => labels.map((label) => this.#place(label, scale));
    let boxes = place();
    // The atlas is emptied when it is full, and grows only if one frame's labels need that.
    for (
      let height = Math.max(this.#height, FIRST_HEIGHT);
      boxes.includes(undefined) && height <= MAX_HEIGHT;
      height *= 2
    ) {
      this.#clear(height);
      boxes = place();
    }
    const quads = [0, 1, 2].map((layer) =>
      labels.flatMap((label, i) => (label.layer === layer && boxes[i] ? quadsOf(label, boxes[i], scale) : [])),
    );
    return { quads, atlasWidth: ATLAS_WIDTH, atlasHeight: this.#height, atlas: this.#atlas, atlasKey: this.#key };
  }

  get #height(): number {
    return this.#atlas.length / ATLAS_WIDTH;
  }

  #clear(height: number): void {
    this.#boxes.clear();
    this.#atlas = new Uint8Array(ATLAS_WIDTH * height).fill(0xff, 0, 1);
    this.#row = { x: 2, y: 0, height: 1 };
    this.#key = ++lastKey;
  }

  /** Undefined if there is no room. */
  #place({ text, paint, alignment }: LabelData, scale: number): Box | undefined {
    const size = Math.min(paint.sizePx * scale, ATLAS_WIDTH);
    const key = `${size} ${alignment[0]} ${text}`;
    const pen = (this.#pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
    if (this.#boxes.has(key) || !pen) {
      return this.#boxes.get(key);
    }
    const font = (pen.font = `${size}px ${this.fontFamily}`);
    const lines = text.split("\n").map((line) => ({ line, width: pen.measureText(line).width }));
    const width = Math.min(Math.ceil(lines.reduce((most, line) => Math.max(most, line.width), 1)), ATLAS_WIDTH);
    const lineHeight = Math.max(Math.round(LINE_HEIGHT * size), 1);
    const height = lineHeight * lines.length;
    const row =
      this.#row.x + width > ATLAS_WIDTH ? { x: 0, y: this.#row.y + this.#row.height + 1, height: 0 } : this.#row;
    if (row.y + height > this.#height) {
      return undefined;
    }
    this.#row = { x: row.x + width + 1, y: row.y, height: Math.max(row.height, height) };
    Object.assign(pen.canvas, { width, height });
    Object.assign(pen, { font, textBaseline: "middle" });
    lines.forEach((each, i) =>
      pen.fillText(each.line, alignment[0] * (width - each.width), Math.ceil((i + 0.5) * lineHeight)),
    );
    const { data } = pen.getImageData(0, 0, width, height);
    for (let i = 0; i < width * height; i++) {
      this.#atlas[(row.y + Math.floor(i / width)) * ATLAS_WIDTH + row.x + (i % width)] = data[4 * i + 3];
    }
    this.#key = ++lastKey;
    return this.#boxes.set(key, { atlasX: row.x, atlasY: row.y, atlasWidth: width, atlasHeight: height }).get(key);
  }
}

function quadsOf(
  { position, offsetPx, alignment, background, paint }: LabelData,
  box: Box,
  scale: number,
): TextQuadLike[] {
  const [padX, padY] = [PADDING_X, PADDING_Y].map((padding) =>
    background.a > 0 ? toPixel(padding * paint.sizePx * scale) : 0,
  );
  const [width, height] = [box.atlasWidth + 2 * padX, box.atlasHeight + 2 * padY];
  const [x, y] = [width, height].map((size, i) => toPixel(offsetPx[i] * scale - alignment[i] * size));
  const shared = { position, hiddenOpacity: paint.hiddenOpacity };
  const letters = {
    ...shared,
    ...box,
    color: paint.color,
    x: x + padX,
    y: y + padY,
    width: box.atlasWidth,
    height: box.atlasHeight,
  };
  return background.a > 0 ? [{ ...shared, ...SOLID, color: background, x, y, width, height }, letters] : [letters];
}
