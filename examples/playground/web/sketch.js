// Draws a picture on a canvas: its cells, then as much detail as the scale has room for.

import * as colours from "./colours.js";
import { Marker, Tile } from "./engine.js";
import { drawRoles, drawSpecialDoors } from "./signs.js";

/** @import {Picture} from "./generator.js" */

/**
 * @typedef {object} Frame In the canvas's pixels.
 * @property {number} left Where the map's corner lies.
 * @property {number} top
 * @property {number} scale The side of a cell.
 * @property {number} badge The least radius of stairs, locks and keys.
 */

const { css } = colours;
const ink = css(colours.backdrop);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 * @param {string} overlay
 */
export function sketch(pen, picture, frame, overlay) {
  const { left, top, scale } = frame;
  pen.fillStyle = ink;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.imageSmoothingEnabled = scale < 3 && !Number.isInteger(scale);
  pen.imageSmoothingQuality = scale < 1 ? "medium" : "low";
  pen.drawImage(picture.image, left, top, picture.width * scale, picture.height * scale);
  if (scale >= 6) drawRelief(pen, picture, frame);
  if (scale >= 3) drawSpecialDoors(pen, picture, frame);
  drawGraph(pen, picture, frame);
  if (overlay === "locks") tieKeysToLocks(pen, picture, frame);
  if (scale >= 6) drawRoles(pen, picture, frame);
  drawMarkers(pen, picture, frame);
}

/**
 * A grid, the shadows of walls, and doors as leaves, for the cells in sight.
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
function drawRelief(pen, { width, height, tiles, shades, covers }, { left, top, scale }) {
  const x0 = Math.max(0, Math.floor(-left / scale));
  const y0 = Math.max(0, Math.floor(-top / scale));
  const x1 = Math.min(width, Math.ceil((pen.canvas.width - left) / scale));
  const y1 = Math.min(height, Math.ceil((pen.canvas.height - top) / scale));
  const depth = Math.round(scale / 5);
  const inset = Math.round(scale / 4);
  const shadow = "rgb(40 25 10 / 25%)";
  const isWall = (/** @type {number} */ i) => tiles[i] < Tile.road && !(covers[i] >= 0);

  pen.fillStyle = shadow;
  for (let y = y0; y < y1; ++y) {
    for (let x = x0, i = y * width + x0; x < x1; ++x, ++i) {
      if (tiles[i] < Tile.road) continue;
      const [px, py] = [left + x * scale, top + y * scale];
      const underWall = isWall(i - width);
      if (tiles[i] === Tile.door) {
        pen.fillStyle = css(colours.road);
        if (!(shades[i] >= 0)) pen.fillRect(px, py, scale, scale);
        pen.fillStyle = css(colours.door);
        if (tiles[i - width] < Tile.road) pen.fillRect(px + inset, py, scale - 2 * inset, scale);
        else pen.fillRect(px, py + inset, scale, scale - 2 * inset);
        pen.fillStyle = shadow;
      }
      const above = underWall ? depth : 0;
      if (underWall) pen.fillRect(px, py, scale, depth);
      if (isWall(i - 1)) pen.fillRect(px, py + above, depth, scale - above);
    }
  }

  pen.fillStyle = "rgb(13 16 23 / 11%)";
  for (let x = x0; x < x1; ++x)
    pen.fillRect(left + x * scale, top + y0 * scale, 1, (y1 - y0) * scale);
  for (let y = y0; y < y1; ++y)
    pen.fillRect(left + x0 * scale, top + y * scale, (x1 - x0) * scale, 1);
}

/**
 * The middle of the cell whose x and y stand at `index`.
 * @param {Int32Array} numbers
 * @param {number} index
 * @param {Frame} frame
 * @returns {[x: number, y: number]}
 */
