import { fields, moveKinds, Shut, travels } from "./constants.js";
import { Floor } from "./floor.js";
import { addressOf, Handle, refill } from "./handle.js";
import { c } from "./runtime.js";
import { choice, ints, point, readInto, readInts, readList, readOne } from "./values.js";

/** @import {Point} from "./values.js" */

/**
 * @typedef {object} DistanceOptions
 * @property {(typeof moveKinds)[number]} [moves] With "eight", a diagonal step counts as one.
 * @property {(keyof typeof Shut)[]} [shut] The doors that cannot be passed.
 * @property {(typeof travels)[number]} [travel] Which walk a distance is of, at a one-way door.
 * @property {ArrayLike<number>} [costs] The game's own rule, in place of the tiles: the cost of
 *   stepping onto each cell, row by row, with 0 for impassable.
 */

/** The distance from every cell to the nearest source. Keep it: it reuses its memory. */
export class DistanceMap extends Handle {
  constructor() {
    super(c.distances_new, c.distances_free);
  }

  get #address() {
    return addressOf(this, DistanceMap);
  }

  /**
   * @param {Floor} floor
   * @param {Point | Point[]} sources
   * @param {DistanceOptions} options
   */
  compute(floor, sources, { moves = "four", shut = [], travel = "to_sources", costs } = {}) {
    const list = [sources].flat();
    const cells = ints(list.flatMap(({ x, y }) => [x, y]));
    const from = addressOf(floor, Floor);
    const doors = shut.reduce((sum, name) => sum | (1 << choice(Object.keys(Shut), name)), 0);
    const rules = ints([choice(moveKinds, moves), doors, choice(travels, travel)]);
    refill(this, DistanceMap, (map) => {
      if (!costs) return c.distances_compute(map, from, cells, list.length, rules);
      const grid = costs instanceof Int32Array ? costs : ints(Array.from(costs));
      return c.distances_compute_by_cost(map, from, cells, list.length, rules, grid, grid.length);
    });
    return this;
  }

  /**
   * Makes this a flee map: `nextStep` and `path` then lead away from the sources of `threat`, which
   * may be this map. A cell's value is its danger, 0 at the safest.
   * @param {DistanceMap} threat
   */
  computeFlee(threat) {
    refill(this, DistanceMap, (map) =>
      c.distances_compute_flee(map, addressOf(threat, DistanceMap)),
    );
    return this;
  }

  /**
   * -1 for a cell that is cut off, impassable or outside the map.
   * @type {(x: number, y: number) => number}
   */
  at(x, y) {
    return c.distances_at(this.#address, x, y);
  }

  /**
   * The same for every cell, row by row.
   * @param {Int32Array} [into] An array to fill, in place of a new one.
   * @returns {Int32Array}
   */
  grid(into) {
    const list = (out = 0, capacity = 0) => c.distances_grid(this.#address, out, capacity);
    return into ? readInto(list, into, Int32Array) : readInts(list);
  }

  /** A cell with the greatest distance, or null if none is reached. */
  farthest() {
    return readOne((out) => c.distances_farthest(this.#address, out), fields.point, point);
  }

  /**
   * The next cell of a shortest way to a source, or null where there is none.
   * @type {(x: number, y: number) => Point | null}
   */
  nextStep(x, y) {
    return readOne((out) => c.distances_next_step(this.#address, x, y, out), fields.point, point);
  }

  /**
   * The walk from a cell to its nearest source, both included. Empty if there is none.
   * @type {(x: number, y: number) => Point[]}
   */
  path(x, y) {
    const list = (out = 0, capacity = 0) => c.distances_path(this.#address, x, y, out, capacity);
    return readList(list, fields.point, point);
  }
}
