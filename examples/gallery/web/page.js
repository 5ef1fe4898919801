// The gallery's own input and its frames. These listeners get only the events that helve did not use.
import createGallery from "./gallery.js";

const WHEEL_STEP_PX = 100;

const gallery = await createGallery();
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("gallery"));
let changed = true;
/** @type {PointerEvent | null} */
let orbiting = null;

canvas.addEventListener("pointerdown", (event) => {
  orbiting = event;
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("lostpointercapture", () => (orbiting = null));
canvas.addEventListener("pointermove", (event) => {
  if (orbiting?.pointerId === event.pointerId) {
    gallery._web_orbit(event.clientX - orbiting.clientX, event.clientY - orbiting.clientY);
    orbiting = event;
    changed = true;
  }
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("wheel", (event) => {
  gallery._gallery_zoom(-event.deltaY / WHEEL_STEP_PX);
  event.preventDefault();
  changed = true;
});
canvas.addEventListener("keydown", (event) => {
  if (event.key === "PageDown" || event.key === "PageUp") {
    gallery._web_turn_page(event.key === "PageDown" ? 1 : -1);
  } else if (/^[a-z]$/i.test(event.key)) {
    gallery._gallery_key(event.key.charCodeAt(0), event.ctrlKey || event.metaKey);
  }
  changed = true;
});

function drawFrame() {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width !== canvas.width || height !== canvas.height) {
    Object.assign(canvas, { width, height });
    changed = true;
  }
  const address = `#${gallery.ccall("web_frame", "string", ["boolean"], [changed])}`;
  if (address !== location.hash) {
    history.replaceState(null, "", address);
  }
  changed = false;
  requestAnimationFrame(drawFrame);
}

if (gallery.ccall("web_start", "boolean", ["string"], [location.hash.slice(1)])) {
  addEventListener("hashchange", () => location.reload());
  canvas.focus();
  requestAnimationFrame(drawFrame);
} else {
  document.body.textContent = "The gallery needs a browser with WebGL 2.";
}
