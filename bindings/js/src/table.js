import { fields } from "./constants.js";
import { addressOf, Handle } from "./handle.js";
import { Recipe } from "./recipe.js";
import { allocate, c, memory, release, why } from "./runtime.js";
import { readList, readWords, text } from "./values.js";

/** @typedef {string | number | boolean | null | undefined} TableCell */

/** A recipe for each floor of a game, from a designer's spreadsheet. */
export class FloorTable extends Handle {
  /**
   * @param {TableCell[][]} rows As a CSV parser gives them, with the header.
   * @param {{decimalCommas?: boolean}} options Say so if the file had semicolons or tabs: 1,000
   *   then has two meanings, and is refused.
   */
  constructor(rows, { decimalCommas = false } = {}) {
    super(c.table_new, c.table_free);
    /** @type {number[]} */
    const copies = [];
    try {
      if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
        throw new TypeError("anagura: a table is an array of rows, each an array of cells");
      }
      // Spreadsheets save empty rows and cells by the million.
      const widths = rows.map((row) => row.findLastIndex((cell) => (cell ?? "") !== "") + 1);
      const height = widths.findLastIndex((width) => width > 0) + 1;
      const width = widths.reduce((most, one) => Math.max(most, one), 0);
      const cells = new Uint32Array(width * height);
      for (let y = 0; y < height; ++y) {
        for (let x = 0; x < widths[y]; ++x) {
          const bytes = text(`${rows[y][x] ?? ""}`);
          const copy = allocate(bytes.length);
          copies.push(copy);
          memory().set(bytes, copy);
          cells[y * width + x] = copy;
        }
      }
      c.table_load(this.#address, cells, height, width, decimalCommas ? 1 : 0, why);
    } catch (error) {
      this.free();
      throw error;
    } finally {
      copies.forEach(release);
    }
  }

  get #address() {
    return addressOf(this, FloorTable);
  }

  /** In order of their floors. `line` is the row's number in the spreadsheet, from 1. */
  rows() {
    return readList(
      (out, capacity) => c.table_rows(this.#address, out, capacity),
      fields.row,
      (next) => ({ firstFloor: next(), lastFloor: next(), line: next() }),
    );
  }

  /**
   * A floor's cell under "note" or a column of the game's own. Empty if there is none.
   * @param {number} floorNumber
   * @param {string} column
   */
  cell(floorNumber, column) {
    return readWords((out, capacity) =>
      c.table_cell(this.#address, floorNumber, text(column), out, capacity),
    );
  }

  /**
   * A copy of a floor's recipe.
   * @param {number} floorNumber
   */
  recipe(floorNumber) {
    const recipe = new Recipe();
    c.table_recipe(this.#address, floorNumber, addressOf(recipe, Recipe));
    return recipe;
  }
}
