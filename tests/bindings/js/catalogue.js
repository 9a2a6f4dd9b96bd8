// Runs the jobs of ../jobs.js from standard input.

import { readFileSync } from "node:fs";
import { AnaguraError, Floor, floorSeed, init, Recipe } from "anagura";

const codes = ["", "bad_setting", "does_not_fit", "bad_order", "unlucky", "shortfall", "bad_save"];
const markerKinds = ["start", "exit", "lock", "key", "spawn"];

await init();
let [floor, recipe, high, low] = [new Floor(), null, 0, 0];

// FNV-1a in two halves, as a bigint would take ten times as long. Its prime is 2^40 + 0x1b3.
function addByte(byte) {
  low = (low ^ byte) >>> 0;
  const product = low * 0x1b3;
  high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
  low = product >>> 0;
}

function addNumber(number) {
  for (let i = 0; i < 8; ++i) addByte(i < 4 ? (number >>> (8 * i)) & 0xff : 0);
}

const addWords = (words = "") => Buffer.from(words).forEach(addByte);

function addFloor(make) {
  try {
    make();
    addByte(0);
  } catch (error) {
    if (!(error instanceof AnaguraError)) throw error;
    addByte(codes.indexOf(error.code));
  }
  floor.tiles().forEach(addByte);
  for (const { kind, x, y, id, name } of floor.markers()) {
    [markerKinds.indexOf(kind), x, y, id].forEach(addNumber);
    addWords(name);
  }
  for (const { kind, x, y, dx, dy } of floor.doorways()) {
    if (kind === "secret" || kind === "one_way") [x, y, dx, dy].forEach(addNumber);
  }
  const [zones, terrains, terrainGrid] = [floor.zones(), floor.terrains(), floor.terrainGrid()];
  floor.zoneGrid().forEach((zone, i) => {
    if (zone < 0 && terrainGrid[i] < 0) return;
    addNumber(i);
    addWords(zones[zone]?.role);
    addWords(terrains[terrainGrid[i]]?.name);
  });
}

let [same, changed] = [0, 0];
const jobs = {
  recipe: () => ([recipe, high, low] = [new Recipe(), 0xcbf29ce4, 0x84222325]),
  set: (name, value) => recipe.set(name, value.replaceAll("\x1F", "\n")),
  mask: (side, cells) => recipe.setMask(Array.from(cells, Number), Number(side)),
  generate: (seed) => addFloor(() => floor.generate(recipe, BigInt(seed))),
  floor: (run, number) => addFloor(() => floor.generate(recipe, floorSeed(run, BigInt(number)))),
  chunk: (seed, x, y) => addFloor(() => floor.generateChunk(recipe, seed, Number(x), Number(y))),
  reload() {
    const bytes = floor.save();
    bytes.forEach(addNumber);
    addFloor(() => (floor = new Floor().load(bytes)));
  },
  expect(wanted, label) {
    const hash = [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
    if (hash === wanted) return ++same;
    console.log(hash, label);
    return ++changed;
  },
};
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [job, ...words] = line.split("\t");
  jobs[job](...words);
}
console.log(`${same} lines of the catalogue are the same, and ${changed} differ`);
process.exitCode = same === 0 || changed > 0 ? 1 : 0;
