// Usage: node whole.js DESCRIPTION
// Every function of the core has its place in the package, and a recording from C gives C's values.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as library from "helve";

import { assertNear } from "./near.js";

const { Context, Flattener, History, Planner, ProxyType, Replay, Visualizers } = library;
const VIEW = { viewport: { x: 0, y: 0, width: 8, height: 8 }, view: library.lookAt([0, 0, 5], [0, 0, 0], [0, 1, 0]), projection: library.perspective(1, 1, 1, 9) };

/** One object of each type that has methods. */
function gatherOwners() {
  const context = new Context();
  const owners = { context, flattener: new Flattener(), planner: new Planner(), history: new History(context, { store() {} }), replay: Replay.prototype };
  owners.proxy = new ProxyType({ name: "any" });
  owners.visualizers = new Visualizers(context, { read: () => ({}) }).add("kind", { shape: {}, draw: (visit) => (owners.visit = visit) });
  context.snapToFeatures((_, features) => (owners.features = features));
  context.snapToNeighbours((_, neighbours) => (owners.neighbours = neighbours));
  const show = () => {
    context.gizmo("gizmo", [{ translation: [0, 0, 0], bounds: { min: [-1, -1, -1], max: [1, 1, 1] } }]);
    context.handle("handle", {}, (handle) => (owners.handle = handle));
    owners.visualizers.submit(1, "kind", true);
  };
  for (const input of [{ type: "leave" }, { type: "press", x: 4, y: 4 }, { type: "move", x: 9, y: 4 }]) {
    context.feed(input);
    context.frame(VIEW, show);
  }
  return { ...owners, region: context.makeRegion(0, [[0, 0], [1, 1]]), draw_data: context.getDrawData() };
}

/** The names that do not follow from C's, as an owner and a member. */
const OTHER_NAMES = {
  ...{ begin: "context.frame", end: "context.frame", next_event: "context.frame" },
  ...{ push: "context.scoped", push_id: "context.scoped", pop: "context.scoped" },
  ...{ begin_control: "context.control", end_control: "context.control", get_control: "context.controlId" },
  ...{ begin_handle: "context.handle", end_handle: "context.handle" },
  ...{ store_keys: "context.store", keys_of_state: "context.frame", planner_get_plan: "planner.make" },
  ...{ visit_insert_items: "visit.insert", visit_remove_items: "visit.remove", visit_get_camera: "visit.localCamera" },
  ...{ proxy_cast: "proxy.cast", bounds_mode: "context.gizmo" }, // as the mode "bounds"
};

/** JavaScript has no allocator, and any handle takes a Float32Array. */
const NEEDLESS = /^(get_allocator|(un)?wrap_\w+)$/;

const camel = (name) => name.replace(/_deg$/, "_degrees").replace(/_rad$/, "_radians").replace(/_(.)/g, (_, letter) => letter.toUpperCase());

test("no public function is missing", () => {
  const { headers, declarations } = JSON.parse(readFileSync(process.argv[2], "utf8"));
  const core = headers.filter(({ component }) => component === "core").map(({ name }) => name);
  const functions = declarations.filter(({ kind, header }) => kind === "function" && core.includes(header));
  const owners = gatherOwners();
  const isThere = ({ name: full, parameters }) => {
    const name = full.slice("helve_".length);
    const [type, member] = OTHER_NAMES[name]?.split(".") ?? [parameters[0]?.type.slice("helve_".length)];
    if (name.endsWith("create")) {
      return typeof library[camel(`_${name.replace(/_?create/, "") || "context"}`)] === "function";
    }
    const short = name.replace(`${type}_`, "").replace(/^destroy$/, "dispose");
    const members = member ? [member] : [camel(short), camel(short.replace(/^get_/, ""))];
    return NEEDLESS.test(name) || members.some((each) => each in (owners[type] ?? {})) || typeof library[camel(name)] === "function";
  };
  assert.ok(functions.length > 400);
  assert.deepEqual(functions.filter((each) => !isThere(each)).map(({ name }) => name), []);
  assert.ok(!isThere({ name: "helve_draw_teapot", parameters: [{ type: "helve_context" }] }));
});

test("a recording gives the values of C within 1e-12", () => {
  const [box, range, turn] = [library.trsIdentity(), { value: 0.75 }, library.quatIdentity()];
  const cone = { innerDegrees: 15, outerDegrees: 30, range: 1.5 };
  const helve = new Context();
  const replay = new Replay(helve, readFileSync("recording"));
  for (let view; (view = replay.nextFrame()); ) {
    helve.frame(view, () => {
      helve.gizmoTrs("box", box, { modes: "all" });
      helve.radius("range", [-4, 0, 1], range);
      helve.cone("cone", [3, 2, -2], [0, -1, 0], cone);
      helve.freeRotate("turn", [-1, 3, 0], turn);
    });
  }
  const inC = new Float64Array(Uint8Array.from(readFileSync("values")).buffer);
  assertNear([box, range, cone, turn].flatMap((each) => Object.values(each).flat()), [...inC], 1e-12);
});
