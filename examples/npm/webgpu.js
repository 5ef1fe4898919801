// Handles over a WebGPU frame, with no framework. The scene is only a cleared canvas.
import { Context, TextLayout, connectInput, lookAt, perspective } from "helve";
import { Overlay } from "helve/webgpu";

const [canvas] = document.getElementsByTagName("canvas");
const [output] = document.getElementsByTagName("output");
const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
const surface = canvas.getContext("webgpu");
if (!device || !surface) {
  throw new Error((output.value = "This browser has no WebGPU."));
}
const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
surface.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), usage });

const helve = new Context();
const overlay = new Overlay(device);
const text = new TextLayout();
const ball = { translation: [0, 0, 0] };
const radius = { value: 1.8 };

function show() {
  helve.scoped(() => {
    helve.setLayer("world");
    helve.setColor(0x4a505c);
    helve.drawGrid([0, 0, 0], [1, 0, 0], [0, 0, 1], 3);
  });
  helve.gizmo("gizmo", [ball]);
  helve.radius("radius", ball.translation, radius);
}

const render = () => {
  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const view = {
    viewport: { x: 0, y: 0, width, height },
    displayScale: devicePixelRatio,
    view: lookAt([3, 6, 11], [0, 0, 0], [0, 1, 0]),
    projection: perspective((40 * Math.PI) / 180, width / height, 0.1, 100),
  };
  do {
    helve.frame(view, show);
  } while (helve.needsRedraw);

  const target = surface.getCurrentTexture();
  const encoder = device.createCommandEncoder();
  encoder.beginRenderPass({ colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store", clearValue: [0.13, 0.14, 0.16, 1] }] }).end();
  device.queue.submit([encoder.finish()]);

  const data = helve.getDrawData();
  overlay.draw(data, { target, text: text.layOut(data) });
  output.value = `Ball at x ${ball.translation[0].toFixed(1)}, radius ${radius.value.toFixed(1)}`;
};

connectInput(helve, canvas, { onInput: render });
addEventListener("resize", render);
render();
