// Copies a view's triangles and labels out of the module, into arrays that it keeps.
import type { Drawing, Label } from "./types.js";
import type { Wasm } from "./wasm.js";

/** The transfer function of IEC 61966-2-1. */
function encodeSrgb(linear: number): number {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}

function readCssColor(wasm: Wasm, address: number): string {
  const [r, g, b, alpha] = new Float32Array(wasm.buffer, address, 4);
  const channels = [r, g, b].map((linear) => Math.round(255 * encodeSrgb(linear)));
  return `rgb(${channels.join(" ")} / ${alpha.toFixed(3)})`;
}

export class Flattener {
  #positions = new Float32Array();
  #colors = new Float32Array();
  #srgbColors = new Uint8Array();
  #indices = new Uint32Array();

  flatten(wasm: Wasm, bridge: number, view: number): Drawing {
    const labels: Label[] = [];
    let [vertexCount, indexCount] = [0, 0];
    wasm.listen(() => wasm.exports.tellDrawing(bridge, view), {
      triangles: (position, color, srgb, stride, vertices, firstIndex, indices) => {
        [vertexCount, indexCount] = [vertices, indices];
        this.#reserve(vertexCount, indexCount);
        this.#indices.set(new Uint32Array(wasm.buffer, firstIndex, indexCount));
        const [floats, bytes] = [new Float32Array(wasm.buffer), new Uint8Array(wasm.buffer)];
        gather(this.#positions, 2, vertexCount, floats, position / 4, stride / 4);
        gather(this.#colors, 4, vertexCount, floats, color / 4, stride / 4);
        gather(this.#srgbColors, 4, vertexCount, bytes, srgb, stride);
      },
      label: (text, x, y, alignX, alignY, size, color, background) => {
        labels.push({
          text: wasm.readText(text),
          x,
          y,
          alignX,
          alignY,
          size,
          color: readCssColor(wasm, color),
          background: readCssColor(wasm, background),
        });
      },
    });
    return {
      positions: this.#positions.subarray(0, 2 * vertexCount),
      colors: this.#colors.subarray(0, 4 * vertexCount),
      srgbColors: this.#srgbColors.subarray(0, 4 * vertexCount),
      indices: this.#indices.subarray(0, indexCount),
      labels,
    };
  }

  #reserve(vertexCount: number, indexCount: number): void {
    if (2 * vertexCount > this.#positions.length) {
      const capacity = 2 * vertexCount;
      this.#positions = new Float32Array(2 * capacity);
      this.#colors = new Float32Array(4 * capacity);
      this.#srgbColors = new Uint8Array(4 * capacity);
    }
    if (indexCount > this.#indices.length) {
      this.#indices = new Uint32Array(2 * indexCount);
    }
  }
}

/** Packs `count` runs of `width` numbers that lie `stride` apart. */
function gather<T extends Float32Array | Uint8Array>(
  into: T,
  width: number,
  count: number,
  from: T,
  first: number,
  stride: number,
): void {
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < width; j++) {
      into[i * width + j] = from[first + i * stride + j];
    }
  }
}
