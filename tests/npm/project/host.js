// A host with no framework. The camera looks down -Z, a unit is 100 px, and the origin is at 400, 200.
import assert from "node:assert/strict";

import { Context } from "helve";

export const moved = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];

export const VIEW = {
  viewport: { x: 0, y: 0, width: 800, height: 400 },
  view: moved(0, 0, -5),
  projection: [0.25, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -0.1, 0, 0, 0, 0, 1],
};

export class Host {
  events = [];
  history;

  constructor(show, context = new Context()) {
    this.show = show;
    this.context = context;
    this.update();
  }

  update() {
    do {
      for (const event of this.context.frame(VIEW, this.show)) {
        this.events.push(event);
        this.history?.recordEvent(event);
      }
    } while (this.context.needsRedraw);
  }

  feed(input) {
    const used = this.context.feed(input);
    this.update();
    return used;
  }

  point(type, [x, y], more) {
    this.last = [x, y];
    return this.feed({ type, x: 400 + 100 * x, y: 200 - 100 * y, ...more });
  }

  /** Leaves the button down. */
  drag(from, to) {
    assert.ok(this.point("press", from), `nothing is at ${from}`);
    this.point("move", to);
    return this;
  }

  release() {
    this.point("release", this.last);
    return this;
  }

  click(point, more) {
    this.point("press", point, more);
    this.point("release", point, more);
  }
}
