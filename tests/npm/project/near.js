import assert from "node:assert/strict";

/** @type {(actual: ArrayLike<number> | undefined, expected: number[], tolerance?: number) => void} */
export function assertNear(actual, expected, tolerance = 1e-9) {
  const values = Array.from(actual ?? []);
  assert.ok(
    values.length === expected.length &&
      values.every((value, i) => Math.abs(value - expected[i]) <= tolerance),
    `[${values}] is not [${expected}]`,
  );
}
