import { Result } from "./constants.js";

/** @typedef {Exclude<keyof typeof Result, "ok" | "none">} ErrorCode */

/** What the library refuses, or cannot do. A value of the wrong type is a TypeError instead. */
export class AnaguraError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {string} step
   * @param {string} setting
   */
  constructor(code, message, step = "", setting = "") {
    super(message);
    this.name = "AnaguraError";
    this.code = code;
    /** "scatter", or empty. */
    this.step = step;
    /** "width", or empty. */
    this.setting = setting;
  }
}

/** @param {number} result A result of the C interface that is an error. */
export function codeOf(result) {
  const [code] = Object.entries(Result).find(([, number]) => number === result) ?? [];
  return /** @type {ErrorCode} */ (code);
}
