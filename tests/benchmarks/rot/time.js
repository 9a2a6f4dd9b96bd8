// Prints the microseconds that rot.js takes for one square map: node time.js GENERATOR SIDE

import { performance } from "node:perf_hooks";
import process from "node:process";
import ROT from "rot-js";

/** @typedef {(x: number, y: number, value: number) => void} Store */

/** @type {Map<string, (side: number, store: Store) => void>} */
const generators = new Map([
  [
    "cellular",
    (side, store) => {
      const cave = new ROT.Map.Cellular(side, side);
      cave.randomize(0.5);
      for (let pass = 1; pass < 4; ++pass) cave.create();
      cave.create(store);
    },
  ],
  ["digger", (side, store) => void new ROT.Map.Digger(side, side).create(store)],
  ["eller", (side, store) => void new ROT.Map.EllerMaze(side, side).create(store)],
]);

/**
 * Microseconds a call, over as many calls as fill the time.
 * @param {() => void} job
 * @param {number} milliseconds
 * @returns {number}
 */
function timeBatch(job, milliseconds) {
  const start = performance.now();
  let calls = 0;
  do {
    job();
    ++calls;
  } while (performance.now() - start < milliseconds);
  return ((performance.now() - start) * 1000) / calls;
}

const generator = generators.get(process.argv[2]);
const side = Number(process.argv[3]);
if (generator === undefined || !Number.isInteger(side) || side < 10 || side > 4096) {
  process.stderr.write(`usage: node time.js ${[...generators.keys()].join("|")} 10..4096\n`);
  process.exit(2);
}

const cells = new Uint8Array(side * side);
/** @type {Store} */
const store = (x, y, value) => {
  cells[y * side + x] = value;
};
const job = () => generator(side, store);

ROT.RNG.setSeed(1);
timeBatch(job, 1000); // Warms the compiler up.
let best = Infinity;
for (const start = performance.now(); performance.now() - start < 1000; ) {
  best = Math.min(best, timeBatch(job, 3));
}
process.stdout.write(`${best}\n`);
