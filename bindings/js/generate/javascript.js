// The generated files of the npm package.

import { errorLayout, group, results } from "./header.js";
import { fullHelp } from "./help.js";

/** @import {Setting, Step} from "../src/index.js" */
/** @import {Declaration, Header} from "./header.js" */

const lists = {
  limitKinds: "LIMIT",
  settingTypes: "TYPE",
  stepTexts: "STEP",
  settingTexts: "SETTING",
  markerKinds: "MARKER",
  doorKinds: "DOOR",
  masks: "MASK",
  outsides: "OUTSIDE",
  moveKinds: "MOVES",
  travels: "TRAVEL",
};

/** @param {[string, number][]} entries */
const object = (entries) =>
  `Object.freeze({\n${entries.map(([name, value]) => `  ${name}: ${value},\n`).join("")}})`;

/** @param {string} type */
function typeOf(type) {
  if (type.startsWith("const") && type.endsWith("*")) return "number | ArrayBufferView";
  return { void: "void", uint64_t: "bigint", int64_t: "bigint" }[type] ?? "number";
}

/** @param {Declaration} declaration */
function property({ result, name, parameters }) {
  const list = parameters.map((one) => `${one.name}: ${typeOf(one.type)}`).join(", ");
  return ` * @property {(${list}) => ${typeOf(result.replace("const ", ""))}} ${name}`;
}

/** @param {Header} header */
export function constants(header) {
  const pointers = header.functions.filter(({ result }) => result.endsWith("*"));
  const names = Object.entries(lists).map(([name, prefix]) => {
    // A plain door is called "door", as in the exports.
    const items = group(header, prefix).map(([item]) => `"${item === "plain" ? "door" : item}"`);
    return `export const ${name} = /** @type {const} */ ([${items.join(", ")}]);`;
  });
  return `/** \`road\`, \`room\` and \`door\` are walkable. Terrain that blocks has the tile \`wall\`. */
export const Tile = ${object(group(header, "TILE"))};

export const Shut = ${object(group(header, "SHUT"))};

export const Result = ${object(results(header))};

export const errorLayout = ${object(Object.entries(errorLayout(header)))};

/** How many members each struct has. */
export const fields = ${object([...header.structs].map(([name, list]) => [name, list.length]))};

${names.join("\n")}

export const pointerResults = [\n${pointers.map(({ name }) => `  "${name}",\n`).join("")}];

/**
 * @typedef {object} Functions
${header.functions.map(property).join("\n")}
 */
`;
}

/** @param {Setting} setting */
function valueType({ type, choices }) {
  return {
    integer: "number | string",
    range: "number | [least: number, most: number] | string",
    boolean: "boolean",
    choice: choices.map((name) => `"${name}"`).join(" | "),
    point: "{x: number, y: number} | string",
    text: "string",
  }[type];
}

/** @param {Step[]} steps */
export function settings(steps) {
  const members = steps.flatMap((step) =>
    step.settings.map((setting) => {
      const help = fullHelp(setting).replaceAll("*/", "*\\/");
      return `  /** ${help} */\n  "${step.name}.${setting.name}"?: ${valueType(setting)};\n`;
    }),
  );
  return `export type StepName =${steps.map(({ name }) => `\n  | "${name}"`).join("")};

export interface Settings {
  /** "80x25", or [80, 25]. */
  size?: string | [width: number, height: number];
  /** 1 gives the floors of release 1.0.0. Default: the newest. */
  edition?: number | string;
  /** In the order that they run: "scatter roads doors", or an array. */
  steps?: string | StepName[];
${members.join("")}  /** A setting of a repeated step: "spawns2.count". */
  [address: \`\${StepName}\${number}.\${string}\`]: unknown;
}
`;
}