function middle(numbers, index, { left, top, scale }) {
  return [left + (numbers[index] + 0.5) * scale, top + (numbers[index + 1] + 0.5) * scale];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
function drawGraph(pen, { links }, frame) {
  const thickness = Math.max(1, frame.scale / 4);
  pen.lineCap = thickness > 1 ? "round" : "butt";
  for (const onRoute of [0, 1]) {
    pen.strokeStyle = css(onRoute ? colours.route : colours.link);
    pen.lineWidth = thickness + onRoute * Math.max(1, thickness / 2);
    pen.beginPath();
    for (let i = 0; i < links.length; i += 5) {
      if (links[i + 4] !== onRoute) continue;
      pen.moveTo(...middle(links, i, frame));
      pen.lineTo(...middle(links, i + 2, frame));
    }
    pen.stroke();
  }
  if (frame.scale < 3) return;
  pen.strokeStyle = css(colours.link);
  pen.fillStyle = "white";
  pen.lineWidth = thickness;
  for (let i = 0; i < links.length; i += 5) {
    if (links[i] !== links[i + 2] || links[i + 1] !== links[i + 3]) continue;
    pen.beginPath();
    pen.arc(...middle(links, i, frame), frame.scale / 2, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

/** @param {number} id */
const lockColour = (id) => css(colours.locks[id % colours.locks.length]);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
function tieKeysToLocks(pen, { markers }, frame) {
  /** @type {Map<number, [number, number]>} */
  const firstEnds = new Map();
  const thickness = Math.max(frame.badge, frame.scale) / 4;
  pen.lineCap = "round";
  pen.setLineDash([thickness * 2, thickness * 3]);
  for (let i = 0; i < markers.length; i += 4) {
    if (markers[i] !== Marker.lock && markers[i] !== Marker.key) continue;
    const id = markers[i + 3];
    const [here, there] = [middle(markers, i + 1, frame), firstEnds.get(id)];
    firstEnds.set(id, here);
    if (!there) continue;
    pen.beginPath();
    pen.moveTo(...here);
    pen.lineTo(...there);
    pen.strokeStyle = ink;
    pen.lineWidth = thickness * 2;
    pen.stroke();
    pen.strokeStyle = lockColour(id);
    pen.lineWidth = thickness;
    pen.stroke();
  }
  pen.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
function drawMarkers(pen, { markers }, frame) {
  const spawnColours = colours.spawns.map(css);
  const reach = frame.scale * 0.36;
  for (let i = 0; i < markers.length && frame.scale >= 3; i += 4) {
    const [x, y] = middle(markers, i + 1, frame);
    const inSight = x > -reach && y > -reach && x < pen.canvas.width && y < pen.canvas.height;
    if (markers[i] !== Marker.spawn || !inSight) continue;
    pen.fillStyle = spawnColours[markers[i + 3] % spawnColours.length];
    pen.beginPath();
    pen.moveTo(x - reach, y);
    pen.lineTo(x, y - reach);
    pen.lineTo(x + reach, y);
    pen.lineTo(x, y + reach);
    pen.fill();
  }
  const radius = Math.max(frame.badge, frame.scale / 2);
  // Backwards, so that the stairs lie on top where badges overlap.
  for (let i = markers.length - 4; i >= 0; i -= 4) {
    if (markers[i] === Marker.spawn) continue;
    drawBadge(pen, markers[i], markers[i + 3], middle(markers, i + 1, frame), radius);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} kind
 * @param {number} id
 * @param {[number, number]} at
 * @param {number} radius
 */
function drawBadge(pen, kind, id, [x, y], radius) {
  const letter = String.fromCharCode(65 + id);
  const [colour, glyph] = [
    [css(colours.start), "<"],
    [css(colours.exit), ">"],
    [lockColour(id), letter],
    [lockColour(id), letter.toLowerCase()],
  ][kind];
  pen.beginPath();
  const corner = kind === Marker.lock ? radius / 4 : radius;
  pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
  pen.fillStyle = colour;
  pen.fill();
  if (radius < 6) return;
  pen.strokeStyle = pen.fillStyle = ink;
  pen.lineWidth = radius / 5;
  pen.stroke();
  pen.font = `bold ${Math.round(radius * 1.4)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  const box = pen.measureText(glyph);
  pen.fillText(glyph, x, y + (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2);
}

/**
 * Fits the whole map into a canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {number} badge
 * @param {string} overlay
 */
export function sketchWhole(canvas, picture, badge, overlay = "none") {
  const scale = Math.min(canvas.width / picture.width, canvas.height / picture.height);
  const left = Math.round((canvas.width - picture.width * scale) / 2);
  const top = Math.round((canvas.height - picture.height * scale) / 2);
  sketch(penOf(canvas), picture, { left, top, scale, badge }, overlay);
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
