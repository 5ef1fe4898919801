// Calls any function of the library, as the table describes it.
import type { Result } from "../generated/enums.js";
import { imports } from "./callbacks.js";
import { type Neighbours, codecOf, lengthOf, pointeeOf, pointerOf, readField } from "./codecs.js";
import { type Raw, load, readPointer, readText, scratch, wasm } from "./memory.js";
import { type Native, addressOf, linkOf, sessionOf } from "./native.js";
import type { Scalar } from "./scalars.js";
import { HelveError, type Session, current, enter } from "./session.js";
import { type Member, type Signature, type Struct, entryOf, fieldOf } from "./table.js";

/** The room that is first offered to a function that fills a list. */
const FIRST_CAPACITY = 128;

function argumentsOf({ members }: Signature, values: unknown[], capacity: number): Raw[] {
  const neighbours: Neighbours = {};
  let next = 0;
  const raws = members.map((member): Raw => {
    if (member.role === "out") {
      return scratch(codecOf(member.type).size * lengthOf(member, (name) => (neighbours[name] = capacity)));
    }
    if (member.role) {
      return member.role === "message" || (member.role === "count" && member.pointer) ? scratch(4) : 0;
    }
    const value = values[next++];
    if (member.pointer) {
      return pointerOf(member, value, neighbours);
    }
    const codec = codecOf(member.type);
    if ("encode" in codec) {
      return (codec as Scalar).encode(value, member.name);
    }
    const at = scratch(codec.size); // WebAssembly passes a struct by its address
    if (value !== null) {
      codec.write(at, value, member.name);
    }
    return at;
  });
  return raws.map((raw, i) => (members[i].role ? ((neighbours[members[i].name] as number | undefined) ?? raw) : raw));
}

/** Outputs become results. A failure throws, and `false` with outputs becomes null. */
function resultsOf(name: string, { members, result }: Signature, raws: Raw[], value: unknown): unknown {
  const rawOf = (member: Member) => raws[members.indexOf(member)] as number;
  const message = members.find(({ role }) => role === "message");
  const sentence = message && pointeeOf(message, readPointer(rawOf(message)), 0);
  const isResult = result.type === "helve_result";
  if (isResult && value !== "ok") {
    if (current.reports.length === 0) {
      throw new HelveError(value as Result, (sentence as string | undefined) ?? `${name} failed with "${value}".`);
    }
    return undefined;
  }
  const outputs = members
    .filter(({ role }) => role === "out")
    .map((out) => [
      out.name,
      out.type === "char"
        ? readText(rawOf(out))
        : pointeeOf(
            out,
            rawOf(out),
            lengthOf(out, () => value),
          ),
    ]);
  if (message && !isResult) {
    outputs.push([message.name, sentence]);
  }
  if (outputs.length === 0) {
    return isResult ? undefined : value;
  }
  if (isResult || /^(void|size_t|bool)$/.test(result.type)) {
    return value === false ? null : outputs.length === 1 ? outputs[0][1] : Object.fromEntries(outputs);
  }
  return Object.fromEntries([[result.type === "helve_status" ? "status" : "result", value], ...outputs]);
}

/** Returns the function's result as it is. What it was given lasts until the present `enter` returns. */
export function invokeRaw(name: string, values: unknown[]): number {
  return wasm[name](...argumentsOf(entryOf(name), values, 0));
}

function invoke(name: string, values: unknown[], capacity: number): unknown {
  const signature = entryOf<Signature>(name);
  const { members, result } = signature;
  const raws = argumentsOf(signature, values, capacity);
  const codec = result.pointer || result.type === "void" ? undefined : codecOf(result.type);
  let value: unknown;
  if (codec && !("encode" in codec)) {
    const at = scratch(codec.size);
    wasm[name](at, ...raws);
    value = codec.read(at);
  } else {
    const raw = wasm[name](...raws);
    const count = lengthOf(result, (term) =>
      readPointer(raws[members.findIndex((member) => member.name === term)] as number),
    );
    value = result.pointer ? pointeeOf(result, raw, count) : (codec as Scalar | undefined)?.decode(raw);
  }
  const wasCutShort =
    result.type === "size_t" && (value as number) >= capacity && members.some(({ role }) => role === "out");
  return wasCutShort ? invoke(name, values, 2 * (value as number)) : resultsOf(name, signature, raws, value);
}

/** As `enter`, with the module loaded and the open controls' variables in step. */
export function within<T>(session: Session | undefined, run: () => T): T {
  load(imports);
  return enter(session, () => {
    for (const cell of session?.bound ?? []) {
      cell.load();
      current.afterwards.push(() => cell.store());
    }
    return run();
  });
}

/** Takes the parameters that have no role, in their order. */
export function call<T>(name: string, ...values: unknown[]): T {
  return within(sessionOf(values[0]), () => invoke(name, values, FIRST_CAPACITY) as T);
}

/** Copies out a field of a struct that stays in the module. */
export function field<T>(object: Native, name: string): T {
  const { type, session } = linkOf(object);
  return within(
    session,
    () => readField(entryOf<Struct>(type).members, fieldOf(type, name), addressOf(object, type)) as T,
  );
}

/** Makes an object in the module, and returns what `Owned` is constructed from. */
export function create(type: string, session: Session | undefined, ...values: unknown[]): [string, number, Session] {
  if (!session) {
    throw new TypeError(`helve: a context was expected, and not ${String(values[0])}.`);
  }
  return [
    type,
    within(session, () => invokeRaw(type === "helve_context" ? "helve_create" : `${type}_create`, values)),
    session,
  ];
}
