// Vectors, matrices, colours and ranges, in the forms that JavaScript programs have them.
import { Ends } from "../generated/enums.js";
import type { AxisLimits, Range } from "../types.js";
import type { Codec } from "./codecs.js";
import { data, wasm } from "./memory.js";
import { refuse } from "./scalars.js";

type Loose = Record<string | number, number> & { length?: number; elements?: Loose };

/** An array, or an object with these properties, or one whose `elements` are an array. */
export function vector(count: number, letters = ""): Codec {
  const indices = Array.from({ length: count }, (_, i) => i);
  const wanted = `an array of ${count} numbers${letters && `, or an object with ${[...letters].join(", ")}`}`;
  const keysOf = (value: Loose) => (typeof value.length === "number" || !letters ? indices : letters);
  return {
    size: 8 * count,
    width: count,
    write(at, given, name) {
      const value = (given as Loose | undefined)?.elements ?? (given as Loose | undefined);
      const keys = value && keysOf(value);
      if (!keys || (keys === indices && value.length !== count)) {
        refuse(name, wanted, given);
      }
      for (let i = 0; i < count; i++) {
        const number = value[keys[i]];
        data.setFloat64(at + 8 * i, typeof number === "number" ? number : refuse(name, wanted, given), true);
      }
    },
    read(at, into) {
      const numbers = indices.map((i) => data.getFloat64(at + 8 * i, true));
      if (typeof into !== "object" || !into) {
        return numbers;
      }
      const value = (into as Loose).elements ?? (into as Loose);
      numbers.forEach((number, i) => (value[keysOf(value)[i]] = number));
      return into;
    },
  };
}

export function color(): Codec {
  return {
    size: 16,
    write(at, value, name) {
      if (typeof value === "number" && value === (value & 0xffffff)) {
        wasm.helve_color_from_srgb(at, value);
        return;
      }
      const loose = Object(value) as Loose;
      const [r, g, b, a = 1] = [..."rgba"].map((key, i) => loose[typeof loose.length === "number" ? i : key]);
      [r, g, b, a].forEach((channel, i) =>
        data.setFloat32(
          at + 4 * i,
          typeof channel === "number" ? channel : refuse(name, "0xRRGGBB, or linear r, g, b and perhaps a", value),
          true,
        ),
      );
    },
    read(at) {
      const [r, g, b, a] = [0, 4, 8, 12].map((offset) => data.getFloat32(at + offset, true));
      return { r, g, b, a };
    },
  };
}

function endsOf<T>(range: unknown, name: string): { min?: T; max?: T } {
  const isRange = typeof range === "object" && Object.keys(range ?? {}).every((key) => key === "min" || key === "max");
  return isRange ? (range ?? {}) : refuse(name, "an object with min, max or both", range);
}

/** A helve_range or a helve_limit, given the codec of its fields. */
export function range(fields: Codec, hasEnds: boolean): Codec {
  return {
    size: fields.size,
    write(at, value, name) {
      const { min = -Infinity, max = Infinity } = endsOf<number>(value, name);
      const [hasLow, hasHigh] = [min !== -Infinity, max !== Infinity];
      const ends = (hasLow ? Ends.low : 0) | (hasHigh ? Ends.high : 0);
      fields.write(
        at,
        hasEnds ? { ends, low: hasLow ? min : 0, high: hasHigh ? max : 0 } : { low: min, high: max },
        name,
      );
    },
    read(at): Range {
      const { low, high, ends } = fields.read(at) as { low: number; high: number; ends?: Record<string, boolean> };
      return { min: ends?.low === false ? -Infinity : low, max: ends?.high === false ? Infinity : high };
    },
  };
}

export function axisLimits(fields: Codec): Codec {
  return {
    size: fields.size,
    write(at, value, name) {
      const { min, max } = endsOf<Loose>(value, name);
      const end = (given: Loose | undefined, i: number) =>
        given && (given[i] ?? given["xyz"[i]] ?? refuse(name, "three numbers at each end", given));
      const [x, y, z] = [0, 1, 2].map((i) => ({ min: end(min, i), max: end(max, i) }));
      fields.write(at, { x, y, z }, name);
    },
    read(at): AxisLimits {
      const axes = Object.values(fields.read(at) as Record<string, Required<Range>>);
      return { min: axes.map(({ min }) => min), max: axes.map(({ max }) => max) };
    },
  };
}
