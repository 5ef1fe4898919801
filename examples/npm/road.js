// The geometry of a path, for both editors.
import { CubicBezierCurve3, CurvePath, TubeGeometry, Vector3 } from "three";

/** @typedef {{closed: boolean, points: {position: number[], in: number[], out: number[], mode: number}[]}} Path */

/** @returns {Path} */
export function firstPath() {
  const SMOOTH = 1;
  const positions = [[-3, 0.1, 1], [0, 0.1, 2], [3, 0.1, 0]];
  return { closed: false, points: positions.map((position) => ({ position, in: [-1, 0, 0], out: [1, 0, 0], mode: SMOOTH })) };
}

/** @param {Path} path */
export function tubeOf({ closed, points }) {
  /** @type {CurvePath<Vector3>} */
  const curve = new CurvePath();
  points.slice(0, closed ? undefined : -1).forEach((from, i) => {
    const to = points[(i + 1) % points.length];
    const [start, end] = [new Vector3(...from.position), new Vector3(...to.position)];
    curve.add(new CubicBezierCurve3(start, new Vector3(...from.out).add(start), new Vector3(...to.in).add(end), end));
  });
  return new TubeGeometry(curve, 32 * points.length, 0.08);
}
