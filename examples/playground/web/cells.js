// A floor as one pixel for each cell.

import * as colours from "./colours.js";
import { Tile } from "./engine.js";

/** @import {Floor} from "./engine.js" */

/** @param {colours.Rgb[]} list */
const packed = (list) => new Uint32Array(new Uint8Array(list.flatMap((c) => [...c, 255])).buffer);

const { backdrop, rock, road, room, door } = colours;
const tileColours = packed([backdrop, rock, road, room, door]);
const [wallColour, secretColour] = packed([colours.wall, colours.secret]);
const heatColours = packed(Array.from({ length: 256 }, (_, i) => colours.heat(i / 255)));
const chamberColours = packed(colours.chambers);
const lockColours = packed(colours.locks.map((colour) => colours.mix(colour, room, 0.4)));

/**
 * @param {Floor} floor
 * @param {string} overlay
 */
export function colourCells(floor, overlay) {
  const { width, height, tiles, shades } = floor;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < tiles.length; ++i) pixels[i] = tileColours[tiles[i]];
  outline(tiles, width, pixels);
  cover(floor, pixels);

  let farthest = 1;
  for (let i = 0; i < shades.length; ++i) farthest = Math.max(farthest, shades[i]);
  const cycle = overlay === "locks" ? lockColours : chamberColours;
  const byDistance = overlay === "distance";
  for (let i = 0; i < shades.length; ++i) {
    if (shades[i] < 0) continue;
    pixels[i] = byDistance
      ? heatColours[Math.floor((shades[i] * 255) / farthest)]
      : cycle[shades[i] % cycle.length];
  }
  return image;
}

/**
 * Terrain and secret doors.
 * @param {Floor} floor
 * @param {Uint32Array} pixels
 */
function cover({ width, tiles, terrains, covers, specialDoors }, pixels) {
  const terrainColours = packed(terrains.map(colours.terrain));
  for (let i = 0; i < covers.length; ++i) {
    if (covers[i] >= 0 && tiles[i] !== Tile.door) pixels[i] = terrainColours[covers[i]];
  }
  for (const way of specialDoors.filter(({ kind }) => kind === "secret")) {
    for (let y = way.y; y < way.y + way.height; ++y) {
      pixels.fill(secretColour, y * width + way.x, y * width + way.x + way.width);
    }
  }
}

/**
 * Lightens the walls that a player can see. The rim is never walkable, so no row wraps.
 * @param {Uint8Array} tiles
 * @param {number} width
 * @param {Uint32Array} pixels
 */
function outline(tiles, width, pixels) {
  for (let i = width + 1; i < tiles.length - width - 1; ++i) {
    if (tiles[i] < Tile.road) continue;
    for (let row = i - width; row <= i + width; row += width) {
      if (tiles[row - 1] === Tile.wall) pixels[row - 1] = wallColour;
      if (tiles[row] === Tile.wall) pixels[row] = wallColour;
      if (tiles[row + 1] === Tile.wall) pixels[row + 1] = wallColour;
    }
  }
}
