import { fields, masks, outsides, Tile } from "./constants.js";
import { featureAt, features } from "./features.js";
import { addressOf, Handle } from "./handle.js";
import { c } from "./runtime.js";
import {
  choice,
  readBytes,
  readInto,
  readInts,
  readList,
  readWords,
  rect,
  text,
} from "./values.js";

/**
 * @typedef {4 | 8 | 47} Mask With 4: north 1, east 2, south 4 and west 8. With 8, also north-east
 *   16, south-east 32, south-west 64 and north-west 128. With 47, those values numbered from 0.
 * @typedef {(typeof outsides)[number]} Outside What counts past the rim and on `none` tiles.
 */

/**
 * All that can be read from a Floor. Each answer is a copy, and each grid goes row by row from the
 * top left. Any cell may be asked about, even one outside the map.
 */
export class FloorView extends Handle {
  get #address() {
    return addressOf(this, FloorView);
  }

  /** 0 before the first `generate` and after a failed one. */
  get width() {
    return c.floor_width(this.#address);
  }

  get height() {
    return c.floor_height(this.#address);
  }

  get edition() {
    return c.floor_edition(this.#address);
  }

  /** The plan that the floor was laid out from. Empty if there was none. */
  get plan() {
    return readWords((out, capacity) => c.floor_plan(this.#address, out, capacity));
  }

  /**
   * A grid of the values of `Tile`.
   * @param {Uint8Array} [into] An array to fill, in place of a new one.
   * @returns {Uint8Array}
   */
  tiles(into) {
    const list = (out = 0, capacity = 0) => c.floor_tiles(this.#address, out, capacity);
    return into ? readInto(list, into, Uint8Array) : readBytes(list);
  }

  /** @type {(x: number, y: number) => number} */
  tileAt(x, y) {
    return c.floor_tile_at(this.#address, x, y);
  }

  /** @type {(x: number, y: number) => boolean} */
  isWalkable(x, y) {
    return this.tileAt(x, y) >= Tile.road;
  }

  markers() {
    return features(this.#address, "marker", c.floor_markers);
  }

  /** @type {(x: number, y: number) => import("./features.js").Marker | null} */
  markerAt(x, y) {
    return featureAt(this.#address, "marker", x, y);
  }

  doorways() {
    return features(this.#address, "doorway", c.floor_doorways);
  }

  /** @type {(x: number, y: number) => import("./features.js").Doorway | null} */
  doorwayAt(x, y) {
    return featureAt(this.#address, "doorway", x, y);
  }

  terrains() {
    return features(this.#address, "terrain", c.floor_terrains);
  }

  /** Indices into `terrains()`, with -1 for none. */
  terrainGrid() {
    return readInts((out, capacity) => c.floor_terrain_grid(this.#address, out, capacity));
  }

  /** @type {(x: number, y: number) => import("./features.js").Terrain | null} */
  terrainAt(x, y) {
    return featureAt(this.#address, "terrain", x, y);
  }

  zones() {
    return features(this.#address, "zone", c.floor_zones);
  }

  /** Indices into `zones()`, with -1 for none. */
  zoneGrid() {
    return readInts((out, capacity) => c.floor_zone_grid(this.#address, out, capacity));
  }

  /** @type {(x: number, y: number) => import("./features.js").Zone | null} */
  zoneAt(x, y) {
    return featureAt(this.#address, "zone", x, y);
  }

  rooms() {
    return features(this.#address, "room", c.floor_rooms);
  }

  drawings() {
    return features(this.#address, "drawing", c.floor_drawings);
  }

  /**
   * Which picture of a tile set each cell takes, from the walls around it.
   * @param {Mask} mask
   * @param {Outside} outside
   */
  wallMasks(mask = 4, outside = "wall") {
    const [kind, past] = [choice(masks, `${mask}`), choice(outsides, outside)];
    return readBytes((out, capacity) =>
      c.floor_wall_masks(this.#address, kind, past, out, capacity),
    );
  }

  /** @type {(x: number, y: number, mask?: Mask, outside?: Outside) => number} */
  wallMaskAt(x, y, mask = 4, outside = "wall") {
    const [kind, past] = [choice(masks, `${mask}`), choice(outsides, outside)];
    return c.floor_wall_mask_at(this.#address, x, y, kind, past);
  }

  /** The walls as a few rectangles that do not overlap, for colliders. */
  wallRects() {
    const list = (out = 0, capacity = 0) => c.floor_wall_rects(this.#address, out, capacity);
    return readList(list, fields.rect, rect);
  }

  /**
   * As `wallMasks`, for shores: a neighbour counts if it has the cell's own terrain.
   * @param {Mask} mask
   * @param {string} also Another terrain that counts, such as a bridge over the water.
   */
  terrainMasks(mask = 4, also = "") {
    return readBytes((out, capacity) =>
      c.floor_terrain_masks(this.#address, choice(masks, `${mask}`), text(also), out, capacity),
    );
  }

  /** @param {string} terrain */
  terrainRects(terrain) {
    const list = (out = 0, capacity = 0) =>
      c.floor_terrain_rects(this.#address, text(terrain), out, capacity);
    return readList(list, fields.rect, rect);
  }

  /**
   * Its facts and flaws, such as `regions` and `dead_ends`.
   * @returns {Record<string, number>}
   */
  report() {
    const lines = readWords((out, capacity) => c.floor_report(this.#address, out, capacity));
    const figures = [...lines.matchAll(/^(\w+): (-?\d+)$/gm)];
    return Object.fromEntries(figures.map(([, name, value]) => [name, Number(value)]));
  }

  /** The whole floor, edits included, as bytes that are the same on every platform. */
  save() {
    return readBytes((out, capacity) => c.floor_save(this.#address, out, capacity));
  }

  /** The map in ASCII. */
  toString() {
    return readWords((out, capacity) => c.floor_ascii(this.#address, out, capacity));
  }
}
