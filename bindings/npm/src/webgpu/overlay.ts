// Translates the render plan into WebGPU's calls.
import { HelveError } from "../core/session.js";
import type { DrawData } from "../drawing.js";
import { PlanBufferName, PlanImage } from "../generated/enums.js";
import type { DrawStats, Output, Plan, PlanBuffer, PlanDraw, PlanPass, PlanSize } from "../generated/types.js";
import { Planner } from "../planner.js";
import { type Attachments, BINDINGS, CANVAS, Pipelines } from "./pipelines.js";

export interface DrawOptions extends Output {
  /** The scene's finished picture. With COPY_SRC usage, edges blend in linear light. */
  target: GPUTexture;
  /** One of the target's view formats. Default its own. */
  format?: GPUTextureFormat;
  /**
   * The scene's depth, which hides world shapes and is never written. It has the target's size, and
   * TEXTURE_BINDING usage and one sample; or, in the direct mode, it can be attached beside the target.
   */
  depth?: GPUTexture;
  /** Of both, if they are arrays. */
  layer?: number;
}

const CONSTANTS_SIZE = 256;

function check(holds: unknown, sentence: string): void {
  if (!holds) {
    throw new HelveError("invalidArgument", sentence);
  }
}

function checkFormat(device: GPUDevice, format: GPUTextureFormat): void {
  const blends =
    format === "rgba32float"
      ? device.features.has("float32-blendable")
      : /^((rgba|bgra)8unorm(-srgb)?|rgb10a2unorm|rgba16float|rg11b10ufloat)$/.test(format);
  if (!blends) {
    throw new HelveError("unsupported", `The target's format, ${format}, is not an RGB one that this device blends.`);
  }
}

