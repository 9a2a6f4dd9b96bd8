// Turns the seed catalogue into jobs that any language can run, a line each with tabs between words:
//
//     recipe                     starts a new recipe
//     set NAME VALUE             with \x1F for each line break of the value
//     mask SIDE CELLS            a square of 0s and 1s
//     generate SEED              each of these adds a floor to the hash
//     floor RUN_SEED NUMBER
//     chunk SEED X Y
//     reload                     adds the saved bytes, and the floor loaded from them
//     expect HASH LABEL          compares the hash, and starts another
//
// The hashes and the recipes come from tests/golden. The sizes and seeds mirror catalogue.cpp there.
//
//     node jobs.js CATALOGUE_PROGRAM OUT

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [program, out] = process.argv.slice(2);
const records = execFileSync(program, ["--recipes"]).toString().split("\x1E");
const rows = new Map(
  records.map((text) => text.split("\x1F")).map(([label, ...rest]) => [label, rest]),
);

const sizes = ["21x15", "32x24", "50x50", "80x25", "25x80", "64x65", "129x63", "300x200"];
const most = 2n ** 64n - 1n;
const set = (name, value) => ["set", name, value.replaceAll("\n", "\x1F")];
const whole = [set("steps", "scatter roads doors stairs locks spawns"), set("size", "56x32")];

function* row(pairs) {
  for (let i = 0; i < pairs.length; i += 2) yield set(pairs[i], pairs[i + 1]);
  for (const size of sizes) {
    yield set("size", size);
    const area = size.split("x").reduce((product, side) => product * BigInt(side), 1n);
    for (let i = 0n; i < (area > 10_000 ? 1 : 4); ++i)
      yield ["generate", (area << (16n * i)) & most];
  }
}

function* keepOut(steps) {
  const ring = Array.from({ length: 71 * 71 }, (_, i) => {
    const squared = ((i % 71) - 35) ** 2 + (Math.floor(i / 71) - 35) ** 2;
    return squared < 8 * 8 || squared > 34 * 34 ? 1 : 0;
  });
  yield* [["mask", 71, ring.join("")], set("steps", steps), set("size", "71x71")];
  for (let seed = 0; seed < 4; ++seed) yield ["generate", seed];
}

function* chunks(steps) {
  yield set("steps", steps);
  for (const [x, y] of [
    [0, 0],
    [-1, 3],
    [2 ** 31 - 1, -(2 ** 31)],
  ]) {
    for (const size of ["32x32", "101x48"]) yield* [set("size", size), ["chunk", most - 6n, x, y]];
  }
}

/** Null for a line that only C++ can make: those of its engines, and of seeds that are not UTF-8. */
function jobsOf(label) {
  if (rows.has(label)) return row(rows.get(label));
  if (/^(engine |text_seed)/.test(label)) return null;
  if (label.startsWith("keep_out ")) return keepOut(label.replace("keep_out ", ""));
  if (label.startsWith("chunks of ")) return chunks(label.replace("chunks of ", ""));
  if (label === "a whole floor of 1100x600")
    return [...whole, set("size", "1100x600"), ["generate", 1]];
  if (label === "saved floors") {
    return [...whole, ...sizes.flatMap((size) => [set("size", size), ["generate", 1], ["reload"]])];
  }
  if (label === "floor_seed") {
    const numbers = [-(2n ** 63n), -1, 0, 7, 2n ** 63n - 1n];
    return [
      ...whole,
      ...numbers.flatMap((number) => [0, most].map((run) => ["floor", run, number])),
    ];
  }
  throw new Error(`tests/bindings/jobs.js does not know the catalogue's line "${label}"`);
}

const lines = ["catalogue.txt", "catalogue2.txt"].flatMap((name, i) => {
  const text = readFileSync(new URL(`../golden/${name}`, import.meta.url), "utf8");
  return [...text.matchAll(/^(\w+) (.+)$/gm)].flatMap(([, hash, label]) => {
    const jobs = jobsOf(label);
    return jobs ? [["recipe"], set("edition", `${i + 1}`), ...jobs, ["expect", hash, label]] : [];
  });
});
writeFileSync(out, lines.map((words) => `${words.join("\t")}\n`).join(""));
