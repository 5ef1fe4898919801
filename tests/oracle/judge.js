// Usage: node judge.js EXPECTED.jsonl
// Checks saved files against what describe-edits says of them: the Khronos validator finds no new
// error, and glTF-Transform reads the same values. An aspect that a node leaves out is not checked.
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import process from "node:process";

import { Logger, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS, Light } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import validator from "gltf-validator";
import { MeshoptDecoder } from "meshoptimizer";

/**
 * @typedef {import("@gltf-transform/core").Document} Document
 * @typedef {import("@gltf-transform/core").Node} Node
 * @typedef {"world" | "bounds" | "light" | "camera" | "joints" | "path" | "tangents"} Aspect
 * @typedef {{index: number, name: string} & Partial<Record<Aspect, number[]>>} ExpectedNode
 * @typedef {{original: string, imported: string, saved: string, nodes: ExpectedNode[]}} Expected
 */

// glTF-Transform splits matrices and does not normalise rotations, which are good to about 1e-7 in
// most files; the error grows down a hierarchy. This is relative to the largest number compared.
const TOLERANCE = 1e-4;

const io = new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.ERROR))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({
        "draco3d.decoder": await draco.createDecoderModule(),
        "meshopt.decoder": MeshoptDecoder,
    });

/** @type {Map<string, import("gltf-validator").Message[]>} */
const validated = new Map();

/** @param {string} path */
async function validatorErrors(path) {
    const known = validated.get(path);
    if (known) {
        return known;
    }
    const report = await validator.validateBytes(await readFile(path), {
        maxIssues: 0,
        externalResourceFunction: (uri) => readFile(resolve(dirname(path), decodeURIComponent(uri))),
    });
    const errors = report.issues.messages.filter((message) => message.severity === 0);
    validated.set(path, errors);
    return errors;
}

/**
 * The box of a node's mesh, or undefined if morph weights move it.
 * @param {Node} node
 */
function bounds(node) {
    const mesh = node.getMesh();
    if ([...node.getWeights(), ...(mesh?.getWeights() ?? [])].some((weight) => weight !== 0)) {
        return undefined;
    }
    const positions = (mesh?.listPrimitives() ?? []).flatMap((p) => p.getAttribute("POSITION") ?? []);
    const ends = positions.flatMap((p) => [p.getMinNormalized([]), p.getMaxNormalized([])]);
    const axes = ends.length > 0 ? [0, 1, 2].map((axis) => ends.map((end) => end[axis])) : [];
    return [...axes.map((axis) => Math.min(...axis)), ...axes.map((axis) => Math.max(...axis))];
}

/** @param {Node} node */
function light(node) {
    const found = node.getExtension("KHR_lights_punctual");
    if (!(found instanceof Light)) {
        return [];
    }
    const cone = [found.getInnerConeAngle(), found.getOuterConeAngle()];
    return [found.getIntensity(), found.getRange() ?? 0, ...(found.getType() === "spot" ? cone : [])];
}

/** @param {Node} node */
function camera(node) {
    const found = node.getCamera();
    if (!found) {
        return [];
    }
    return [found.getType() === "perspective" ? found.getYFov() : found.getXMag(), found.getZNear()];
}

/**
 * The time and value of each key of the first channel that translates each node.
 * @param {Document} document
 */
function paths(document) {
    /** @type {Map<Node | null, number[]>} */
    const found = new Map();
    for (const channel of document.getRoot().listAnimations().flatMap((a) => a.listChannels())) {
        const sampler = channel.getSampler();
        const node = channel.getTargetNode();
        if (sampler && channel.getTargetPath() === "translation" && !found.has(node)) {
            const cubic = sampler.getInterpolation() === "CUBICSPLINE";
            const times = Array.from(sampler.getInput()?.getArray() ?? []);
            const value = (/** @type {number} */ key) =>
                sampler.getOutput()?.getElement(cubic ? 3 * key + 1 : key, [0]) ?? [];
            found.set(node, times.flatMap((time, key) => [time, ...value(key)]));
        }
    }
    return found;
}

/**
 * The in and out tangent of each key of the first channel that translates a node, if that is cubic.
 * @param {Document} document
 * @param {Node} node
 */
function tangents(document, node) {
    const sampler = document
        .getRoot()
        .listAnimations()
        .flatMap((animation) => animation.listChannels())
        .find((channel) => channel.getTargetNode() === node && channel.getTargetPath() === "translation")
        ?.getSampler();
    const numbers = sampler?.getInterpolation() === "CUBICSPLINE" ? sampler.getOutput()?.getArray() : [];
    return Array.from(numbers ?? []).filter((_, i) => Math.floor(i / 3) % 3 !== 1);
}

/**
 * @param {number[]} got
 * @param {number[]} wanted
 */
function near(got, wanted) {
    const size = wanted.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
    return (
        got.length === wanted.length &&
        got.every((value, i) => Math.abs(value - wanted[i]) <= TOLERANCE * size)
    );
}

/** @param {Expected} expected */
async function* faults(expected) {
    const before = [expected.original, expected.imported].map(validatorErrors);
    const known = new Set((await Promise.all(before)).flat().map((error) => error.code));
    for (const error of await validatorErrors(expected.saved)) {
        if (!known.has(error.code)) {
            yield `${error.code} at ${error.pointer}: ${error.message}`;
        }
    }
    const document = await io.read(expected.saved);
    const nodes = document.getRoot().listNodes();
    const keys = paths(document);
    for (const wanted of expected.nodes) {
        const node = nodes[wanted.index];
        if (node.getName() !== wanted.name) {
            yield `node ${wanted.index} is named ${node.getName()}, not ${wanted.name}`;
        }
        /** @type {[Aspect, number[]][]} */
        const aspects = [
            ["world", node.getWorldMatrix()],
            ["bounds", bounds(node) ?? wanted.bounds ?? []],
            ["light", light(node)],
            ["camera", camera(node)],
            ["joints", (node.getSkin()?.listJoints() ?? []).map((joint) => nodes.indexOf(joint))],
            ["path", keys.get(node) ?? []],
            ["tangents", wanted.tangents ? tangents(document, node) : []],
        ];
        for (const [aspect, got] of aspects) {
            if (!near(got, wanted[aspect] ?? got)) {
                yield `node ${wanted.index} has the ${aspect} ${got}, not ${wanted[aspect]}`;
            }
        }
    }
}

const lines = (await readFile(process.argv[2], "utf8")).split("\n").filter(Boolean);
let faultCount = 0;
for (const line of lines) {
    /** @type {Expected} */
    const expected = JSON.parse(line);
    for await (const fault of faults(expected)) {
        process.stderr.write(`${expected.original}, saved as ${expected.saved}: ${fault}\n`);
        faultCount++;
    }
}
process.stdout.write(`${lines.length} files judged, ${faultCount} faults\n`);
process.exitCode = lines.length > 0 && faultCount === 0 ? 0 : 1;