function checkTextures({ target, depth, direct, layer = 0 }: DrawOptions): void {
  const { RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
  check(target?.usage & RENDER_ATTACHMENT, "The target must be a GPUTexture with RENDER_ATTACHMENT usage.");
  check(
    [target, depth ?? target].every((each) => layer < each.depthOrArrayLayers),
    "The target or the depth has no such layer.",
  );
  if (depth) {
    check(
      depth.format.startsWith("depth") && depth.width === target.width && depth.height === target.height,
      "The depth must be a depth texture of the target's size.",
    );
    check(
      direct || (depth.usage & TEXTURE_BINDING && depth.sampleCount === 1),
      "The depth needs TEXTURE_BINDING usage and one sample; or set `direct`.",
    );
    check(
      !direct || (depth.usage & RENDER_ATTACHMENT && depth.sampleCount === target.sampleCount),
      "In the direct mode, the depth must be one that can be attached beside the target.",
    );
  }
}

/** Draws helve's shapes over a finished frame. One overlay serves any number of views. After a lost device, make another. */
export class Overlay {
  /** What sprites and textured triangles name by number. Each gives linear colours with straight alpha. The default sampler is linear, and clamps. */
  readonly textures = new Map<number | bigint, { view: GPUTextureView; sampler?: GPUSampler }>();

  readonly #planner: Planner;
  readonly #pipelines: Pipelines;
  readonly #sampler: GPUSampler;
  /** By PlanBufferName, and then that of the constants. */
  readonly #buffers: (GPUBuffer | undefined)[] = [];
  /** By PlanImage. */
  readonly #images: (GPUTexture | undefined)[] = [];

  constructor(readonly device: GPUDevice) {
    const { maxTextureDimension2D, maxStorageBufferBindingSize, maxBufferSize } = device.limits;
    this.#planner = new Planner({
      largestImagePx: maxTextureDimension2D,
      largestBufferBytes: Math.min(maxStorageBufferBindingSize, maxBufferSize),
    });
    this.#pipelines = new Pipelines(device);
    this.#sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });
  }

  /** Submits its own commands, so call it after you have submitted the scene's. If it throws, the target is unchanged. */
  draw(data: DrawData | null, options: DrawOptions): DrawStats {
    checkTextures(options);
    const { target, depth, format = target.format, layer = 0, ...output } = options;
    checkFormat(this.device, format);
    const described = {
      width: target.width,
      height: target.height,
      isSrgb: format.endsWith("srgb"),
      isFloat: format.endsWith("float"),
      noCopy: !(target.usage & GPUTextureUsage.COPY_SRC) || target.sampleCount > 1,
      hasDepth: !!depth,
      bottomRowFirst: data?.flipY,
    };
    const plan = this.#planner.make(data, described, output);
    if (plan.passes.length > 0) {
      try {
        this.#run(plan, { target, depth, format, layer });
      } catch (exception) {
        this.#planner.reset();
        throw exception;
      }
    }
    return plan.stats;
  }

  dispose(): void {
    this.#planner.dispose();
    [...this.#buffers.splice(0), ...this.#images.splice(0)].forEach((resource) => resource?.destroy());
  }

  /** The queue keeps writes and commands in order, so a buffer that is large enough serves as a new one. */
  #buffer(index: number, size: number, usage: number): GPUBuffer {
    let buffer = this.#buffers[index];
    if (!buffer || buffer.size < size) {
      buffer?.destroy();
      buffer = this.#buffers[index] = this.device.createBuffer({
        label: "helve",
        size: Math.max(size, 16),
        usage: usage | GPUBufferUsage.COPY_DST,
      });
    }
    return buffer;
  }

  #upload({ size, uploads }: PlanBuffer, index: number): GPUBuffer {
    const buffer = this.#buffer(index, size, GPUBufferUsage.STORAGE);
    uploads.forEach(({ offset, bytes }) =>
      this.device.queue.writeBuffer(buffer, offset, bytes as Uint8Array<ArrayBuffer>),
    );
    return buffer;
  }

  #image({ width, height }: PlanSize, index: number, targetFormat: GPUTextureFormat): GPUTextureView | undefined {
    if (width === 0) {
      return undefined;
    }
    const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_DST } = GPUTextureUsage;
    const format =
      index === PlanImage.copy ? targetFormat : index === PlanImage.canvasDepth ? CANVAS.depth : CANVAS.color;
    let image = this.#images[index];
    if (image?.width !== width || image.height !== height || image.format !== format) {
      image?.destroy();
      const usage = TEXTURE_BINDING | (index === PlanImage.copy ? COPY_DST : RENDER_ATTACHMENT);
      image = this.#images[index] = this.device.createTexture({ label: "helve", size: [width, height], format, usage });
    }
    return image.createView();
  }

  #run(
    plan: Plan,
    {
      target,
      depth,
      format,
      layer,
    }: Required<Pick<DrawOptions, "target" | "format" | "layer">> & Pick<DrawOptions, "depth">,
  ): void {
    const { device } = this;
    const buffers = plan.buffers.map((buffer, index) => this.#upload(buffer, index));
    const constants = this.#buffer(buffers.length, CONSTANTS_SIZE * plan.draws.length, GPUBufferUsage.UNIFORM);
    device.queue.writeBuffer(constants, 0, new Uint32Array(plan.constants.flatMap(({ words }) => words)));
    const oneLayer = { dimension: "2d", baseArrayLayer: layer, arrayLayerCount: 1, mipLevelCount: 1 } as const;
    const views = plan.images.map((size, index) => this.#image(size, index, format));
    views[PlanImage.target] = target.createView({ ...oneLayer, format });
    views[PlanImage.sceneDepth] = depth?.createView({ ...oneLayer, aspect: "depth-only" });
    const viewOf = (image: PlanImage, texture: PlanDraw["texture"] = 0) => {
      const view = image === "texture" ? this.textures.get(texture)?.view : views[PlanImage[image]];
      check(view, `The texture ${texture} is not among the overlay's textures.`);
      return view as GPUTextureView;
    };

    const encoder = device.createCommandEncoder({ label: "helve" });
    if (views[PlanImage.copy]) {
      const { x, y, width, height } = plan.area;
      encoder.copyTextureToTexture(
        { texture: target, origin: [x, y, layer] },
        { texture: this.#images[PlanImage.copy] as GPUTexture },
        [width, height],
      );
    }
    const depthOf = ({ color, depthLoad }: PlanPass): GPURenderPassDepthStencilAttachment | undefined => {
      if (color === "canvas") {
        return {
          view: viewOf("canvasDepth"),
          depthLoadOp: depthLoad === "clear" ? "clear" : "load",
          depthClearValue: 1,
          depthStoreOp: "store",
        };
      }
      return depthLoad === "none"
        ? undefined
        : depth && { view: depth.createView(oneLayer), depthReadOnly: true, stencilReadOnly: true };
    };
    for (const planned of plan.passes) {
      const depthStencilAttachment = depthOf(planned);
      const into: Attachments =
        planned.color === "canvas"
          ? CANVAS
          : { color: format, depth: depthStencilAttachment && depth?.format, samples: target.sampleCount };
      const loadOp = planned.colorLoad === "clear" ? "clear" : "load";
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: viewOf(planned.color), loadOp, storeOp: "store" }],
        depthStencilAttachment,
      });
      const { x, y, width, height } = planned.viewport;
      pass.setViewport(x, y, width, height, 0, 1);
      pass.setScissorRect(x, y, width, height);
      for (let i = planned.firstDraw; i < planned.firstDraw + planned.drawCount; i++) {
        const draw = plan.draws[i];
        const { pipeline, layout, imageCount } = this.#pipelines.get(draw.pipeline, into);
        const entries: GPUBindGroupEntry[] = [
          {
            binding: BINDINGS.constants,
            resource: { buffer: constants, offset: CONSTANTS_SIZE * i, size: CONSTANTS_SIZE },
          },
          { binding: BINDINGS.frame, resource: { buffer: buffers[PlanBufferName.frame] } },
          { binding: BINDINGS.geometry, resource: { buffer: buffers[PlanBufferName[draw.geometry]] } },
          { binding: BINDINGS.sampler, resource: this.textures.get(draw.texture)?.sampler ?? this.#sampler },
          ...draw.images
            .slice(0, imageCount)
            .map((image, k) => ({ binding: BINDINGS.firstImage + k, resource: viewOf(image, draw.texture) })),
        ];
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
        pass.draw(draw.vertexCount, draw.instanceCount);
      }
      pass.end();
    }
    device.queue.submit([encoder.finish()]);
  }
}
