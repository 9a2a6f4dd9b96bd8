// What a floor holds besides its tiles, from the members of its C struct.

import { doorKinds, fields, markerKinds } from "./constants.js";
import { c } from "./runtime.js";
import { point, readList, readOne, readWords, rect } from "./values.js";

/** @import {Point, Rect} from "./values.js" */

/**
 * @typedef {object} Marker
 * @property {(typeof markerKinds)[number]} kind
 * @property {number} x
 * @property {number} y
 * @property {number} id A lock and its key share one, from 0 for A. A spawn's is its kind.
 * @property {string} name From a legend or a spawn table, or empty.
 *
 * @typedef {object} Door
 * @property {(typeof doorKinds)[number]} kind
 * @property {number} id A lock's.
 * @property {number} dx With `dy`, the one step that a one-way door allows.
 * @property {number} dy
 *
 * @typedef {Rect & Door} Doorway Door tiles in a row or a column, which open as one.
 * @typedef {{name: string, blocks: boolean}} Terrain
 * @typedef {{role: string, name: string, reserved: boolean}} Zone What some cells are for.
 * @typedef {Rect & {anchor: Point}} Room One stamped shape, and a floor cell near its middle.
 * @typedef {Rect & {index: number, name: string, quarterTurns: number, mirrored: boolean}} Drawing
 *
 * @typedef {object} Features
 * @property {Marker} marker
 * @property {Doorway} doorway
 * @property {Terrain} terrain
 * @property {Zone} zone
 * @property {Room} room
 * @property {Drawing} drawing
 */

/**
 * @param {number} floor
 * @param {number} name
 */
function words(floor, name) {
  return name === 0 ? "" : readWords((out, capacity) => c.floor_text(floor, name, out, capacity));
}

/** @type {{[Kind in keyof Features]: (next: () => number, floor: number) => Features[Kind]}} */
const makers = {
  marker: (next, floor) => ({
    kind: markerKinds[next()],
    x: next(),
    y: next(),
    id: next(),
    name: words(floor, next()),
  }),
  doorway: (next) => ({
    kind: doorKinds[next()],
    ...rect(next),
    id: next(),
    dx: next(),
    dy: next(),
  }),
  terrain: (next, floor) => ({ name: words(floor, next()), blocks: next() !== 0 }),
  zone: (next, floor) => ({
    role: words(floor, next()),
    name: words(floor, next()),
    reserved: next() !== 0,
  }),
  room: (next) => ({ ...rect(next), anchor: point(next) }),
  drawing: (next, floor) => ({
    index: next(),
    name: words(floor, next()),
    ...rect(next),
    quarterTurns: next(),
    mirrored: next() !== 0,
  }),
};

/**
 * @template {keyof Features} Kind
 * @param {number} floor
 * @param {Kind} kind
 * @param {(floor: number, out: number, capacity: number) => number} list
 * @returns {Features[Kind][]}
 */
export function features(floor, kind, list) {
  const make = makers[kind];
  return readList(
    (out, capacity) => list(floor, out, capacity),
    fields[kind],
    (next) => make(next, floor),
  );
}

/**
 * @template {"marker" | "doorway" | "terrain" | "zone"} Kind
 * @param {number} floor
 * @param {Kind} kind
 * @param {number} x
 * @param {number} y
 * @returns {Features[Kind] | null}
 */
export function featureAt(floor, kind, x, y) {
  return readOne(
    (out) => c[`floor_${kind}_at`](floor, x, y, out),
    fields[kind],
    (next) => makers[kind](next, floor),
  );
}
