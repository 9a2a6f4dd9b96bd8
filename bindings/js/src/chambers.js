import { fields } from "./constants.js";
import { Floor } from "./floor.js";
import { addressOf, Handle, refill } from "./handle.js";
import { c } from "./runtime.js";
import { point, readInts, readList, readOne, readWords, rect, text, toSeed } from "./values.js";

/** @import {Point, Rect, Seed} from "./values.js" */

/**
 * @typedef {Rect & {area: number, role: string, name: string}} Chamber Its role is what a step gave
 *   it, or else "start" or "exit" if it holds those stairs, or else empty.
 * @typedef {Point & {inside: Point, chamber: number, road: number}} Entrance A road or door cell,
 *   the room floor beside it, and the nodes of the two.
 */

/** What a player sees as rooms, numbered from 0. Compute them again after an edit. */
export class Chambers extends Handle {
  constructor() {
    super(c.chambers_new, c.chambers_free);
  }

  get #address() {
    return addressOf(this, Chambers);
  }

  /** @param {Floor} floor */
  compute(floor) {
    refill(this, Chambers, (chambers) => c.chambers_compute(chambers, addressOf(floor, Floor)));
    return this;
  }

  get count() {
    return c.chambers_list(this.#address, 0, 0);
  }

  /** @returns {Chamber[]} */
  list() {
    return readList(
      (out, capacity) => c.chambers_list(this.#address, out, capacity),
      fields.chamber,
      (next) => ({ ...rect(next), area: next() }),
    ).map((shape, chamber) => ({
      ...shape,
      role: readWords((out, capacity) => c.chambers_role(this.#address, chamber, out, capacity)),
      name: readWords((out, capacity) => c.chambers_name(this.#address, chamber, out, capacity)),
    }));
  }

  /**
   * The chamber that holds a cell, or -1.
   * @type {(x: number, y: number) => number}
   */
  at(x, y) {
    return c.chambers_at(this.#address, x, y);
  }

  /** The same for every cell, row by row. */
  grid() {
    return readInts((out, capacity) => c.chambers_grid(this.#address, out, capacity));
  }

  /**
   * The chambers beside a cell: those that a door there opens on.
   * @type {(x: number, y: number) => number[]}
   */
  touching(x, y) {
    return [
      ...readInts((out, capacity) => c.chambers_touching(this.#address, x, y, out, capacity)),
    ];
  }

  /** @param {number} chamber */
  cells(chamber) {
    const list = (out = 0, capacity = 0) => c.chambers_cells(this.#address, chamber, out, capacity);
    return readList(list, fields.point, point);
  }

  /** @param {string} role */
  withRole(role) {
    const list = (out = 0, capacity = 0) =>
      c.chambers_with_role(this.#address, text(role), out, capacity);
    return [...readInts(list)];
  }

  /**
   * A cell with no marker, which is not given again. Null if none is left.
   * @param {number} chamber
   * @param {Seed} seed
   */
  takeFreeCell(chamber, seed) {
    const number = toSeed(seed);
    const find = (out = 0) => c.chambers_take_free_cell(this.#address, chamber, number, out);
    return readOne(find, fields.point, point);
  }
}

/** How chambers and roads connect. Its nodes are the chambers, by their numbers, then the roads. */
export class ChamberGraph extends Handle {
  constructor() {
    super(c.graph_new, c.graph_free);
  }

  get #address() {
    return addressOf(this, ChamberGraph);
  }

  /** @param {Floor} floor */
  compute(floor) {
    refill(this, ChamberGraph, (graph) => c.graph_compute(graph, addressOf(floor, Floor)));
    return this;
  }

  get nodeCount() {
    return c.graph_node_count(this.#address);
  }

  get chamberCount() {
    return c.graph_chamber_count(this.#address);
  }

  /**
   * -1 for a cell that is not walkable.
   * @type {(x: number, y: number) => number}
   */
  nodeAt(x, y) {
    return c.graph_node_at(this.#address, x, y);
  }

  /**
   * The roads of a chamber, or the chambers of a road.
   * @param {number} node
   */
  neighbours(node) {
    return [...readInts((out, capacity) => c.graph_neighbours(this.#address, node, out, capacity))];
  }

  /** @returns {Entrance[]} */
  entrances() {
    return readList(
      (out, capacity) => c.graph_entrances(this.#address, out, capacity),
      fields.entrance,
      (next) => ({ x: next(), y: next(), inside: point(next), chamber: next(), road: next() }),
    );
  }

  /** The chambers with one way in. */
  deadEnds() {
    return [...readInts((out, capacity) => c.graph_dead_ends(this.#address, out, capacity))];
  }

  /** The fewest nodes that lead from the start to the exit, both included. */
  route() {
    return [...readInts((out, capacity) => c.graph_route(this.#address, out, capacity))];
  }
}
