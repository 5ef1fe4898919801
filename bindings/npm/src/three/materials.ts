// The few materials that a layer draws with. Both of three.js's renderers take them.
import { DataTexture, DoubleSide, GreaterDepth, LessEqualDepth, MeshBasicMaterial, type Texture } from "three";

import type { TextData } from "../generated/types.js";

/** Where the scene does not hide it; where it does; or over everything. */
export type Pass = "visible" | "hidden" | "over";

export class Materials {
  readonly #materials = new Map<string, MeshBasicMaterial>();
  #atlas: DataTexture | undefined;
  #atlasKey: TextData["atlasKey"];

  constructor(private readonly textures: Map<number | bigint, Texture>) {}

  /** `texture` is zero for none. */
  get(pass: Pass, texture: number | bigint | "text"): MeshBasicMaterial {
    const key = `${pass} ${texture}`;
    const material =
      this.#materials.get(key) ??
      new MeshBasicMaterial({
        depthFunc: pass === "hidden" ? GreaterDepth : LessEqualDepth,
        depthTest: pass !== "over",
        depthWrite: false,
        fog: false,
        forceSinglePass: true,
        side: DoubleSide,
        toneMapped: false,
        transparent: true,
        vertexColors: true,
      });
    this.#materials.set(key, material);
    const map = (texture === "text" ? this.#atlas : this.textures.get(texture)) ?? null;
    if (material.map !== map) {
      material.map = map;
      material.needsUpdate = true;
    }
    return material;
  }

  /** Whether the first row of a texture's image is at v = 1, as three.js has it by default. */
  isFlipped(texture: number | bigint): boolean {
    return this.textures.get(texture)?.flipY ?? false;
  }

  setAtlas({ atlas, atlasKey, atlasWidth = 0, atlasHeight = 0 }: TextData): void {
    if (atlasKey === this.#atlasKey || !atlas) {
      return;
    }
    if (this.#atlas?.image.height !== atlasHeight) {
      this.#atlas?.dispose();
      this.#atlas = new DataTexture(new Uint8Array(4 * atlas.length).fill(0xff), atlasWidth, atlasHeight);
    }
    const texels = this.#atlas.image.data as Uint8Array;
    for (let i = 0; i < atlas.length; i++) {
      texels[4 * i + 3] = atlas[i];
    }
    this.#atlas.needsUpdate = true;
    this.#atlasKey = atlasKey;
  }

  dispose(): void {
    this.#materials.forEach((material) => material.dispose());
    this.#atlas?.dispose();
  }
}
