import { limitKinds } from "./constants.js";
import { c, requireInit } from "./runtime.js";

export { ChamberGraph, Chambers } from "./chambers.js";
export { Tile } from "./constants.js";
export { DistanceMap } from "./distances.js";
export { AnaguraError } from "./errors.js";
export { Floor } from "./floor.js";
export { everyStep, Recipe } from "./recipe.js";
export { init } from "./runtime.js";
export { FloorTable } from "./table.js";
export { floorSeed, toSeed } from "./values.js";

/**
 * @typedef {import("./chambers.js").Chamber} Chamber
 * @typedef {import("./chambers.js").Entrance} Entrance
 * @typedef {import("./features.js").Doorway} Doorway
 * @typedef {import("./features.js").Drawing} Drawing
 * @typedef {import("./features.js").Marker} Marker
 * @typedef {import("./features.js").Room} Room
 * @typedef {import("./features.js").Terrain} Terrain
 * @typedef {import("./features.js").Zone} Zone
 * @typedef {import("./recipe.js").Setting} Setting
 * @typedef {import("./recipe.js").Step} Step
 * @typedef {import("./settings.js").Settings} Settings
 * @typedef {import("./settings.js").StepName} StepName
 * @typedef {import("./values.js").Point} Point
 * @typedef {import("./values.js").Rect} Rect
 * @typedef {import("./values.js").Seed} Seed
 */

/** The library's version, its newest edition, and its limits. */
export function about() {
  requireInit();
  const number = c.version();
  const limit = (/** @type {(typeof limitKinds)[number]} */ name) =>
    c.limit(limitKinds.indexOf(name));
  return {
    version: [number / 10000, (number / 100) % 100, number % 100].map(Math.floor).join("."),
    newestEdition: limit("edition"),
    longestSide: limit("side"),
    lastFloor: limit("floor"),
  };
}
