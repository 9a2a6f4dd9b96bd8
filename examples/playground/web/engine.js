// What the page asks of the library. Each request carries its whole recipe, so that any worker can
// answer it.

import * as anagura from "./anagura/index.js";
import { toJson } from "./export.js";
import { Overlays } from "./overlays.js";

/**
 * @typedef {[name: string, value: string]} Pair
 *
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} member Its place in the C++ policy.
 * @property {"integer" | "range" | "boolean" | "choice" | "point" | "text"} type
 * @property {string} help
 * @property {number} least
 * @property {number} most
 * @property {string} choices
 * @property {string} value
 * @property {string} initial
 *
 * @typedef {{name: string, type: string, help: string, settings: Setting[]}} Kind
 * @typedef {Kind & {address: string}} Step
 * @typedef {{width: number, height: number, edition: number, pairs: Pair[], steps: Step[]}} Recipe
 * @typedef {{step: string, setting: string, message: string}} Fault
 * @typedef {{kinds: Kind[], lastFloor: number, longestSide: number, newestEdition: number}} About
 * @typedef {{add?: number, remove?: number, move?: [from: number, to: number]}} Edit
 *
 * @typedef {{pairs: Pair[], seed: string, floor: number | null}} Origin
 * @typedef {Origin & {after: number | null, overlay: string, graph: boolean}} Job
 *
 * @typedef {object} Floor The arrays are laid out as overlays.js says.
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number>} figures
 * @property {Uint8Array} tiles
 * @property {Int32Array} markers
 * @property {Int32Array} shades
 * @property {Int32Array} links
 * @property {anagura.Terrain[]} terrains
 * @property {Int32Array} covers Each cell's index among `terrains`, or -1. Empty with no terrains.
 * @property {anagura.Doorway[]} specialDoors The secret and the one-way ones.
 * @property {(anagura.Rect & {role: string})[]} roles The chambers that a step gave a role.
 */

export { Tile } from "./anagura/index.js";
export { Marker } from "./overlays.js";

/** Every browser has a canvas of this side. */
const longestSide = 4096;

/**
 * @param {unknown} error
 * @returns {Fault}
 */
function faultOf(error) {
  if (!(error instanceof anagura.AnaguraError) || error.code === "out_of_memory") throw error;
  return { step: error.step, setting: error.setting, message: error.message };
}

/**
 * @param {anagura.Step} step
 * @returns {Step}
 */
function describeStep({ name, type, help, address, settings }) {
  const described = settings.map(({ default: initial, ...setting }) => {
    // A cell is written 12 10, since a spreadsheet may take 12,10 for a number.
    const shown = (/** @type {string} */ text) =>
      setting.type === "point" ? text.replace(",", " ") : text;
    const choices = setting.choices.join(" ");
    return { ...setting, choices, value: shown(setting.value), initial: shown(initial) };
  });
  return { name, type, help, address, settings: described };
}

/** @param {anagura.Recipe} recipe */
const sizeOf = (recipe) => `${recipe.get("size")}`.split("x").map(Number);

/**
 * `pairs` is the shortest list of names and values that makes the recipe again.
 * @param {anagura.Recipe} recipe
 * @returns {Recipe}
 */
function describeRecipe(recipe) {
  const [width, height] = sizeOf(recipe);
  const edition = Number(recipe.get("edition"));
  const steps = recipe.steps().map(describeStep);
  const names = [
    "size",
    "steps",
    ...(edition === anagura.about().newestEdition ? [] : ["edition"]),
  ];
  /** @type {Pair[]} */
  const pairs = names.map((name) => [name, `${recipe.get(name)}`]);
  for (const { address, settings } of steps) {
    for (const { name, value, initial } of settings) {
      if (value !== initial) pairs.push([`${address}.${name}`, value]);
    }
  }
  return { width, height, edition, pairs, steps };
}

/**
 * @param {anagura.Recipe} recipe
 * @param {Pair} pair
 */
