// Generates and colours maps away from the page's thread, so that sliders never wait for one.

import { Engine } from "./engine.js";
import { colourCells } from "./cells.js";

/** @import {Order} from "./generator.js" */

/** @type {Promise<Engine> | undefined} */
let starting;

/** @param {MessageEvent<Order>} event */
async function answer({ data: { module, action, job }, ports: [port] }) {
  try {
    const engine = await (starting ??= Engine.start(module));
    const made = action === "save" ? engine.save(job) : engine.draw(job);
    if (!("tiles" in made)) return port.postMessage(made);
    const image = await createImageBitmap(colourCells(made, job.overlay));
    port.postMessage({ ...made, image }, [image, made.tiles.buffer, made.shades.buffer]);
  } catch (error) {
    const message = `The browser could not make this map; try a smaller size. (${error})`;
    port.postMessage({ fault: { step: "", setting: "", message } });
  }
}

addEventListener("message", answer);
