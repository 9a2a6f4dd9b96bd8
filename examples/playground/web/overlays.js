// The library's queries, as flat arrays that the page paints.

import { ChamberGraph, Chambers, DistanceMap, Tile } from "./anagura/index.js";

/** @import {Floor, Point} from "./anagura/index.js" */

export const Marker = { start: 0, exit: 1, lock: 2, key: 3, spawn: 4 };

const travel = "from_sources";

/** @param {Point[]} cells */
const middleOf = (cells) =>
  /** @type {const} */ (["x", "y"]).map((axis) =>
    Math.floor(cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length),
  );

export class Overlays {
  #chambers = new Chambers();
  #graph = new ChamberGraph();
  #distances = new DistanceMap();

  /**
   * A number for each cell, -1 for none: its chamber, its distance from the start, or the last lock
   * on the way to it. Empty for a `name` that this floor cannot show.
   * @param {Floor} floor
   * @param {string} name
   */
  shades(floor, name) {
    if (name === "chambers") return this.#chambers.compute(floor).grid();
    const start = floor.markers().find(({ kind }) => kind === "start");
    if (start && name === "distance")
      return this.#distances.compute(floor, start, { travel }).grid();
    if (start && name === "locks") return this.#behindLocks(floor, start);
    return new Int32Array();
  }

  /**
   * Kind, x, y and id of each.
   * @param {Floor} floor
   */
  markers(floor) {
    return Int32Array.from(
      floor.markers().flatMap(({ kind, x, y, id }) => [Marker[kind], x, y, id]),
    );
  }

  /**
   * Those of the stairs are left out, since a badge names them.
   * @param {Floor} floor
   */
  roles(floor) {
    if (floor.zones().length === 0) return [];
    const chambers = this.#chambers.compute(floor).list();
    return chambers.filter(({ role }) => !["", "start", "exit"].includes(role));
  }

  /**
   * For each chamber and each road at it: the chamber's middle, the road's middle, and whether the
   * route from start to exit goes that way.
   * @param {Floor} floor
   */
  links(floor) {
    const graph = this.#graph.compute(floor);
    /** @type {Point[][]} */
    const entrances = Array.from({ length: graph.nodeCount }, () => []);
    for (const entrance of graph.entrances()) entrances[entrance.road].push(entrance);
    const middles = entrances.map(middleOf);
    const route = new Set(graph.route());

    const chambers = this.#chambers.compute(floor).list();
    const links = chambers.flatMap(({ x, y, width, height }, chamber) => {
      const from = [x + (width >> 1), y + (height >> 1)];
      const roads = graph.neighbours(chamber).flatMap((road) => {
        return [...from, ...middles[road], route.has(chamber) && route.has(road) ? 1 : 0];
      });
      // A link to itself shows a chamber that has no road.
      return [...from, ...from, 0].concat(roads);
    });
    return Int32Array.from(links);
  }

  /**
   * @param {Floor} floor
   * @param {Point} start
   */
  #behindLocks(floor, start) {
    const distances = this.#distances.compute(floor, start, { travel });
    const locks = floor.doorways().filter(({ kind }) => kind === "lock");
    // The nearest goes first, so that one behind it paints over it.
    locks.sort((a, b) => distances.at(a.x, a.y) - distances.at(b.x, b.y));

    const [tiles, stride] = [floor.tiles(), floor.width];
    const open = new Int32Array(tiles).map((tile) => (tile >= Tile.road ? 1 : 0));
    const shades = new Int32Array(tiles.length).fill(-1);
    for (const { x, y, width, height, id } of locks) {
      const costs = open.slice();
      for (let row = y; row < y + height; ++row) {
        costs.fill(0, row * stride + x, row * stride + x + width);
      }
      const reached = distances.compute(floor, start, { costs, travel }).grid();
      for (let i = 0; i < open.length; ++i) if (open[i] && reached[i] < 0) shades[i] = id;
    }
    return shades;
  }
}
