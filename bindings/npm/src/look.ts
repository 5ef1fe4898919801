// A context's style and settings, as objects whose properties are the module's own memory.
import { within } from "./core/call.js";
import { userOf } from "./core/callbacks.js";
import { pointerOf, readField, structCodec } from "./core/codecs.js";
import { bytes, scratch, wasm, writePointer } from "./core/memory.js";
import { type Native, addressOf, sessionOf } from "./core/native.js";
import { refuse } from "./core/scalars.js";
import { type Struct, entryOf, fieldOf } from "./core/table.js";

/** What is read is a copy, so changing a part of it must fail and not pass in silence. */
function frozen(value: unknown): unknown {
  if (typeof value === "object" && value) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export function liveStruct<T>(context: Native, name: "style" | "settings"): T {
  const type = `helve_${name}`;
  const { size, members } = entryOf<Struct>(type);
  const at = (changes: boolean) => wasm[`helve_get_${name}`](addressOf(context, "helve_context", changes));
  const object = {};
  const shown = members.filter(({ role }) => !role);
  for (const member of shown) {
    const { offset = 0, user } = member;
    const end = members[members.indexOf(member) + 1]?.offset ?? size;
    const alone = structCodec({ size, members: [member] }, false);
    let callback: unknown = null;
    const set = (value: unknown) => {
      const base = at(true);
      if (user) {
        writePointer(base + offset, pointerOf(member, value, { [user]: userOf(member) }));
        writePointer(base + fieldOf(type, user).offset, userOf(member));
        callback = value ?? null;
        return;
      }
      if (value === undefined || (typeof value === "number" && !(Number.isFinite(value) && value >= 0))) {
        refuse(member.name, "finite and not negative", value);
      }
      const draft = scratch(size);
      alone.write(draft, { [member.name]: value }, name);
      bytes.copyWithin(base + offset, draft + offset, draft + end);
    };
    Object.defineProperty(object, member.name, {
      enumerable: true,
      get: () => (user ? callback : within(sessionOf(context), () => frozen(readField(members, member, at(false))))),
      set: (value) => within(sessionOf(context), () => set(value)),
    });
  }
  return Object.seal(object) as T;
}

/** Lines keep their width, and the pointer its reach. */
export const GIZMO_LENGTHS = [
  "axisLengthPx",
  "arrowHeadLengthPx",
  "arrowHeadRadiusPx",
  "scaleTipSizePx",
  "centreRadiusPx",
  "planeStartPx",
  "planeSizePx",
  "ringRadiusPx",
  "viewRingRadiusPx",
  "combinedScaleLengthPx",
  "combinedArrowStartPx",
  "combinedArrowLengthPx",
] as const;
