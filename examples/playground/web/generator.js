/** @import {Fault, Floor, Job} from "./engine.js" */

/**
 * @typedef {Floor & {image: ImageBitmap}} Picture A floor, with one pixel for each cell.
 * @typedef {{module: WebAssembly.Module, action: "draw" | "save", job: Job}} Order
 */

/** A worker with an engine of its own. */
export class Generator {
  #module;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Job} job
   * @returns {Promise<Picture | {fault: Fault}>}
   */
  draw(job) {
    return this.#send({ module: this.#module, action: "draw", job });
  }

  /**
   * @param {Job} job
   * @returns {Promise<{text: string} | {fault: Fault}>}
   */
  save(job) {
    return this.#send({ module: this.#module, action: "save", job });
  }

  /**
   * @template Answer
   * @param {Order} order
   * @returns {Promise<Answer>}
   */
  #send(order) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(order, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
    });
  }
}
