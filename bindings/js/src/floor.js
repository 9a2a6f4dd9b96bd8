import { doorKinds, markerKinds, Result, Tile } from "./constants.js";
import { FloorView } from "./floor_view.js";
import { addressOf, refill } from "./handle.js";
import { Recipe } from "./recipe.js";
import { c, why } from "./runtime.js";
import { FloorTable } from "./table.js";
import { choice, ints, text, toSeed } from "./values.js";

/** @import {Doorway, Marker} from "./features.js" */
/** @import {Seed} from "./values.js" */

/**
 * One level of a game. Keep it: generating again reuses its memory. If generating throws, the floor
 * is left empty. Each edit returns true, or returns false and changes nothing.
 */
export class Floor extends FloorView {
  constructor() {
    super(c.floor_new, c.floor_free);
  }

  get #address() {
    return addressOf(this, Floor);
  }

  /**
   * @param {Recipe} recipe
   * @param {Seed} seed
   */
  generate(recipe, seed) {
    refill(this, Floor, (floor) => c.generate(floor, addressOf(recipe, Recipe), toSeed(seed), why));
    return this;
  }

  /**
   * The same floor as it was after its first steps, for showing how it is made.
   * @param {Recipe} recipe
   * @param {Seed} seed
   * @param {number} steps
   */
  generateUntil(recipe, seed, steps) {
    refill(this, Floor, (floor) =>
      c.generate_until(floor, addressOf(recipe, Recipe), toSeed(seed), steps, why),
    );
    return this;
  }

  /**
   * One piece of an endless dungeon. Chunks of one size, side by side, are connected.
   * @param {Recipe} recipe
   * @param {Seed} worldSeed
   * @param {number} x
   * @param {number} y
   */
  generateChunk(recipe, worldSeed, x, y) {
    refill(this, Floor, (floor) =>
      c.generate_chunk(floor, addressOf(recipe, Recipe), toSeed(worldSeed), x, y, why),
    );
    return this;
  }

  /**
   * @param {FloorTable} table
   * @param {number} floorNumber
   * @param {Seed} runSeed
   */
  generateFromTable(table, floorNumber, runSeed) {
    refill(this, Floor, (floor) =>
      c.generate_from_table(floor, addressOf(table, FloorTable), floorNumber, toSeed(runSeed), why),
    );
    return this;
  }

  /**
   * Takes the bytes of `save`. Cut, damaged or newer ones throw, and leave the floor as it was.
   * @param {Uint8Array} bytes
   */
  load(bytes) {
    if (!(bytes instanceof Uint8Array)) throw new TypeError("anagura: a Uint8Array is needed here");
    c.floor_load(this.#address, bytes, bytes.length, why);
    return this;
  }

  /**
   * All wall, at a new size.
   * @param {number} width
   * @param {number} height
   */
  reset(width, height) {
    c.floor_reset(this.#address, width, height, why);
    return this;
  }

  clone() {
    const copy = new Floor();
    c.floor_copy(copy.#address, this.#address);
    return copy;
  }

  /**
   * Makes a cell inside the rim a walkable tile, and takes blocking terrain off it.
   * @type {(x: number, y: number, tile?: number) => boolean}
   */
  dig(x, y, tile = Tile.road) {
    return c.floor_dig(this.#address, x, y, tile) > 0;
  }

  /**
   * Makes a cell wall, unless a marker stands there.
   * @type {(x: number, y: number) => boolean}
   */
  buildWall(x, y) {
    return c.floor_build_wall(this.#address, x, y) > 0;
  }

  /**
   * Makes a plain door of the lock at a cell, however wide it is. Its key stays.
   * @type {(x: number, y: number) => boolean}
   */
  openLock(x, y) {
    return c.floor_open_lock(this.#address, x, y) > 0;
  }

  /**
   * Makes a plain door of the secret door at a cell.
   * @type {(x: number, y: number) => boolean}
   */
  reveal(x, y) {
    return c.floor_reveal(this.#address, x, y) > 0;
  }

  /** @param {Partial<Marker> & Pick<Marker, "x" | "y">} marker */
  addMarker({ kind = "spawn", x, y, id = 0, name = "" }) {
    const members = ints([choice(markerKinds, kind), x, y, id, this.#name(name)]);
    return c.floor_add_marker(this.#address, members) > 0;
  }

  /** @type {(x: number, y: number) => boolean} */
  removeMarker(x, y) {
    return c.floor_remove_marker(this.#address, x, y) > 0;
  }

  /**
   * Makes a door of one row or column of walkable cells that hold no marker.
   * @param {Partial<Doorway> & Pick<Doorway, "x" | "y">} doorway
   */
  addDoorway({ kind = "door", x, y, width = 1, height = 1, id = 0, dx = 0, dy = 0 }) {
    const members = ints([choice(doorKinds, kind), x, y, width, height, id, dx, dy]);
    return c.floor_add_doorway(this.#address, members) > 0;
  }

  /**
   * Terrain that blocks makes the tile wall, and is refused under a marker. Null takes it away.
   * @param {number} x
   * @param {number} y
   * @param {{name: string, blocks?: boolean} | null} terrain
   */
  setTerrain(x, y, terrain) {
    if (!terrain) return c.floor_set_terrain(this.#address, x, y, Result.none) > 0;
    const members = ints([this.#name(terrain.name), (terrain.blocks ?? true) ? 1 : 0]);
    const index = c.floor_add_terrain(this.#address, members);
    return index !== Result.none && c.floor_set_terrain(this.#address, x, y, index) > 0;
  }

  /**
   * Its index in `zones()`, or -1 past the limit of 65,535.
   * @param {{role: string, name?: string, reserved?: boolean}} zone
   */
  addZone({ role, name = "", reserved = false }) {
    const members = ints([this.#name(role), this.#name(name), reserved ? 1 : 0]);
    return c.floor_add_zone(this.#address, members);
  }

  /**
   * An index of -1 takes the cell out of its zone.
   * @type {(x: number, y: number, index: number) => boolean}
   */
  setZone(x, y, index) {
    return c.floor_set_zone(this.#address, x, y, index) > 0;
  }

  /** @param {string} words */
  #name(words) {
    return c.floor_add_name(this.#address, text(words));
  }
}
