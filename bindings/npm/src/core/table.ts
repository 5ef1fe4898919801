// The form of the generated table, which says how each type and call crosses into the module.
import { TABLE } from "../generated/table.js";

/** A parameter, a field or a result. */
export interface Member {
  name: string;
  type: string;
  /** Why JavaScript does not pass it: it is left zero, derived, or given back as a result. */
  role?: "zero" | "user" | "count" | "out" | "message";
  offset?: number;
  /** A field's fixed lengths. */
  array?: number[];
  pointer?: "one" | "array" | "string" | "message" | "object" | "callback" | "untyped";
  /** Numbers and neighbours' names, to multiply. */
  length?: (string | number)[];
  /** Of a callback: the neighbour that holds its user pointer. */
  user?: string;
  writes?: boolean;
  optional?: boolean;
  kept?: boolean;
}

export interface Struct {
  kind: "struct";
  size: number;
  members: Member[];
}

export interface Signature {
  kind: "function" | "callback";
  members: Member[];
  result: Member;
  /** A callback that must not change its context. */
  locks?: boolean;
}

export interface Names {
  kind: "enum" | "flags";
  type: string;
  names: Record<string, number>;
}

export type Entry = Struct | Signature | Names | { kind: "alias"; type: string };

export function entryOf<T extends Entry = Entry>(name: string): T {
  return TABLE[name] as T;
}

export function fieldOf(type: string, name: string): Member & { offset: number } {
  return entryOf<Struct>(type).members.find((member) => member.name === name) as Member & { offset: number };
}
