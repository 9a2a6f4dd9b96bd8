// Holds the state, and keeps the map, the panels and the URL in step with it.

import { showCode } from "./code_panel.js";
import { byId, flag, make, say } from "./dom.js";
import { Generator } from "./generator.js";
import { describeCell, showLegend } from "./legend.js";
import { presets } from "./presets.js";
import { RecipePanel } from "./recipe_panel.js";
import { gridSeeds, SeedGrid } from "./seed_grid.js";
import { copy, download, toast, toPng } from "./share.js";
import { sketchWhole } from "./sketch.js";
import { readLink, setValue, writeLink } from "./state.js";
import { Viewport } from "./viewport.js";

/** @import {Edit, Engine, Fault, Job} from "./engine.js" */
/** @import {Picture} from "./generator.js" */
/** @import {State} from "./state.js" */

/**
 * @param {State} state
 * @returns {Job}
 */
function jobFor({ recipe, seed, floor, after, overlay, graph }) {
  return { pairs: recipe.pairs, seed, floor, after, overlay, graph };
}

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

export class Playground {
  /** @type {State} */
  #state;
  /** @type {{state: State, picture: Picture} | undefined} The last good map. */
  #shown;
  /** @type {Map<string, string>} Messages about text that could not be read, by control. */
  #typos = new Map();
  /** @type {Fault | undefined} Why the recipe as it stands makes no map. */
  #fault;
  #outdated = false;
  #drawing = false;
  #linkTimer = 0;
  #engine;
  #about;
  #generator;
  #background;
  #panel;
  #grid;
  #viewport = new Viewport(byId("map", HTMLCanvasElement), () => this.#writeLinkSoon());

