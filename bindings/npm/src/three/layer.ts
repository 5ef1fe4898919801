// It imports only types from the rest of the package, so a page that wants TransformControls alone does not load the library.
import { type Camera, Object3D, type Object3DEventMap, type Scene, type Texture, type Vector4 } from "three";

import type { Context } from "../context.js";
import type { Surface } from "../dom/element.js";
import { type InputOptions, connectInput } from "../dom/input.js";
import { TextLayout } from "../dom/text.js";
import type { History } from "../history.js";
import type { EditEvent } from "../values.js";
import type { Visualizers } from "../visualizers/visualizers.js";
import { type SizedView, projectionOf, viewOf } from "./convert.js";
import { Materials } from "./materials.js";
import { Picture } from "./picture.js";

/** A camera in whose picture handles can be grabbed. */
export interface LayerView {
  camera: Camera;
  /** The part of the element that it fills, in CSS pixels from the lower left corner, as for `renderer.setViewport`. */
  viewport?: Vector4 | null;
}

export interface LayerEventMap extends Object3DEventMap {
  /** Something that is drawn changed. */
  change: object;
  /** A value was edited, or a handle was clicked. */
  edit: { edit: EditEvent<unknown> };
  "dragging-changed": { value: boolean };
}

/** One input needs a frame for each step that it makes, and another if that changed the hover. */
const MAX_FRAMES_TO_SETTLE = 8;

/** The pictures of cameras that have not rendered for this many renders are freed. */
const MAX_IDLE_RENDERS = 600;

/** Puts handles, visualizers and gizmos into a scene. Add it to the scene, and call them in `show`. */
export class Layer extends Object3D<LayerEventMap> {
  /** For split screen, give each camera with its viewport. Any other camera sees the shapes of the first. */
  views: LayerView[];
  /** If set, it records every edit. */
  history: History | undefined;
  /** What sprites and textured triangles name by number. */
  readonly textures = new Map<number | bigint, Texture>();
  /** Whether a drag is under way. */
  dragging = false;
  domElement: Surface | null = null;

