// The code that makes the map on show.

import { byId, make } from "./dom.js";
import { snippets } from "./snippets.js";

/** @import {Source} from "./snippets.js" */

// Strings and directives, then types, then numbers.
const tokens = /("(?:\\.|[^"\\\n])*"|^#include.*|(?<= )--\w+)|(\b[A-Z]\w+)|(\b\d+\b)/gm;

/** @param {string} text */
function highlighted(text) {
  const classes = ["", "literal", "type", "number"];
  return text.split(tokens).flatMap((part, i) => {
    if (!part) return [];
    return [i % 4 === 0 ? part : make("span", { class: classes[i % 4] }, part)];
  });
}

/**
 * @param {string} kind
 * @param {Source} source
 */
export function showCode(kind, source) {
  const code = byId("code");
  code.className = kind;
  code.replaceChildren(...highlighted(snippets[kind](source)));
  byId("row-note").hidden = kind !== "row" || source.floor !== null;
}
