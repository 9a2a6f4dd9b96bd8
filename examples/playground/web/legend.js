// The line under the map: what its colours mean, and what lies under the pointer.

import * as colours from "./colours.js";
import { byId, make } from "./dom.js";
import { Marker, Tile } from "./engine.js";

/** @import {Floor, Job} from "./engine.js" */

/**
 * @param {Floor} floor
 * @param {Job} job
 */
export function showLegend({ markers, shades, terrains, specialDoors }, { overlay, graph }) {
  const has = (/** @type {number} */ kind) => markers.some((n, i) => i % 4 === 0 && n === kind);
  const hasDoor = (/** @type {string} */ kind) => specialDoors.some((door) => door.kind === kind);
  const byDistance = overlay === "distance" && shades.length > 0;
  /** @type {[shown: boolean, name: string, shape: string, colour: colours.Rgb][]} */
  const entries = [
    [has(Marker.start), "start", "round", colours.start],
    [has(Marker.exit), "exit", "round", colours.exit],
    [has(Marker.lock), "lock", "", colours.locks[0]],
    [has(Marker.key), "key", "round", colours.locks[0]],
    [has(Marker.spawn), "spawn", "diamond", colours.spawns[0]],
    [hasDoor("secret"), "secret", "", colours.secret],
    [hasDoor("one_way"), "one-way", "", colours.oneWay],
    [byDistance, "near", "", colours.heat(0)],
    [byDistance, "far", "", colours.heat(1)],
    [graph, "link", "line", colours.link],
    [graph && has(Marker.exit), "route", "line", colours.route],
  ];
  for (const one of terrains) entries.push([true, one.name, "", colours.terrain(one)]);
  const items = entries
    .filter(([shown]) => shown)
    .map(([, name, shape, colour]) => {
      const swatch = make("i", { class: shape });
      swatch.style.background = colours.css(colour);
      return make("li", {}, swatch, name);
    });
  if (overlay !== "none" && overlay !== "chambers" && shades.length === 0) {
    const step = overlay === "locks" ? "locks" : "stairs";
    items.push(make("li", { class: "lacking" }, `Nothing to show without a ${step} step`));
  }
  byId("legend").replaceChildren(...items);
}

/**
 * @param {Floor} floor
 * @param {string} overlay
 * @param {{x: number, y: number}} cell
 */
export function describeCell(floor, overlay, { x, y }) {
  const { width, height, tiles, shades, terrains, covers } = floor;
  if (x < 0 || y < 0 || x >= width || y >= height) return "";
  const i = y * width + x;
  const text = `${x},${y} ${terrains[covers[i]]?.name ?? Object.keys(Tile)[tiles[i]]}`;
  const shade = shades[i] ?? -1;
  if (shade < 0) return text;
  if (overlay === "locks") return `${text}, behind ${String.fromCharCode(65 + shade)}`;
  return overlay === "distance" ? `${text}, ${shade} steps` : `${text}, chamber ${shade}`;
}
