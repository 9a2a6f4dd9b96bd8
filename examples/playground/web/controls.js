// A control for each type of setting. Values are text, which only the library reads.

import { make } from "./dom.js";

/** @import {Setting} from "./engine.js" */

/**
 * @typedef {(text: string) => void} OnInput
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(value: string, reach: number) => void} show `reach` is where its sliders end.
 */

/**
 * Each number of a short span; in a long one, steps that grow with the number.
 * @param {number} least
 * @param {number} most
 */
function stopsBetween(least, most) {
  const stops = [];
  const gapAfter = (/** @type {number} */ n) => 2 ** Math.floor(Math.log2(Math.max(1, n / 12)));
  for (let n = least; n < most; n += most - least <= 100 ? 1 : gapAfter(n)) stops.push(n);
  return [...stops, most];
}

class Slider {
  #stops = [0];

  /**
   * @param {string} label
   * @param {number} least
   */
  constructor(label, least) {
    this.input = make("input", { type: "range", "aria-label": label });
    this.least = least;
  }

  get value() {
    return this.#stops[this.input.valueAsNumber];
  }

  /**
   * Returns how far along the thumb is, from 0 to 1.
   * @param {number | undefined} value
   * @param {number} reach
   */
  show(value, reach) {
    this.#stops = stopsBetween(this.least, Math.max(reach, this.least + 1));
    const last = this.#stops.length - 1;
    const index = Math.max(
      0,
      this.#stops.findLastIndex((stop) => stop <= (value ?? -1)),
    );
    Object.assign(this.input, { max: last, value: index, ariaValueText: `${value ?? "auto"}` });
    return index / last;
  }
}

/**
 * One slider, or two for a range or a size.
 * @param {string} address
 * @param {Pick<Setting, "least"> & {type: string}} setting
 * @param {OnInput} onInput
 * @returns {Control}
 */
function sliders(address, { type, least }, onInput) {
  const ends = { range: ["least", "most"], size: ["width", "height"] }[type] ?? ["slider"];
  const all = ends.map((end) => new Slider(`${address} ${end}`, least));
  const element = make("div", { class: `sliders ${type}` }, ...all.map(({ input }) => input));
  /** @type {number[]} */
  let numbers = [];
  all.forEach((slider, moved) => {
    slider.input.addEventListener("input", () => {
      const next = all.map((_, i) => (i === moved ? slider.value : (numbers[i] ?? least)));
      if (type === "range" && next[0] > next[1]) next.fill(slider.value);
      onInput(next.join(type === "size" ? "x" : ".."));
    });
  });
  return {
    element,
    show(value, reach) {
      const found = (value.match(/-?\d+/g) ?? []).map(Number);
      numbers = all.map((_, i) => found[i] ?? found[0]);
      const shares = all.map((slider, i) => slider.show(numbers[i], reach));
      element.style.setProperty("--from", `${type === "range" ? shares[0] : 0}`);
      element.style.setProperty("--to", `${shares.at(-1)}`);
      element.classList.toggle("auto", found.length === 0);
    },
  };
}

/**
 * The box, list or switch that holds the value itself.
 * @param {Pick<Setting, "choices" | "initial"> & {type: string}} setting
 */
function field({ type, choices, initial }) {
  if (type === "boolean") return make("input", { type: "checkbox", role: "switch" });
  if (type === "choice") {
    return make("select", {}, ...choices.split(" ").map((name) => make("option", {}, name)));
  }
  const plain = { spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
  if (type === "text") return make("textarea", { ...plain, rows: 9, wrap: "off" });
  return make("input", { ...plain, type: "text", placeholder: initial });
}

/**
 * A labelled row with a place for the library's message.
 * @param {string} address
 * @param {Omit<Setting, "type" | "member" | "most" | "value"> & {type: string}} setting
 * @param {OnInput} onInput
 * @returns {Control}
 */
export function control(address, setting, onInput) {
  const { type, initial } = setting;
  const input = field(setting);
  const toggle = input instanceof HTMLInputElement && type === "boolean" ? input : undefined;
  input.id = `set:${address}`;
  input.setAttribute("aria-describedby", `fault:${address} help:${address}`);

  // What was typed stays in its box, readable or not, until the value changes in another way.
  let typing = false;
  /** @type {string | undefined} */
  let shown;
  input.addEventListener("input", () => {
    typing = true;
    onInput(toggle ? `${toggle.checked}` : input.value);
    typing = false;
  });
  const slide = (/** @type {string} */ text) => {
    shown = undefined;
    onInput(text);
  };
  const bar = ["integer", "range", "size"].includes(type) && sliders(address, setting, slide);

  const element = make(
    "div",
    { class: `control ${type}` },
    make("label", { for: input.id }, setting.name),
    bar ? bar.element : "",
    input,
    make("p", { id: `fault:${address}`, class: "fault", "aria-live": "polite" }),
    make("p", { id: `help:${address}`, class: "help", hidden: "" }, setting.help),
  );
  return {
    element,
    show(value, reach) {
      if (bar) bar.show(value, reach);
      element.classList.toggle("changed", value !== initial);
      if (toggle) toggle.checked = value === "true";
      else if (!typing && value !== shown)
        input.value = value === "auto" && value === initial ? "" : value;
      shown = value;
    },
  };
}
