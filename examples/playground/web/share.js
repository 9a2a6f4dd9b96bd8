// What leaves the page: text for the clipboard, and files.

import { byId, make } from "./dom.js";
import { sketchWhole } from "./sketch.js";

/** @import {Picture} from "./generator.js" */

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 2500);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    toast("The browser refused to copy. Select the text and copy it yourself.");
  }
}

/**
 * @param {Blob} blob
 * @param {string} seed
 * @param {string} extension
 */
export function download(blob, seed, extension) {
  const href = URL.createObjectURL(blob);
  const name = seed.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40);
  make("a", { href, download: `anagura-${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The whole map with its overlays, at up to 16 pixels a cell.
 * @param {Picture} picture
 * @param {string} overlay
 * @returns {Promise<Blob | null>}
 */
export function toPng(picture, overlay) {
  const scale = Math.min(16, Math.floor(4096 / Math.max(picture.width, picture.height)));
  const canvas = make("canvas", { width: picture.width * scale, height: picture.height * scale });
  sketchWhole(canvas, picture, 8, overlay);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
