// All that the page remembers, to and from the part of its URL after the #.

/** @import {Engine, Recipe} from "./engine.js" */
/** @import {View} from "./viewport.js" */

/**
 * @typedef {object} State
 * @property {Recipe} recipe
 * @property {string} seed
 * @property {number | null} floor With one, `seed` is that of a whole run.
 * @property {number | null} after How many steps the scrubber shows; null for all.
 * @property {string} overlay
 * @property {boolean} graph
 * @property {number} seeds The first seed of the grid.
 * @property {string} code The kind of code on show.
 * @property {View | null} view
 */

/** @type {Omit<State, "recipe">} */
const initial = {
  seed: "1",
  floor: null,
  after: null,
  overlay: "none",
  graph: false,
  seeds: 1,
  code: "cpp",
  view: null,
};

const longestLink = 100_000;
const mostParts = 2000;

/** @param {string} text */
const quoted = (text) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);

/**
 * @param {string} text
 * @param {number} least
 * @param {number} most
 */
function wholeNumber(text, least, most) {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new RangeError(`${quoted(text)} is not a whole number in ${least}..${most}`);
}

/**
 * @param {string} text
 * @param {string[]} names
 */
function oneOf(text, names) {
  if (names.includes(text)) return text;
  throw new RangeError(`${quoted(text)} is not one of: ${names.join(", ")}`);
}

/** @typedef {{state: State, lastFloor: number}} Context */

/** @type {Record<keyof typeof initial, (text: string, context: Context) => unknown>} */
const readers = {
  seed(text) {
    if (text !== "" && !/\p{Cc}/u.test(text)) return text;
    throw new RangeError("write a number, or any text on one line");
  },
  floor: (text, { lastFloor }) => (text.trim() ? wholeNumber(text.trim(), 0, lastFloor) : null),
  after: (text, { state }) => wholeNumber(text, 1, state.recipe.steps.length),
  overlay: (text) => oneOf(text, ["none", "chambers", "distance", "locks"]),
  graph: (text) => oneOf(text, ["true", "false"]) === "true",
  seeds: (text) => wholeNumber(text, 1, 1e15),
  code: (text) => oneOf(text, ["cpp", "command", "row"]),
  view(text) {
    const [x, y, zoom] = text.split(",").map(Number);
    if (/^(\d{1,5}(\.\d+)?(,|$)){3}$/.test(text) && zoom > 0) return { x, y, zoom };
    throw new RangeError(`${quoted(text)} is not a column, a row and a zoom`);
  },
};

/**
 * Sets one of the page's own values from text. Returns what is wrong, or nothing.
 * @param {keyof typeof initial} name
 * @param {string} text
 * @param {Context} context
 */
export function setValue(name, text, context) {
  try {
    Object.assign(context.state, { [name]: readers[name](text, context) });
    return "";
  } catch (error) {
    if (error instanceof RangeError) return `${name}: ${error.message}`;
    throw error;
  }
}

/**
 * URLSearchParams would mend a broken escape without a word, and so change the map.
 * @param {string} link
 * @param {string[]} faults
 */
function readParts(link, faults) {
  /** @type {Map<string, string>} */
  const parts = new Map();
  const texts = link.split("&").filter(Boolean);
  if (link.length > longestLink || texts.length > mostParts) {
    faults.push(`it is past the limit of ${longestLink} characters or ${mostParts} values`);
    return parts;
  }
  for (const text of texts) {
    try {
      decodeURIComponent(text);
    } catch {
      faults.push(`${quoted(text)} has a broken % escape`);
      continue;
    }
    const [[name, value]] = new URLSearchParams(text);
    if (!text.includes("=")) faults.push(`${quoted(name)} has no value`);
    else if (parts.has(name)) faults.push(`${quoted(name)} is given twice`);
    else parts.set(name, value);
  }
  return parts;
}

/**
 * Keeps whatever can be read, and lists the rest.
 * @param {string} link
 * @param {Engine} engine
 * @param {number} lastFloor
 */
export function readLink(link, engine, lastFloor) {
  /** @type {string[]} */
  const faults = [];
  const parts = [...readParts(link, faults)];
  const isOwn = (/** @type {string} */ name) => Object.hasOwn(initial, name);
  // Setting the steps resets their settings, so it goes first: blank for the library's choice.
  const read = engine.edit([
    ["steps", ""],
    ...parts.filter(([name]) => name === "steps"),
    ...parts.filter(([name]) => name !== "steps" && !isOwn(name)),
  ]);
  faults.push(...read.faults.map((fault) => fault.message));
  const state = { ...initial, recipe: read.recipe };
  for (const [name, text] of parts.filter((part) => isOwn(part[0]))) {
    faults.push(setValue(/** @type {keyof typeof initial} */ (name), text, { state, lastFloor }));
  }
  return { state, faults: faults.filter(Boolean) };
}

/** @param {State} state */
export function writeLink({ recipe, view, ...values }) {
  const parts = new URLSearchParams([["seed", values.seed], ...recipe.pairs]);
  // Even the newest, so that the link outlives it.
  parts.set("edition", `${recipe.edition}`);
  for (const [name, value] of Object.entries(values)) {
    if (value !== initial[/** @type {keyof typeof values} */ (name)]) parts.set(name, `${value}`);
  }
  if (view) parts.set("view", [view.x, view.y, view.zoom].map((n) => +n.toFixed(4)).join());
  return parts.toString().replaceAll("%2C", ",");
}
