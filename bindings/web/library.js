// The browser's half of the web adapter, as an Emscripten JavaScript library. bridge.h declares it.
// `web` is the address of a helve_web.

addToLibrary({
  $helveAdapters: {},

  $helveFeedModifiers__deps: ["hv_web_modifiers"],
  /** @type {typeof helveFeedModifiers} */
  $helveFeedModifiers: (web, event) => {
    _hv_web_modifiers(web, event.ctrlKey || event.metaKey, event.shiftKey, event.altKey);
  },

  // Listening on the window, on the way down, comes before the host's listeners anywhere else.
  $helveListen__deps: ["$helveAdapters"],
  /** @type {typeof helveListen} */
  $helveListen: (web, type, listener) => {
    const { canvas, listeners } = helveAdapters[web];
    /** @type {(event: WindowEventMap[typeof type]) => void} */
    const onEvent = (event) => {
      if (event.target !== canvas || !listener(event)) {
        return;
      }
      event.stopImmediatePropagation();
      // A cancelled pointerdown would end the mouse events of a drag that helve later lets go of.
      if (!passive && type !== "pointerdown" && event.cancelable) {
        event.preventDefault();
      }
    };
    // Other listeners for these two would slow the scrolling of the whole page.
    const passive = type === "touchstart" || type === "touchmove";
    addEventListener(type, onEvent, { capture: true, passive, signal: listeners.signal });
  },

  // The browser follows pointer events with mouse, touch and click events that tell of the same
  // input. Each gets the answer that helve gave to its pointer event.
  $helveListenToEchoes__deps: ["$helveAdapters", "$helveListen", "hv_web_has_capture", "hv_web_hovers"],
  /** @type {typeof helveListenToEchoes} */
  $helveListenToEchoes: (web) => {
    const { answers } = helveAdapters[web];
    for (const type of /** @type {const} */ (["mousedown", "mousemove", "mouseup", "auxclick"])) {
      helveListen(web, type, () => answers.latest);
    }
    let clicks = [false, false];
    // A click that no pointer made has no count.
    helveListen(web, "click", ({ detail }) => detail > 0 && (clicks = [clicks[1], answers.latest])[1]);
    helveListen(web, "dblclick", () => clicks.includes(true));
    helveListen(web, "contextmenu", (event) => {
      // The browser's menu would take the release that makes a handle's context click.
      if (_hv_web_hovers(web)) {
        event.preventDefault();
      }
      return answers.latest || !!_hv_web_has_capture(web);
    });

    // One touch event can tell of several fingers. The host must see its own begin and end.
    for (const [type, cause] of /** @type {const} */ ([
      ["touchstart", "pointerdown"],
      ["touchmove", "pointermove"],
      ["touchend", "pointerup"],
      ["touchcancel", "pointercancel"],
    ])) {
      helveListen(web, type, () => {
        const told = [...answers.fingers].filter(([, finger]) => finger.type === cause);
        told.forEach(([id]) => answers.fingers.delete(id));
        const used = told.filter(([, finger]) => finger.used).length;
        return used > 0 && (used === told.length || type === "touchmove");
      });
    }
  },

  $helveListenToPointers__deps: ["$helveAdapters", "$helveFeedModifiers", "$helveListen", "hv_web_pointer"],
  /** @type {typeof helveListenToPointers} */
  $helveListenToPointers: (web) => {
    const [MOVE, PRESS, RELEASE, LEAVE, POINTER_LOST, FOCUS_LOST] = [0, 1, 2, 4, 5, 6];
    const KINDS = ["mouse", "touch", "pen"];
    const BUTTONS = [1, 4, 2]; // by PointerEvent.button; helve's bits are those of `buttons`
    // Pointer events do not count clicks. These are the common desktop defaults.
    const [DOUBLE_CLICK_MS, DOUBLE_CLICK_SLACK_PX] = [400, 5];

    const { canvas, answers } = helveAdapters[web];
    let click = { time: 0, x: 0, y: 0, button: 0, count: 0 };

    /** @type {(event: PointerEvent, type: number, button: number) => boolean} */
    const feed = (event, type, button) => {
      const kind = Math.max(KINDS.indexOf(event.pointerType), 0);
      const rect = canvas.getBoundingClientRect();
      const x = event.clientX - rect.left - canvas.clientLeft;
      const y = event.clientY - rect.top - canvas.clientTop;
      if (type === PRESS) {
        const repeats =
          button === click.button &&
          event.timeStamp - click.time <= DOUBLE_CLICK_MS &&
          Math.hypot(x - click.x, y - click.y) <= DOUBLE_CLICK_SLACK_PX;
        click = { time: event.timeStamp, x, y, button, count: repeats ? click.count + 1 : 1 };
      }
      return !!_hv_web_pointer(web, type, kind, event.pointerId, x, y, button, click.count);
    };

    /** @type {(event: PointerEvent, used: boolean) => boolean} */
    const answer = ({ type, pointerType, pointerId }, used) => {
      if (pointerType === "touch") {
        answers.fingers.set(pointerId, { type, used });
      }
      return (answers.latest = used);
    };

    // A second button that changes while one is down comes as a move.
    /** @type {(event: PointerEvent) => boolean} */
    const onChange = (event) => {
      const button = BUTTONS[event.button] ?? 0;
      const type = !button ? MOVE : event.buttons & button ? PRESS : RELEASE;
      helveFeedModifiers(web, event);
      const used = feed(event, type, button);
      if (used && type === PRESS) {
        canvas.setPointerCapture(event.pointerId);
        canvas.focus({ preventScroll: true });
      }
      return answer(event, used);
    };
    helveListen(web, "pointerdown", onChange);
    helveListen(web, "pointermove", onChange);
    helveListen(web, "pointerup", onChange);
    helveListen(web, "pointercancel", (event) => answer(event, feed(event, POINTER_LOST, 0)));
    helveListen(web, "pointerleave", (event) => void feed(event, LEAVE, 0));
    helveListen(web, "lostpointercapture", (event) => void (event.buttons && feed(event, POINTER_LOST, 0)));
    helveListen(web, "blur", () => void _hv_web_pointer(web, FOCUS_LOST, 0, 0, 0, 0, 0, 0));
  },

  $helveListenToKeys__deps: ["$helveAdapters", "$helveFeedModifiers", "$helveListen", "hv_web_key"],
  /** @type {typeof helveListenToKeys} */
  $helveListenToKeys: (web) => {
    // In the order of helve_command.
    const COMMANDS = ["Escape", "Enter", "Backspace", "Tab", "Shift+Tab"].concat(
      ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
    );
    const MODIFIERS = ["Control", "Meta", "Shift", "Alt", "AltGraph"];

    helveListen(web, "keydown", (event) => {
      helveAdapters[web].answers.latest = false; // a key can open a context menu too
      helveFeedModifiers(web, event);
      const name = event.key === "Tab" && event.shiftKey ? "Shift+Tab" : event.key;
      const character = [...name].length === 1 ? (name.codePointAt(0) ?? 0) : 0;
      return !MODIFIERS.includes(name) && !!_hv_web_key(web, COMMANDS.indexOf(name), character);
    });
    helveListen(web, "keyup", (event) => void helveFeedModifiers(web, event));
  },

  hv_js_attach__deps: [
    "$helveAdapters",
    "$helveListenToPointers",
    "$helveListenToEchoes",
    "$helveListenToKeys",
    "$UTF8ToString",
  ],
  /** @type {(web: number, selector: number) => boolean} */
  hv_js_attach: (web, selector) => {
    let canvas;
    try {
      canvas = document.querySelector(UTF8ToString(selector));
    } catch {
      return false;
    }
    if (!(canvas instanceof HTMLCanvasElement)) {
      return false;
    }
    // Else it would get no keys, and the browser would take a finger's drag for scrolling.
    canvas.tabIndex = Math.max(canvas.tabIndex, 0);
    canvas.style.touchAction = "none";
    helveAdapters[web] = {
      canvas,
      listeners: new AbortController(),
      answers: { latest: false, fingers: new Map() },
      pen: null,
      boxes: new Map(),
      row: { x: 0, y: 0, height: 1 },
    };
    helveListenToPointers(web);
    helveListenToEchoes(web);
    helveListenToKeys(web);
    return true;
  },

  /** @type {(web: number) => void} */
  hv_js_detach: (web) => {
    helveAdapters[web].listeners.abort();
    delete helveAdapters[web];
  },

  /** @type {(web: number, name: number) => void} */
  hv_js_set_cursor: (web, name) => {
    helveAdapters[web].canvas.style.cursor = UTF8ToString(name);
  },

  /** @type {(web: number, sizes: number) => void} */
  hv_js_measure: (web, sizes) => {
    const { canvas } = helveAdapters[web];
    HEAPF64.set([canvas.width, canvas.height, canvas.clientWidth], sizes / 8);
  },

  /** @type {(web: number) => void} */
  hv_js_forget_texts: (web) => {
    helveAdapters[web].boxes.clear();
    helveAdapters[web].row = { x: 0, y: 1, height: 0 };
  },

  /** @type {(...values: number[]) => number} */
  hv_js_place_text: (web, utf8, size, alignment, atlas, atlasWidth, atlasHeight, box) => {
    const [IS_FULL, WAS_THERE, ADDED] = [0, 1, 2];
    const adapter = helveAdapters[web];
    const text = UTF8ToString(utf8);
    const key = `${size} ${alignment} ${text}`;
    const known = adapter.boxes.get(key);
    if (known) {
      HEAP32.set(known, box / 4);
      return WAS_THERE;
    }
    const pen = (adapter.pen ??= new OffscreenCanvas(atlasWidth, atlasHeight).getContext("2d", {
      willReadFrequently: true,
    }));
    if (!pen) {
      return IS_FULL;
    }
    pen.font = `${size}px sans-serif`;
    const lines = text.split("\n").map((line) => ({ line, metrics: pen.measureText(line) }));
    const ascent = Math.ceil(lines[0].metrics.fontBoundingBoxAscent);
    const lineHeight = ascent + Math.ceil(lines[0].metrics.fontBoundingBoxDescent);
    const width = Math.ceil(Math.max(1, ...lines.map(({ metrics }) => metrics.width)));
    const height = Math.max(1, lineHeight * lines.length);

    let { row } = adapter;
    if (row.x + width > atlasWidth) {
      row = { x: 0, y: row.y + row.height, height: 0 };
    }
    if (width > atlasWidth || row.y + height > atlasHeight) {
      return IS_FULL;
    }
    pen.clearRect(0, 0, width, height);
    lines.forEach(({ line, metrics }, i) => {
      pen.fillText(line, (width - metrics.width) * alignment, ascent + i * lineHeight);
    });
    const { data } = pen.getImageData(0, 0, width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        HEAPU8[atlas + (row.y + y) * atlasWidth + row.x + x] = data[4 * (y * width + x) + 3];
      }
    }
    const placed = [row.x, row.y, width, height];
    adapter.boxes.set(key, placed);
    adapter.row = { x: row.x + width, y: row.y, height: Math.max(row.height, height) };
    HEAP32.set(placed, box / 4);
    return ADDED;
  },
});
