// The page's half of device.c. It fails on any error that WebGPU reports.
import { codecOf } from "./node_modules/helve/dist/core/codecs.js";
import * as memory from "./node_modules/helve/dist/core/memory.js";
import { DrawData } from "./node_modules/helve/dist/drawing.js";
import { HelveError, Result, version } from "./node_modules/helve/dist/index.js";
import { moreImports } from "./node_modules/helve/dist/load.js";
import { Overlay } from "./node_modules/helve/dist/webgpu.js";

const FORMATS = ["rgba8unorm", "rgba8unorm-srgb", "rgb10a2unorm", "rgba16float"];
const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
const device = await (await navigator.gpu.requestAdapter()).requestDevice();
let overlay;
let printed = "";

/** No copy can fill a texture of 32-bit depths, so a shader does. */
const depthWriter = (() => {
  const module = device.createShaderModule({
    code: `@group(0) @binding(0) var depths: texture_2d<f32>;
      @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1); }
      @fragment fn write(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 { return textureLoad(depths, vec2u(at.xy), 0).r; }`,
  });
  const depthStencil = { format: "depth32float", depthCompare: "always", depthWriteEnabled: true };
  return device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment: { module, targets: [] }, depthStencil });
})();

function upload(size, format, at, pixelSize) {
  const texture = device.createTexture({ size, format, usage: COPY_DST | COPY_SRC | RENDER_ATTACHMENT | TEXTURE_BINDING });
  device.queue.writeTexture({ texture }, memory.bytes, { offset: at, bytesPerRow: size[0] * pixelSize, rowsPerImage: size[1] }, size);
  return texture;
}

function uploadDepth(size, at) {
  const source = upload(size, "r32float", at, 4);
  const texture = device.createTexture({ size, format: "depth32float", usage: COPY_SRC | RENDER_ATTACHMENT | TEXTURE_BINDING });
  const encoder = device.createCommandEncoder();
  for (let layer = 0; layer < size[2]; layer++) {
    const [resource, view] = [source, texture].map((each) => each.createView({ dimension: "2d", baseArrayLayer: layer }));
    const pass = encoder.beginRenderPass({ colorAttachments: [], depthStencilAttachment: { view, depthLoadOp: "load", depthStoreOp: "store" } });
    pass.setPipeline(depthWriter);
    pass.setBindGroup(0, device.createBindGroup({ layout: depthWriter.getBindGroupLayout(0), entries: [{ binding: 0, resource }] }));
    pass.draw(3);
    pass.end();
  }
  device.queue.submit([encoder.finish()]);
  return texture;
}

async function download(texture, at, pixelSize) {
  const { width, height, depthOrArrayLayers } = texture;
  const [rowSize, rows] = [width * pixelSize, height * depthOrArrayLayers];
  const bytesPerRow = Math.ceil(rowSize / 256) * 256;
  const buffer = device.createBuffer({ size: bytesPerRow * rows, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow, rowsPerImage: height }, [width, height, depthOrArrayLayers]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const mapped = buffer.getMappedRange();
  for (let row = 0; row < rows; row++) {
    memory.bytes.set(new Uint8Array(mapped, row * bytesPerRow, rowSize), at + row * rowSize);
  }
  buffer.destroy();
  texture.destroy();
}

async function draw(numbers, pixels, depths, data, output, stats, message, capacity) {
  const [width, height, format, layers, layer, hasDepth, cannotBeCopied] = new Int32Array(memory.bytes.buffer, numbers, 7);
  const [size, pixelSize] = [[width, height, layers], FORMATS[format] === "rgba16float" ? 8 : 4];
  device.pushErrorScope("validation");
  const target = upload(size, FORMATS[format], pixels, pixelSize);
  const depth = hasDepth ? uploadDepth(size, depths) : undefined;
  // The read-back needs the usage, so it is only hidden from the overlay.
  Object.defineProperty(target, "usage", { value: cannotBeCopied ? RENDER_ATTACHMENT : target.usage });
  let result = Result.ok;
  try {
    const drawData = data ? new DrawData({ type: "helve_draw_data", at: data, lease: { holds: true } }) : null;
    const drawn = overlay.draw(drawData, { ...(output && codecOf("helve_output").read(output)), target, depth, layer });
    codecOf("helve_draw_stats").write(stats, drawn, "stats");
  } catch (error) {
    // An encoding that does not exist is refused before it reaches the planner.
    if (!(error instanceof HelveError) && !/encoding must be one of/.test(error.message)) {
      throw error;
    }
    result = Result[error.code ?? "unsupported"];
    memory.writeText(message, capacity, error.message.replace("output.targetViewport", "helve_output.target_viewport"));
  }
  const downloads = [download(target, pixels, pixelSize), depth && download(depth, depths, 4)];
  const [error] = await Promise.all([device.popErrorScope(), ...downloads]);
  if (error) {
    throw new Error(error.message);
  }
  return result;
}

moreImports.page = {
  draw: new WebAssembly.Suspending(draw),
  recreate() {
    overlay?.dispose();
    overlay = new Overlay(device);
  },
  makeTexture(rgba) {
    overlay.textures.set(1, { view: upload([2, 2, 1], "rgba8unorm-srgb", rgba, 4).createView(), sampler: device.createSampler() });
    return 1;
  },
};
moreImports.wasi_snapshot_preview1 = {
  fd_write(_, pieces, count, written) {
    const sizes = Array.from({ length: count }, (_, i) => memory.readPointer(pieces + 8 * i + 4));
    printed += sizes.map((size, i) => memory.readText(memory.readPointer(pieces + 8 * i), size)).join("");
    memory.writePointer(written, sizes.reduce((sum, size) => sum + size, 0));
    return 0;
  },
};

/** The code of the error that drawing into each format gives. The device has no optional feature. */
export function refusals(formats) {
  return formats.map((format) => {
    try {
      new Overlay(device).draw(null, { target: device.createTexture({ size: [8, 8], format, usage: RENDER_ATTACHMENT }) });
      return "none";
    } catch (error) {
      return error.code;
    }
  });
}

/** Runs the cases of one C file, and returns their names. */
export async function run(name) {
  version();
  printed = "";
  try {
    await WebAssembly.promising(memory.wasm[`run_${name}`])(0, 0);
  } catch (error) {
    throw new Error(`${printed}\n${error.message}`, { cause: error });
  }
  return printed;
}
