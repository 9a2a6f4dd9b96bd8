import { fields, Result, settingTexts, settingTypes, stepTexts } from "./constants.js";
import { addressOf, Handle } from "./handle.js";
import { c, requireInit, why } from "./runtime.js";
import { choice, readList, readWords, text } from "./values.js";

/** @import {Settings, StepName} from "./settings.js" */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} member Its place in the C++ class.
 * @property {(typeof settingTypes)[number]} type
 * @property {string} help
 * @property {number} least With `most`, the limits of an integer or a range. Equal ones mean none.
 * @property {number} most
 * @property {string[]} choices
 * @property {string} value
 * @property {string} default
 *
 * @typedef {object} Step
 * @property {StepName} name
 * @property {string} address What its settings start with: "spawns2" for the second of a name.
 * @property {string} type Its class in C++ and C#.
 * @property {string} help
 * @property {number} stage It brings the floor to this stage.
 * @property {number} latest It is refused on a floor that is past this stage.
 * @property {Setting[]} settings
 */

/**
 * @param {string} name
 * @param {unknown} value
 */
function settingText(name, value) {
  if (value === undefined || value === null) return "";
  if (["string", "number", "boolean"].includes(typeof value)) return `${value}`;
  if (Array.isArray(value)) return value.join({ steps: " ", size: "x" }[name] ?? "..");
  if (typeof value === "object" && "x" in value && "y" in value) return `${value.x} ${value.y}`;
  throw new TypeError(`anagura: ${name} takes text, a number, true, false, an array or {x, y}`);
}

/**
 * @param {number} recipe
 * @param {number} step
 * @returns {Setting[]}
 */
function settingsOf(recipe, step) {
  return readList(
    (out, capacity) => c.recipe_settings(recipe, step, out, capacity),
    fields.setting,
    (next) => ({ type: settingTypes[next()], least: next(), most: next() }),
  ).map((numbers, setting) => {
    const read = (/** @type {(typeof settingTexts)[number]} */ which) =>
      readWords((out, capacity) =>
        c.recipe_setting_text(recipe, step, setting, choice(settingTexts, which), out, capacity),
      );
    return {
      name: read("name"),
      member: read("member"),
      help: read("help"),
      ...numbers,
      choices: read("choices").split(" ").filter(Boolean),
      value: read("value"),
      default: read("default"),
    };
  });
}

/**
 * @param {number} recipe
 * @returns {Step[]}
 */
function stepsOf(recipe) {
  return readList(
    (out, capacity) => c.recipe_steps(recipe, out, capacity),
    fields.step,
    (next) => ({ stage: next(), latest: next() }),
  ).map((order, step) => {
    const read = (/** @type {(typeof stepTexts)[number]} */ which) =>
      readWords((out, capacity) =>
        c.recipe_step_text(recipe, step, choice(stepTexts, which), out, capacity),
      );
    return {
      name: /** @type {StepName} */ (read("name")),
      address: read("address"),
      type: read("class"),
      help: read("help"),
      ...order,
      settings: settingsOf(recipe, step),
    };
  });
}

/** Each step that the library has, with its settings. */
export function everyStep() {
  requireInit();
  const recipe = c.recipe_new_of_every_step();
  try {
    return stepsOf(recipe);
  } finally {
    c.recipe_free(recipe);
  }
}

/** A size, an edition and steps. A call that throws changes nothing. */
export class Recipe extends Handle {
  /** @param {Settings} settings Unless they say otherwise, 80x25 with the usual steps. */
  constructor(settings = {}) {
    super(c.recipe_new, c.recipe_free);
    try {
      const { steps, ...others } = settings;
      this.set("steps", steps);
      for (const [name, value] of Object.entries(others)) this.set(name, value);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get #address() {
    return addressOf(this, Recipe);
  }

  /**
   * Setting "steps" resets their settings. Null, blank text and "auto" mean the default.
   * @template {keyof Settings | (string & {})} Name
   * @param {Name} name
   * @param {(Name extends keyof Settings ? Settings[Name] : unknown) | null} value
   */
  set(name, value) {
    c.recipe_set(this.#address, text(name), text(settingText(name, value)), why);
    return this;
  }

  /**
   * The text that `set` would take, or null for a name that this recipe lacks.
   * @param {keyof Settings | (string & {})} name
   */
  get(name) {
    const read = (out = 0, capacity = 0) => c.recipe_get(this.#address, text(name), out, capacity);
    return read() === Result.none ? null : readWords(read);
  }

  /**
   * No step carves a cell that is true or not 0.
   * @param {ArrayLike<number | boolean> | null} cells One for each cell of the map, row by row.
   * @param {number} width
   */
  setMask(cells, width = parseInt(this.get("size") ?? "")) {
    const mask = Uint8Array.from(cells ?? [], (cell) => (cell ? 1 : 0));
    if (mask.length % width !== 0) {
      throw new RangeError(`anagura: a mask of ${mask.length} cells has no rows of ${width}`);
    }
    c.recipe_set_mask(this.#address, mask, cells ? width : 0, mask.length / width, why);
    return this;
  }

  /** The steps, with the description and the value of each setting. */
  steps() {
    return stepsOf(this.#address);
  }

  /**
   * @param {StepName} step
   * @param {number} index Last, unless told.
   */
  add(step, index = c.recipe_steps(this.#address, 0, 0)) {
    c.recipe_insert(this.#address, index, text(step), why);
    return this;
  }

  /** @param {number} index */
  remove(index) {
    c.recipe_remove(this.#address, index);
    return this;
  }

  /**
   * Moves a step, with its settings, so that its index becomes `to`.
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    c.recipe_move(this.#address, from, to);
    return this;
  }

  /** Throws whatever `generate` would before it rolls anything. */
  validate() {
    c.recipe_validate(this.#address, why);
  }
}
