// JavaScript's functions as helve's callbacks. Each type is one import, and the user pointer is a key.
import { TABLE } from "../generated/table.js";
import { codecOf, lengthOf, pointeeOf } from "./codecs.js";
import { type Raw, bytes, readPointer, readText, writeText } from "./memory.js";
import { Native, linkOf } from "./native.js";
import { type Scalar, refuse } from "./scalars.js";
import { type Callback, type Session, attempt, current } from "./session.js";
import { type Member, type Signature, fieldOf } from "./table.js";

let lastUser = 0;
const ownUsers = new WeakMap<Member, number>();

/** No number comes twice, so a pointer that helve has kept too long leads to nothing. */
export function newUser(): number {
  return ++lastUser;
}

/** The user pointer of a callback that replaces the one before it. */
export function userOf(member: Member): number {
  return ownUsers.get(member) ?? (ownUsers.set(member, newUser()).get(member) as number);
}

export function registerCallback(member: Member, callback: unknown, given?: number): number {
  const isParameter = member.offset === undefined;
  const user = given ?? (member.kept && isParameter ? userOf(member) : newUser());
  const { callbacks } = current.session as Session;
  const checked = typeof callback === "function" ? (callback as Callback) : refuse(member.name, "a function", callback);
  callbacks.set(user, { ...callbacks.get(user), [member.type]: checked });
  if (!member.kept) {
    current.afterwards.push(() => callbacks.delete(user));
  }
  return user;
}

function run(callback: Callback, { members, result }: Signature, raws: Raw[], lent: Native[]): Raw {
  const lease = { holds: true, end: "its callback returned" };
  const rawOf = (member: Member) => raws[members.indexOf(member)] as number;
  const countOf = (member: Member) =>
    lengthOf(member, (name) => raws[members.findIndex((other) => other.name === name)]);
  const isText = ({ type, writes }: Member) => type === "char" && writes;
  const shown = members.filter(({ role }) => !role);
  const values = shown.map((member) => {
    const value = !member.pointer
      ? (codecOf(member.type) as Scalar).decode(rawOf(member))
      : isText(member)
        ? readText(rawOf(member))
        : pointeeOf(member, rawOf(member), countOf(member), lease);
    if (value instanceof Native && linkOf(value).lease === lease) {
      lent.push(value);
    }
    return value;
  });
  const answer = callback(...(values as never[])) as Record<string, unknown> | undefined;
  const rewrite = (member: Member, value: unknown) => {
    const [codec, at] = [codecOf(member.type), rawOf(member)];
    bytes.fill(0, at, at + codec.size);
    codec.write(at, value, member.name);
  };
  for (const member of members) {
    const value = values[shown.indexOf(member)];
    if (member.role === "out" && answer?.[member.name] !== undefined) {
      rewrite(member, answer[member.name]);
    } else if (isText(member) && typeof answer === "string") {
      writeText(rawOf(member), countOf(member), answer);
    } else if (member.writes && typeof value === "object" && !(value instanceof Native)) {
      rewrite(member, value);
    }
  }
  return result.type === "void" ? 0 : (codecOf(result.type) as Scalar).encode(answer, "the callback's result");
}

function importOf(type: string, signature: Signature): (...raws: Raw[]) => Raw {
  const userIndex = signature.members.findIndex(({ role }) => role === "user");
  return (...raws) => {
    const { session } = current;
    // A visualizer's callbacks find it in their visit.
    const user =
      userIndex < 0 ? readPointer((raws[0] as number) + fieldOf("helve_visit", "user").offset) : raws[userIndex];
    const callback = session?.callbacks.get(user as number)?.[type];
    let raw: Raw = signature.result.type === "helve_id" ? 0n : 0;
    if (session && callback) {
      const [wasLocked, lent] = [session.locked, [] as Native[]];
      session.locked ||= !!signature.locks;
      attempt(() => {
        raw = run(callback, signature, raws, lent);
        lent.forEach((object) => linkOf(object).close?.());
      });
      lent.forEach((object) => (linkOf(object).lease.holds = false));
      session.locked = wasLocked;
    }
    return raw;
  };
}

export function imports(): WebAssembly.ModuleImports {
  const callbacks = Object.entries(TABLE).filter(([, { kind }]) => kind === "callback");
  return Object.fromEntries(callbacks.map(([type, entry]) => [type, importOf(type, entry as Signature)]));
}
