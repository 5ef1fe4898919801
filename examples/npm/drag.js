// A drag with no framework and no browser. The camera looks down -Z, and a unit is 100 px.
import { Context } from "helve";

const view = {
  viewport: { x: 0, y: 0, width: 800, height: 400 },
  view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1],
  projection: [0.25, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -0.1, 0, 0, 0, 0, 1],
};

const helve = new Context();
const box = { id: 7, translation: [0, 0, 0] };

function update() {
  do {
    for (const event of helve.frame(view, () => helve.gizmo(0, [box]))) {
      if (event.type === "finished" && !event.cancelled) {
        console.log(event.handle, event.before.translation, event.after.translation); // for undo
      }
    }
  } while (helve.needsRedraw);
}

update();
helve.feed({ type: "press", x: 470, y: 200 }); // true: the X arrow took it
helve.feed({ type: "move", x: 620, y: 200 });
helve.feed({ type: "release", x: 620, y: 200 });
update(); // translate.x [ 0, 0, 0 ] [ 1.5, 0, 0 ]
