// One recipe on a dozen seeds, and the map report with each figure's spread over them.

import { byId, make } from "./dom.js";
import { penOf, sketchWhole } from "./sketch.js";

/** @import {Job} from "./engine.js" */
/** @import {Generator} from "./generator.js" */

export const gridSeeds = 12;

/** @param {number} figure Negative where the map has none. */
const figureText = (figure) => (figure < 0 ? "–" : figure.toLocaleString("en"));

export class SeedGrid {
  /** @type {Record<string, number>} */
  #figures = {};
  /** @type {Record<string, number>[]} */
  #samples = [];
  #wanted = "";
  #generator;
  #cells;

  /**
   * @param {Generator} generator
   * @param {(seed: string) => void} onPick
   */
  constructor(generator, onPick) {
    this.#generator = generator;
    this.#cells = Array.from({ length: gridSeeds }, () => {
      const canvas = make("canvas", { width: 240, height: 150 });
      const label = make("span");
      const button = make("button", { class: "thumb" }, canvas, label);
      button.addEventListener("click", () => onPick(button.value));
      return { button, canvas, label };
    });
    byId("seeds").append(...this.#cells.map(({ button }) => button));
  }

  /**
   * @param {Job} job That of the map on show.
   * @param {Record<string, number>} figures Its report.
   * @param {number} first The grid's first seed.
   */
  show(job, figures, first) {
    this.#figures = figures;
    this.#cells.forEach(({ button, label }, i) => {
      label.textContent = button.value = `${first + i}`;
      button.ariaLabel = `Seed ${button.value}`;
      button.ariaPressed = `${button.value === job.seed}`;
    });
    this.#report();
    const common = { ...job, seed: `${first}`, overlay: "none", graph: false };
    const wanted = JSON.stringify(common);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    byId("seeds").ariaBusy = "true";
    // The wait leaves the processor to the main map while a slider moves.
    setTimeout(() => this.#fill(common, first, () => this.#wanted === wanted), 120);
  }

  /**
   * @param {Job} job
   * @param {number} first
   * @param {() => boolean} stillWanted
   */
  async #fill(job, first, stillWanted) {
    const samples = [];
    for (const [i, { button, canvas }] of this.#cells.entries()) {
      if (!stillWanted()) return;
      const made = await this.#generator.draw({ ...job, seed: `${first + i}` });
      button.classList.toggle("failed", "fault" in made);
      button.title = "fault" in made ? made.fault.message : "";
      if ("fault" in made) {
        penOf(canvas).reset();
        continue;
      }
      sketchWhole(canvas, made, 4);
      made.image.close();
      samples.push(made.figures);
    }
    if (!stillWanted()) return;
    this.#samples = samples;
    this.#report();
    byId("seeds").ariaBusy = "false";
  }

  #report() {
    const rows = Object.entries(this.#figures).map(([name, figure]) => {
      const all = this.#samples.map((sample) => sample[name]);
      const ends = all.length > 0 ? [Math.min(...all), Math.max(...all)] : [];
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, name.replaceAll("_", " ")),
        make("td", {}, figureText(figure)),
        make("td", {}, [...new Set(ends)].map(figureText).join("..")),
      );
    });
    byId("report").replaceChildren(...rows);
  }
}
