// What the tiles alone do not show: secret and one-way doors, and the roles of chambers.

import * as colours from "./colours.js";

/** @import {Picture} from "./generator.js" */
/** @import {Frame} from "./sketch.js" */

const { css } = colours;

/**
 * A secret door is an S on purple, and a one-way door an arrowhead that points the way.
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
export function drawSpecialDoors(pen, { specialDoors }, { left, top, scale }) {
  pen.save();
  pen.font = `bold ${Math.round(scale)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { kind, x, y, width, height, dx, dy } of specialDoors) {
    pen.fillStyle = css(kind === "secret" ? colours.secret : colours.backdrop);
    pen.fillRect(left + x * scale, top + y * scale, width * scale, height * scale);
    const [px, py] = [left + (x + width / 2) * scale, top + (y + height / 2) * scale];
    if (kind === "secret") {
      pen.fillStyle = "white";
      if (scale >= 8) pen.fillText("S", px, py);
      continue;
    }
    const [ax, ay] = [(dx * scale) / 2, (dy * scale) / 2];
    pen.fillStyle = css(colours.oneWay);
    pen.beginPath();
    pen.moveTo(px + ax, py + ay);
    pen.lineTo(px - ax - ay, py - ay + ax);
    pen.lineTo(px - ax + ay, py - ay - ax);
    pen.fill();
  }
  pen.restore();
}

/**
 * Each role in words, along the top of its chamber.
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture
 * @param {Frame} frame
 */
export function drawRoles(pen, { roles }, { left, top, scale }) {
  const size = Math.min(Math.max(10, Math.round(scale)), 18);
  pen.save();
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "top";
  pen.lineJoin = "round";
  pen.lineWidth = size / 4;
  pen.strokeStyle = css(colours.room);
  pen.fillStyle = css(colours.rock);
  for (const { role, x, y, width } of roles) {
    const [px, py] = [left + (x + width / 2) * scale, top + (y + 1 / 3) * scale];
    pen.strokeText(role, px, py);
    pen.fillText(role, px, py);
  }
  pen.restore();
}