  /**
   * @param {WebAssembly.Module} module
   * @param {Engine} engine Edits recipes, and never generates.
   */
  constructor(module, engine) {
    this.#engine = engine;
    this.#about = engine.about();
    this.#state = this.#read("").state;
    this.#generator = new Generator(module);
    this.#background = new Generator(module);
    this.#grid = new SeedGrid(this.#background, (seed) => this.#pick("seed", seed));
    this.#panel = new RecipePanel(
      this.#about,
      (address, text) => this.#set(address, text),
      (edit) => this.#edit(edit),
    );
    this.#listenToControls();
    this.#listenToExports();
    this.#openLink();
    this.#showPresets();
  }

  /** @param {string} link */
  #read(link) {
    return readLink(link, this.#engine, this.#about.lastFloor);
  }

  #openLink() {
    const { state, faults } = this.#read(location.hash.slice(1) || presets.Keep);
    this.#open(state);
    byId("link-faults").replaceChildren(...faults.slice(0, 5).map((text) => make("li", {}, text)));
    if (faults.length > 5) byId("link-faults").append(make("li", {}, `${faults.length - 5} more`));
    byId("damaged").hidden = faults.length === 0;
    // A damaged link stays in the address bar, to be mended there.
    if (faults.length > 0) clearTimeout(this.#linkTimer);
  }

  /** @param {State} state */
  #open(state) {
    this.#state = state;
    this.#viewport.view = state.view;
    this.#typos.clear();
    this.#fault = undefined;
    this.#panel.build(state.recipe, [true]);
    byId("damaged").hidden = true;
    input("set:seed").value = state.seed;
    input("set:floor").value = `${state.floor ?? ""}`;
    input(`overlay:${state.overlay}`).checked = true;
    input(`code:${state.code}`).checked = true;
    input("graph").checked = state.graph;
    this.#changed();
  }

  /**
   * @param {string} address
   * @param {string} text
   */
  #set(address, text) {
    const { recipe, faults } = this.#engine.edit([...this.#state.recipe.pairs, [address, text]]);
    this.#typos.set(address, faults[0]?.message ?? "");
    this.#state.recipe = recipe;
    if (address === "size") this.#viewport.view = null;
    this.#panel.show(recipe);
    this.#changed();
  }

  /** @param {Edit} edit */
  #edit(edit) {
    const before = this.#state.recipe;
    const { recipe, faults } = this.#engine.edit(before.pairs, edit);
    if (faults.length > 0) return toast(faults[0].message);
    Object.assign(this.#state, { recipe, after: null });
    for (const address of this.#typos.keys()) {
      if (address !== "seed" && address !== "floor") this.#typos.delete(address);
    }
    this.#fault = undefined;
    this.#panel.rebuild(before, recipe, edit);
    this.#changed();
  }

  /**
   * @param {"seed" | "floor"} name
   * @param {string} text
   */
  #type(name, text) {
    const context = { state: this.#state, lastFloor: this.#about.lastFloor };
    this.#typos.set(name, setValue(name, text, context));
    this.#changed();
  }

  /**
   * @param {"seed" | "floor"} name
   * @param {string} text
   */
  #pick(name, text) {
    input(`set:${name}`).value = text;
    this.#type(name, text);
  }

  /** @param {Partial<State>} values */
  #update(values) {
    Object.assign(this.#state, values);
    this.#changed();
  }

  #changed() {
    const { recipe, after } = this.#state;
    const count = recipe.steps.length;
    const { address } = recipe.steps[(after ?? count) - 1];
    Object.assign(input("after"), { max: count, value: after ?? count, ariaValueText: address });
    say(byId("after-name"), `${after ?? count}/${count} ${address}`);
    this.#showFaults();
    this.#writeLinkSoon();
    this.#outdated = true;
    if (!this.#drawing) this.#redraw();
  }

  // One map at a time, always from the newest state, so that a slider builds up no queue.
  async #redraw() {
    this.#drawing = true;
    byId("map").ariaBusy = "true";
    while (this.#outdated) {
      this.#outdated = false;
      const { overlay, graph, seeds } = this.#state;
      this.#fault = await this.#tryToShow({ ...this.#state });
      // The last good map still takes overlays.
      if (this.#fault && this.#shown) {
        await this.#tryToShow({ ...this.#shown.state, overlay, graph, seeds });
      }
      if (this.#shown) showCode(this.#state.code, this.#shown.state);
      this.#showFaults();
    }
    this.#drawing = false;
    byId("map").ariaBusy = "false";
  }

  /**
   * Returns why the state makes no map, if it makes none.
   * @param {State} state
   */
  async #tryToShow(state) {
    const picture = await this.#generator.draw(jobFor(state));
    if ("fault" in picture) return picture.fault;
    const { width, height, figures } = picture;
    this.#shown = { state, picture };
    this.#viewport.show(picture, state.overlay);
    this.#grid.show(jobFor(state), figures, state.seeds);
    showLegend(picture, jobFor(state));
    byId("map").ariaLabel = `Map, ${width} by ${height}, with ${figures.chambers} chambers`;
    for (const id of ["copy", "png", "json"]) byId(id, HTMLButtonElement).disabled = false;
    return undefined;
  }

  #showFaults() {
    const messages = new Map([...this.#typos].filter(([, message]) => message));
    if (this.#fault) {
      const { step, setting, message } = this.#fault;
      const places = [`${step}.${setting}`, setting, step];
      const place = places.find((name) => document.getElementById(`fault:${name}`)) ?? "";
      if (!messages.has(place)) messages.set(place, message);
    }
    for (const slot of document.querySelectorAll(".fault")) {
      const address = slot.id.replace("fault:", "");
      const details = slot.closest("details");
      if (details && messages.has(address) && !slot.textContent) details.open = true;
      flag(address, messages.get(address) ?? "");
    }
    const [first] = messages.values();
    byId("stale").hidden = !first;
    say(byId("stale"), `${this.#shown ? "Showing the last good map." : "No map yet."} ${first}`);
  }

  #writeLink() {
    clearTimeout(this.#linkTimer);
    history.replaceState(null, "", `#${writeLink({ ...this.#state, view: this.#viewport.view })}`);
  }

  // Browsers ration changes to the URL.
  #writeLinkSoon() {
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.#writeLink(), 200);
  }

  async #showPresets() {
    const cards = Object.entries(presets).map(([name, link]) => {
      const { state } = this.#read(link);
      const canvas = make("canvas", { width: 112, height: 80 });
      const button = make("button", { class: "preset" }, canvas, name);
      button.addEventListener("click", () => {
        this.#open({ ...this.#state, recipe: state.recipe, after: null, view: null });
      });
      byId("presets").append(button);
      return { canvas, job: jobFor(state) };
    });
    for (const { canvas, job } of cards) {
      const made = await this.#background.draw(job);
      if (!("fault" in made)) sketchWhole(canvas, made, 0);
    }
    byId("presets").ariaBusy = "false";
  }

  #listenToControls() {
    addEventListener("hashchange", () => this.#openLink());
    for (const name of /** @type {const} */ (["seed", "floor"])) {
      input(`set:${name}`).oninput = () => this.#type(name, input(`set:${name}`).value);
    }
    for (const name of ["overlay", "code"]) {
      for (const radio of document.getElementsByName(name)) {
        radio.onchange = () => this.#update({ [name]: radio.id.split(":")[1] });
      }
    }
    input("graph").onchange = () => this.#update({ graph: input("graph").checked });
    input("after").oninput = () => {
      const { value, max } = input("after");
      this.#update({ after: value === max ? null : Number(value) });
    };
    byId("roll").onclick = () => this.#pick("seed", `${Math.floor(Math.random() * 1e6)}`);
    byId("first-floor").onclick = () => this.#pick("floor", "1");
    byId("more").onclick = () => this.#update({ seeds: this.#state.seeds + gridSeeds });
    byId("fewer").onclick = () =>
      this.#update({ seeds: Math.max(1, this.#state.seeds - gridSeeds) });
    byId("dismiss").onclick = () => (byId("damaged").hidden = true);
    byId("zoom-in").onclick = () => this.#viewport.zoomBy(1.5);
    byId("zoom-out").onclick = () => this.#viewport.zoomBy(1 / 1.5);
    byId("fit").onclick = () => this.#viewport.fit();
    byId("map").onpointerleave = () => say(byId("cell"), "");
    byId("map").onpointermove = (event) => {
      if (!this.#shown) return;
      const { picture, state } = this.#shown;
      say(byId("cell"), describeCell(picture, state.overlay, this.#viewport.cellAt(event)));
    };
  }

  #listenToExports() {
    byId("copy").onclick = () => copy(byId("code").textContent ?? "");
    byId("link").onclick = () => {
      this.#writeLink();
      copy(location.href);
    };
    byId("png").onclick = async () => {
      if (!this.#shown) return;
      const { picture, state } = this.#shown;
      const png = await toPng(picture, state.overlay);
      if (png) download(png, state.seed, "png");
      else toast("The browser could not make a picture this large.");
    };
    byId("json").onclick = async () => {
      if (!this.#shown) return;
      const { state } = this.#shown;
      const made = await this.#background.save(jobFor(state));
      if ("fault" in made) toast(made.fault.message);
      else download(new Blob([made.text], { type: "application/json" }), state.seed, "json");
    };
  }
}