function set(recipe, [name, text]) {
  const before = recipe.get("size");
  recipe.set(name, text.toWellFormed());
  if (Math.max(...sizeOf(recipe)) <= longestSide) return;
  recipe.set("size", before);
  const limits = `${longestSide} cells a side; the library goes to ${anagura.about().longestSide}`;
  throw new anagura.AnaguraError(
    "bad_setting",
    `size: this page draws up to ${limits}`,
    "",
    "size",
  );
}

/**
 * Sets the pairs in order. One that cannot be read is left out, and named among the faults.
 * @template Answer
 * @param {Pair[]} pairs
 * @param {(recipe: anagura.Recipe, faults: Fault[]) => Answer} use
 */
function withRecipe(pairs, use) {
  const recipe = new anagura.Recipe();
  try {
    /** @type {Fault[]} */
    const faults = [];
    for (const pair of pairs) {
      try {
        set(recipe, pair);
      } catch (error) {
        faults.push(faultOf(error));
      }
    }
    return use(recipe, faults);
  } finally {
    recipe.free();
  }
}

export class Engine {
  #floor = new anagura.Floor();
  #overlays = new Overlays();
  #kinds = anagura.everyStep();

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    await anagura.init(module);
    return new Engine();
  }

  /** @returns {About} */
  about() {
    return { ...anagura.about(), kinds: this.#kinds.map(describeStep) };
  }

  /**
   * Sets the pairs, and then makes the edit.
   * @param {Pair[]} pairs
   * @param {Edit} edit
   * @returns {{recipe: Recipe, faults: Fault[]}}
   */
  edit(pairs, { add, remove, move } = {}) {
    return withRecipe(pairs, (recipe, faults) => {
      try {
        if (remove !== undefined) recipe.remove(remove);
        if (move !== undefined) recipe.move(...move);
        if (add !== undefined) {
          // As late as the step may run.
          const { name, latest } = this.#kinds[add];
          const next = recipe.steps().findIndex(({ stage }) => stage > latest);
          recipe.add(name, next < 0 ? undefined : next);
        }
      } catch (error) {
        faults.push(faultOf(error));
      }
      return { recipe: describeRecipe(recipe), faults };
    });
  }

  /**
   * @param {Job} job
   * @returns {Floor | {fault: Fault}}
   */
  draw(job) {
    return this.#generate(job, job.after, (floor) => ({
      width: floor.width,
      height: floor.height,
      figures: floor.report(),
      tiles: floor.tiles(),
      markers: this.#overlays.markers(floor),
      shades: this.#overlays.shades(floor, job.overlay),
      links: job.graph ? this.#overlays.links(floor) : new Int32Array(),
      terrains: floor.terrains(),
      covers: floor.terrains().length > 0 ? floor.terrainGrid() : new Int32Array(),
      specialDoors: floor.doorways().filter(({ kind }) => kind === "secret" || kind === "one_way"),
      roles: this.#overlays.roles(floor),
    }));
  }

  /**
   * The JSON file that the command-line tool writes.
   * @param {Origin} origin
   * @returns {{text: string} | {fault: Fault}}
   */
  save(origin) {
    return this.#generate(origin, null, (floor, recipe) => ({
      text: toJson(floor, recipe, origin),
    }));
  }

  /**
   * @template Answer
   * @param {Origin} origin
   * @param {number | null} after
   * @param {(floor: anagura.Floor, recipe: anagura.Recipe) => Answer} use
   * @returns {Answer | {fault: Fault}}
   */
  #generate({ pairs, seed: typed, floor }, after, use) {
    return withRecipe(pairs, (recipe) => {
      try {
        const text = typed.toWellFormed();
        const seed = floor === null ? text : anagura.floorSeed(text, floor);
        if (after === null) this.#floor.generate(recipe, seed);
        else this.#floor.generateUntil(recipe, seed, Math.min(after, recipe.steps().length));
        return use(this.#floor, recipe);
      } catch (error) {
        return { fault: faultOf(error) };
      }
    });
  }
}
