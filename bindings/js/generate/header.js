// Reads anagura.h, which keeps to a few plain forms so that patterns are enough.

/**
 * @typedef {{type: string, name: string}} Parameter
 * @typedef {{result: string, name: string, parameters: Parameter[]}} Declaration
 *
 * @typedef {object} Header Names are without their prefix.
 * @property {Declaration[]} functions
 * @property {Map<string, string[]>} structs Those whose members are all int32_t.
 * @property {Map<string, number>} constants
 */

/**
 * @param {string} source
 * @returns {Header}
 */
export function readHeader(source) {
  const code = source.replace(/\/\*[^]*?\*\/|^#.*/gm, "").replace(/\s+/g, " ");

  const declarations = code.matchAll(/ANAGURA_API ([^(]+?) anagura_(\w+)\( ?([^)]*)\);/g);
  const functions = [...declarations].map(([, result, name, list]) => ({
    result,
    name,
    parameters: (list === "void" ? [] : list.split(", ")).map((parameter) => {
      const gap = parameter.lastIndexOf(" ");
      return { type: parameter.slice(0, gap), name: parameter.slice(gap + 1) };
    }),
  }));

  const plainStructs = code.matchAll(/struct anagura_(\w+) \{ int32_t ([^;]+); \}/g);
  const structs = new Map([...plainStructs].map(([, name, list]) => [name, list.split(", ")]));

  const constants = new Map();
  for (const [, list] of code.matchAll(/enum \{([^}]+)\}/g)) {
    let next = 0;
    for (const [, name, value] of list.matchAll(/ANAGURA_(\w+)(?: = (-?\d+))?/g)) {
      if (value !== undefined) next = Number(value);
      constants.set(name, next++);
    }
  }
  return { functions, structs, constants };
}

/**
 * The constants that share a prefix, in lower case and without it.
 * @param {Header} header
 * @param {string} prefix
 * @returns {[name: string, value: number][]}
 */
export function group({ constants }, prefix) {
  return [...constants]
    .filter(([name]) => name.startsWith(`${prefix}_`))
    .map(([name, value]) => [name.slice(prefix.length + 1).toLowerCase(), value]);
}

/**
 * Success, and each constant below it.
 * @param {Header} header
 * @returns {[name: string, value: number][]}
 */
export function results({ constants }) {
  return [...constants]
    .filter(([name, value]) => value < 0 || name === "OK")
    .map(([name, value]) => [name.toLowerCase(), value]);
}

/**
 * Where the texts of an anagura_error lie, and its size.
 * @param {Header} header
 */
export function errorLayout({ constants }) {
  const [name, message] = ["NAME_BYTES", "MESSAGE_BYTES"].map((key) => constants.get(key) ?? NaN);
  const step = Int32Array.BYTES_PER_ELEMENT;
  return { step, setting: step + name, message: step + 2 * name, bytes: step + 2 * name + message };
}