  readonly #text = new TextLayout();
  readonly #materials = new Materials(this.textures);
  readonly #pictures = new Map<Camera, { picture: Picture; used: number }>();
  /** A renderer tells a level of detail of each camera, before it gathers that object's children. */
  readonly #hook = Object.assign(new Object3D(), {
    isLOD: true,
    autoUpdate: true,
    update: (camera: Camera) => this.#prepare(camera),
  });
  readonly #edits: EditEvent<unknown>[] = [];
  readonly #input: InputOptions = { onInput: () => this.update() };
  #disconnect: (() => void) | undefined;
  #viewCount = 0;
  #renders = 0;
  #isInFrame = false;
  #timer: number | undefined;
  #lastFailure: string | undefined;

  /** `show` runs for each view, before it is rendered and after input. The context is this layer's alone. */
  constructor(
    readonly helve: Context,
    camera: Camera,
    domElement: Surface | null,
    public show: (helve: Context, view: LayerView) => void,
  ) {
    super();
    if (typeof helve?.frame !== "function" || !camera?.isCamera || typeof show !== "function") {
      throw new TypeError("helve: a Layer takes a Context, a camera, an element and a function.");
    }
    this.views = [{ camera }];
    this.#hook.layers = this.layers;
    this.add(this.#hook);
    if (domElement) {
      this.connect(domElement);
    }
  }

  /** That of the first view. */
  get camera(): Camera {
    return this.views[0].camera;
  }

  set camera(camera: Camera) {
    this.views[0] = { ...this.views[0], camera };
  }

  /** If set, they get keys such as Delete. */
  get visualizers(): Visualizers | undefined {
    return this.#input.visualizers;
  }

  set visualizers(visualizers: Visualizers | undefined) {
    this.#input.visualizers = visualizers;
  }

  connect(element: Surface): void {
    this.disconnect();
    this.domElement = element;
    this.#disconnect = connectInput(this.helve, element, this.#input);
  }

  /** Stops listening, and cancels a drag. */
  disconnect(): void {
    const disconnect = this.#disconnect;
    this.#disconnect = undefined;
    disconnect?.();
    if (disconnect && this.dragging) {
      this.helve.feed({ type: "focusLost" });
      this.update();
    }
  }

  /** Disconnects, and frees what the renderer holds. The context stays yours to dispose, afterwards. */
  override dispose(): void {
    this.disconnect();
    globalThis.cancelAnimationFrame?.(this.#timer ?? 0);
    this.#timer = undefined;
    this.removeFromParent();
    this.#pictures.forEach(({ picture }) => picture.dispose());
    this.#pictures.clear();
    this.#materials.dispose();
  }

  /** A copy of the scene gets an empty object in its place. */
  override clone(): this {
    return new Object3D() as this;
  }

  /** Handles the input that waits, and dispatches the events. Call it after you feed the context yourself. */
  update(): void {
    if (this.#isInFrame) {
      return;
    }
    try {
      for (let frames = 0; frames === 0 || (this.helve.needsRedraw && frames < MAX_FRAMES_TO_SETTLE); frames++) {
        for (; this.#viewCount > this.views.length; this.#viewCount--) {
          this.#take(this.helve.removeView(this.#viewCount - 1));
        }
        this.views.forEach((_, index) => this.#runFrame(index));
      }
    } finally {
      this.#edits.splice(0).forEach((edit) => this.dispatchEvent({ type: "edit", edit }));
      if (this.dragging !== this.helve.isDragging) {
        this.dragging = !this.dragging;
        this.dispatchEvent({ type: "dragging-changed", value: this.dragging });
      }
      this.dispatchEvent({ type: "change" });
    }
  }

  #take(edits: EditEvent<unknown>[]): void {
    for (const edit of edits) {
      this.history?.recordEvent(edit);
      this.#edits.push(edit);
    }
  }

  #runFrame(id: number): SizedView | null {
    const { helve } = this;
    const given = this.views[id];
    const view = viewOf(given.camera, this.domElement, given.viewport);
    let isShown = true;
    this.traverseAncestors(({ visible }) => (isShown &&= visible));
    const show = () => {
      if (isShown && this.visible) {
        helve.scoped(() => this.show(helve, given));
        helve.drawMenu();
      }
    };
    this.#viewCount = Math.max(this.#viewCount, id + 1);
    this.#isInFrame = true;
    try {
      this.#take(view ? helve.frame({ ...view, id }, show) : helve.removeView(id));
    } finally {
      this.#isInFrame = false;
    }
    return view;
  }

  /** Runs inside the renderer, which must be left neither by an exception nor for a listener that renders. */
  #prepare(camera: Camera): void {
    let isOverridden = false;
    this.traverseAncestors((ancestor) => (isOverridden ||= !!(ancestor as Scene).overrideMaterial));
    this.#renders++;
    this.#pictures.forEach(({ picture, used }, key) => {
      picture.visible = false;
      if (this.#renders - used > MAX_IDLE_RENDERS) {
        picture.dispose();
        this.#pictures.delete(key);
      }
    });
    // A pass that draws normals or depths must see the scene, and not these flat shapes.
    if (isOverridden || this.#isInFrame || this.views.length === 0) {
      return;
    }
    try {
      this.#draw(camera);
    } catch (exception) {
      if (this.#lastFailure !== String(exception)) {
        this.#lastFailure = String(exception);
        queueMicrotask(() => {
          throw exception;
        });
      }
      return;
    }
    this.#lastFailure = undefined;
    if (this.#edits.length > 0 || this.helve.needsRedraw) {
      this.#timer ??= globalThis.requestAnimationFrame?.(() => {
        this.#timer = undefined;
        this.update();
      });
    }
  }

  #draw(camera: Camera): void {
    const own = this.views.findIndex((view) => view.camera === camera);
    const view = this.#runFrame(Math.max(own, 0));
    const data = this.helve.getDrawData(Math.max(own, 0));
    if (!view || !data) {
      return;
    }
    const picture = this.#pictures.get(camera)?.picture ?? new Picture(this.#materials);
    this.#pictures.set(camera, { picture, used: this.#renders });
    picture.layers = this.layers;
    if (!picture.parent) {
      this.#hook.add(picture);
    }
    let [seen, { viewport }] = [data, view];
    if (own < 0) {
      const { elements } = camera.projectionMatrix;
      viewport = { x: 0, y: 0, width: viewport.height * Math.abs(elements[5] / elements[0]), height: viewport.height };
      seen = data.forEye(camera.matrixWorldInverse, projectionOf(camera), viewport);
    }
    const text = this.#text.layOut(seen);
    this.#materials.setAtlas(text ?? {});
    picture.show(this.helve.flatten(seen, text ?? "strokes"), camera, viewport, own >= 0);
  }
}
