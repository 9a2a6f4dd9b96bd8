/** @import {Setting} from "../src/index.js" */

/**
 * A setting's help, with its limits and its default.
 * @param {Setting} setting
 */
export function fullHelp({ help, type, least, most, default: initial }) {
  const hasLimits = ["integer", "range"].includes(type) && least < most;
  const hasDefault = initial !== "" && initial !== "auto" && !initial.includes("\n");
  return [help, hasLimits && `Limits: ${least}..${most}.`, hasDefault && `Default: ${initial}.`]
    .filter(Boolean)
    .join(" ");
}
