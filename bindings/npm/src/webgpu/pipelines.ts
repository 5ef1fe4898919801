// The render plan's table of pipelines, made on demand.
import { type DepthTest, Shader } from "../generated/enums.js";
import { pipelineGet } from "../generated/functions.js";
import { PROGRAMS, WGSL } from "../generated/shaders.js";
import type { Pipeline } from "../generated/types.js";

/** What a pass draws into. */
export interface Attachments {
  color: GPUTextureFormat;
  depth: GPUTextureFormat | undefined;
  samples: number;
}

export const CANVAS = { color: "rgba16float", depth: "depth32float", samples: 1 } as const satisfies Attachments;

/** As the shaders have them. */
export const BINDINGS = { constants: 0, frame: 1, geometry: 2, firstImage: 3, sampler: 5 };

const COMPARISONS: Record<DepthTest, GPUCompareFunction> = {
  less: "less",
  lessOrEqual: "less-equal",
  greater: "greater",
  greaterOrEqual: "greater-equal",
  always: "always",
};

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

export interface Made extends Pipeline {
  pipeline: GPURenderPipeline;
  layout: GPUBindGroupLayout;
}

export class Pipelines {
  readonly #made = new Map<string, Made>();
  readonly #modules = new Map<string, GPUShaderModule>();

  constructor(private readonly device: GPUDevice) {}

  get(index: number, into: Attachments): Made {
    const key = `${index} ${into.color} ${into.depth} ${into.samples}`;
    const made = this.#made.get(key) ?? this.#make(pipelineGet(index) as Pipeline, into);
    this.#made.set(key, made);
    return made;
  }

  #module(stage: string): GPUShaderModule {
    const module =
      this.#modules.get(stage) ?? this.device.createShaderModule({ label: `helve ${stage}`, code: WGSL[stage] });
    this.#modules.set(stage, module);
    return module;
  }

  #layout({ imageCount, samplesTexture }: Pipeline): GPUBindGroupLayout {
    const { VERTEX, FRAGMENT } = GPUShaderStage;
    const images = Array.from({ length: imageCount }, (_, i): GPUBindGroupLayoutEntry => {
      const sampleType = samplesTexture && i === imageCount - 1 ? "float" : "unfilterable-float";
      return { binding: BINDINGS.firstImage + i, visibility: FRAGMENT, texture: { sampleType } };
    });
    return this.device.createBindGroupLayout({
      entries: [
        { binding: BINDINGS.constants, visibility: VERTEX | FRAGMENT, buffer: { type: "uniform" } },
        { binding: BINDINGS.frame, visibility: VERTEX, buffer: { type: "read-only-storage" } },
        { binding: BINDINGS.geometry, visibility: VERTEX | FRAGMENT, buffer: { type: "read-only-storage" } },
        { binding: BINDINGS.sampler, visibility: FRAGMENT, sampler: {} },
        ...images,
      ],
    });
  }

  #make(wanted: Pipeline, into: Attachments): Made {
    const [vertex, fragment] = PROGRAMS[Shader[wanted.shader]].map((stage) => this.#module(stage));
    const layout = this.#layout(wanted);
    const target: GPUColorTargetState = {
      format: into.color,
      blend: wanted.color === "blend" ? { color: PREMULTIPLIED, alpha: PREMULTIPLIED } : undefined,
      writeMask: wanted.color === "keep" ? 0 : GPUColorWrite.ALL,
    };
    const pipeline = this.device.createRenderPipeline({
      label: `helve ${wanted.shader}`,
      layout: this.device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      vertex: { module: vertex },
      fragment: { module: fragment, targets: [target] },
      depthStencil: into.depth && {
        format: into.depth,
        depthCompare: COMPARISONS[wanted.depthTest],
        depthWriteEnabled: wanted.writesDepth,
      },
      multisample: { count: into.samples },
    });
    return { ...wanted, pipeline, layout };
  }
}
