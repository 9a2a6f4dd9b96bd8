// Talks to the library's WebAssembly module. ../engine/engine.cpp is the other side.

/**
 * @typedef {[name: string, value: string]} Pair
 *
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} member Its place in the C++ policy.
 * @property {"integer" | "range" | "boolean" | "choice" | "point" | "text"} type
 * @property {string} help
 * @property {number} least
 * @property {number} most
 * @property {string} choices
 * @property {string} value
 * @property {string} initial
 *
 * @typedef {{name: string, type: string, help: string, settings: Setting[]}} Kind
 * @typedef {Kind & {address: string}} Step
 * @typedef {{width: number, height: number, edition: number, pairs: Pair[], steps: Step[]}} Recipe
 * @typedef {{step: string, setting: string, message: string}} Fault
 * @typedef {{kinds: Kind[], lastFloor: number, longestSide: number, newestEdition: number}} About
 * @typedef {{add?: number, remove?: number, move?: [from: number, to: number]}} Edit
 *
 * @typedef {{pairs: Pair[], seed: string, floor: number | null}} Origin
 * @typedef {Origin & {after: number | null, overlay: string, graph: boolean}} Job
 *
 * @typedef {object} Floor The arrays are laid out as ../engine/overlays.hpp says.
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number>} figures
 * @property {Uint8Array} tiles
 * @property {Int32Array} markers
 * @property {Int32Array} shades
 * @property {Int32Array} links
 *
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} open_request
 * @property {() => number} send_request
 */

export const Tile = { none: 0, wall: 1, road: 2, room: 3, door: 4 };
export const Marker = { start: 0, exit: 1, lock: 2, key: 3, spawn: 4 };

export class Engine {
  #wasm;

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    // The C library asks for files only to say why it aborts, and there are none.
    const badFile = () => 8;
    const wasi = new Proxy({}, { get: () => badFile });
    return new Engine(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi }));
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#wasm = /** @type {Exports} */ (instance.exports);
    this.#wasm._initialize();
  }

  /** @returns {About} */
  about() {
    return this.#ask({ action: "about" });
  }

  /**
   * Sets the pairs in order, leaving out those at fault, and then makes the edit.
   * @param {Pair[]} pairs
   * @param {Edit} edit
   * @returns {{recipe: Recipe, faults: Fault[]}}
   */
  edit(pairs, edit = {}) {
    return this.#ask({ action: "edit", pairs, ...edit });
  }

  /**
   * @param {Job} job
   * @returns {Floor | {fault: Fault}}
   */
  draw(job) {
    const answer = this.#ask({ action: "draw", ...job });
    if (answer.fault) return answer;
    const { buffer } = this.#wasm.memory;
    for (const name of ["tiles", "markers", "shades", "links"]) {
      const [start, count] = answer[name];
      answer[name] = new (name === "tiles" ? Uint8Array : Int32Array)(buffer, start, count).slice();
    }
    return answer;
  }

  /**
   * The JSON file that the command-line tool writes.
   * @param {Origin} origin
   * @returns {{text: string} | {fault: Fault}}
   */
  save(origin) {
    return this.#ask({ action: "save", ...origin });
  }

  /**
   * Only generates, for timing. Returns how many of the maps succeeded.
   * @param {Pair[]} pairs
   * @param {number} count
   * @returns {number}
   */
  repeat(pairs, count) {
    return this.#ask({ action: "repeat", pairs, count }).made;
  }

  /** @param {object} request */
  #ask(request) {
    // Half of a surrogate pair is no UTF-8, and the engine would refuse the whole request.
    const text = JSON.stringify(request, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    );
    const bytes = new TextEncoder().encode(text);
    const space = this.#wasm.open_request(bytes.length) >>> 0;
    new Uint8Array(this.#wasm.memory.buffer).set(bytes, space);
    const start = this.#wasm.send_request() >>> 0;
    const answer = new Uint8Array(this.#wasm.memory.buffer, start);
    return JSON.parse(new TextDecoder().decode(answer.subarray(0, answer.indexOf(0))));
  }
}
