// The installed package, as a game uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as anagura from "anagura";

const { ChamberGraph, Chambers, DistanceMap, Floor, FloorTable, Recipe, Tile } = anagura;

assert.throws(() => new Floor(), /await init\(\)/);
await assert.rejects(anagura.init("missing.wasm"), /ENOENT/);
await anagura.init();

const drawing = `\
###########
#<.A..%..>#
#a.#..#~.*#
###########
`;

function drawn() {
  const floor = new Floor().reset(11, 4);
  for (const x of [1, 2, 4, 5, 7, 8, 9]) for (const y of [1, 2]) floor.dig(x, y, Tile.room);
  assert.ok(floor.dig(3, 1) && floor.addDoorway({ kind: "lock", x: 3, y: 1 }));
  assert.ok(floor.dig(6, 1) && floor.addDoorway({ kind: "secret", x: 6, y: 1 }));
  assert.ok(floor.setTerrain(7, 2, { name: "溶岩" }));
  assert.ok(floor.setZone(4, 1, floor.addZone({ role: "shop", name: "inn", reserved: true })));
  floor.addMarker({ kind: "start", x: 1, y: 1 });
  floor.addMarker({ kind: "exit", x: 9, y: 1 });
  floor.addMarker({ kind: "key", x: 1, y: 2 });
  floor.addMarker({ x: 9, y: 2, id: 7, name: "rat" });
  return floor;
}

test("edits are read back, from a floor, its clone and its save", () => {
  const first = drawn();
  const copies = [first.clone(), new Floor().load(first.save())];
  assert.ok(first.openLock(3, 1) && first.reveal(6, 1) && first.removeMarker(9, 2));
  assert.ok(first.buildWall(9, 2) && first.setTerrain(7, 2, null) && !first.dig(0, 0));
  assert.deepEqual(`${first}`.split("\n").slice(1, 3), ["#<.+..+..>#", "#a.#..##.##"]);
  for (const floor of copies) {
    assert.equal(`${floor}`, drawing);
    assert.deepEqual(floor.markerAt(9, 2), { kind: "spawn", x: 9, y: 2, id: 7, name: "rat" });
    assert.deepEqual(floor.terrainAt(7, 2), { name: "溶岩", blocks: true });
    assert.deepEqual(floor.zoneAt(4, 1), { role: "shop", name: "inn", reserved: true });
    assert.deepEqual(floor.doorwayAt(6, 1), floor.doorways()[1]);
    assert.equal(floor.markerAt(-5, 99), null);
    assert.deepEqual([floor.wallMaskAt(3, 2), floor.wallMasks()[2 * 11 + 3]], [4, 4]);
    assert.equal(floor.wallMaskAt(0, 0, 8, "open"), 2 + 4);
    const covered = floor.wallRects().reduce((sum, { width, height }) => sum + width * height, 0);
    assert.equal(covered, drawing.match(/#/g).length);
    assert.equal(floor.report().walk, 8);
  }
});

test("chambers and the graph", () => {
  const [chambers, graph] = [new Chambers().compute(drawn()), new ChamberGraph().compute(drawn())];
  const shop = { x: 4, y: 1, width: 2, height: 2, area: 4, role: "shop", name: "inn" };
  assert.deepEqual([chambers.count, chambers.list()[1], chambers.at(8, 2)], [3, shop, 2]);
  assert.deepEqual([chambers.withRole("exit"), chambers.touching(3, 1).sort()], [[2], [0, 1]]);
  const taken = [0, 1].map((seed) => chambers.takeFreeCell(0, seed)).sort((a, b) => a.y - b.y);
  assert.deepEqual(
    taken,
    chambers.cells(0).filter(({ x }) => x === 2),
  );
  assert.equal(chambers.takeFreeCell(0, 2), null);
  assert.deepEqual(
    [graph.route(), graph.deadEnds(), graph.nodeAt(6, 1)],
    [[0, 3, 1, 4, 2], [0, 2], 4],
  );
  assert.deepEqual(graph.entrances()[0], {
    x: 3,
    y: 1,
    inside: { x: 2, y: 1 },
    chamber: 0,
    road: 3,
  });
  assert.throws(() => chambers.cells(3), { code: "bad_argument" });
});

test("distances", () => {
  const [floor, map, start] = [drawn(), new DistanceMap(), { x: 1, y: 1 }];
  assert.deepEqual(map.compute(floor, start).farthest(), { x: 9, y: 2 });
  assert.deepEqual(
    [map.path(9, 1).length, map.nextStep(3, 1), map.nextStep(1, 1)],
    [9, { x: 2, y: 1 }, null],
  );
  assert.equal(map.compute(floor, start, { moves: "eight" }).at(2, 2), 1);
  assert.deepEqual(map.compute(floor, start, { shut: ["secrets"] }).farthest(), { x: 5, y: 2 });
  assert.equal(map.compute(floor, start, { shut: ["locks"] }).at(3, 1), -1);
  const costs = Array.from(floor.tiles(), (tile) => (tile >= Tile.road ? 5 : 0));
  assert.equal(map.compute(floor, [start], { costs }).grid(new Int32Array(44))[11 + 4], 15);
  assert.throws(() => map.compute(floor, start, { costs: [1] }), { code: "bad_argument" });
  floor.addDoorway({ kind: "one_way", x: 6, y: 1, dx: 1 });
  const walk = (travel) => map.compute(floor, start, { travel }).at(9, 1);
  assert.deepEqual([walk("to_sources"), walk("from_sources")], [-1, 8]);
});

test("shores and flight", () => {
  const floor = drawn();
  floor.setTerrain(8, 2, { name: "bridge", blocks: false });
  const shore = (also) => floor.terrainMasks(4, also)[2 * 11 + 7];
  assert.deepEqual([shore(), shore("bridge")], [0, 2]);
  assert.deepEqual(floor.terrainRects("溶岩"), [{ x: 7, y: 2, width: 1, height: 1 }]);
  const flight = new DistanceMap().computeFlee(new DistanceMap().compute(floor, { x: 1, y: 1 }));
  assert.deepEqual(flight.path(3, 1).at(-1), { x: 9, y: 2 });
  assert.equal(flight.grid().length, 44);
});

test("recipes and tables", () => {
  const recipe = new Recipe({
    "spawns2.count": [2, 3],
    steps: ["scatter", "spawns", "spawns"],
    size: [40, 30],
  });
  recipe.add("roads").move(3, 1).remove(2).validate();
  assert.deepEqual(
    ["steps", "spawns.count", "x"].map((name) => recipe.get(name)),
    ["scatter roads spawns", "2..3", null],
  );

  const table = new FloorTable([
    ["floor", "size", "bgm"],
    ["1..3", "40x30", "洞窟"],
    [4, null],
    [],
  ]);
  assert.deepEqual(
    [table.cell(2, "bgm"), table.rows()[1]],
    ["洞窟", { firstFloor: 4, lastFloor: 4, line: 3 }],
  );
  const byHand = new Floor().generate(table.recipe(2), anagura.floorSeed("moria", 2));
  assert.equal(`${new Floor().generateFromTable(table, 2, "moria")}`, `${byHand}`);
  assert.ok(byHand.rooms().every(({ anchor }) => byHand.isWalkable(anchor.x, anchor.y)));
  assert.throws(
    () =>
      new FloorTable([
        ["floor", "size"],
        [1, "big"],
      ]),
    /row 2/,
  );
  assert.equal(
    anagura.about().version,
    JSON.parse(readFileSync("node_modules/anagura/package.json")).version,
  );
});

test("tiles are a copy, or go into the caller's array", () => {
  const [floor, recipe] = [new Floor(), new Recipe()];
  const [kept, mine] = [floor.generate(recipe, 1).tiles(), floor.tiles(new Uint8Array(80 * 25))];
  assert.equal(floor.generate(recipe.set("size", "2000x2000"), 2).tiles().length, 4e6);
  assert.deepEqual(kept, mine);
  assert.throws(() => floor.tiles(mine), RangeError);
});

test("bad input throws, and names its cause", () => {
  const [floor, recipe] = [new Floor(), new Recipe()];
  const reversed = { name: "AnaguraError", code: "bad_setting", step: "scatter", setting: "count" };
  assert.throws(() => recipe.set("scatter.count", [9, 5]), reversed);
  assert.throws(() => recipe.set("scater.count", 3), /did you mean/);
  for (const text of ["a\0b", "\ud800"])
    assert.throws(() => floor.generate(recipe, text), { code: "bad_utf8" });
  for (const seed of [-1, 0.5, 2 ** 60, 2n ** 64n, undefined])
    assert.throws(() => floor.generate(recipe, seed), /seed/);
  for (const x of [1.5, "1", undefined, 2 ** 32])
    assert.throws(() => floor.tileAt(x, 0), TypeError);
  assert.throws(() => floor.generate(floor, 1), /a Recipe is needed/);
  assert.throws(() => floor.load(new Uint8Array(9)), { code: "bad_save" });
  floor.free();
  floor.free();
  assert.throws(() => floor.width, /was freed/);
});

test("running out of memory is an error, and the library goes on", async () => {
  const { allocate, release } = await import("./node_modules/anagura/src/runtime.js");
  const [floor, recipe] = [new Floor(), new Recipe()];
  const expected = `${floor.generate(recipe, 1)}`;
  const held = [];
  assert.throws(() => {
    for (;;) held.push(allocate(1 << 26)); // Never touched, so it costs the machine nothing.
  }, /memory ran out/);
  const huge = new Recipe({ size: "16000x16000" });
  // More often than the module's stack could bear, were it not put back.
  for (let i = 0; i < 3000; ++i)
    assert.throws(() => floor.generate(huge, 1), { code: "out_of_memory" });
  assert.equal(floor.width, 0);
  assert.equal(`${floor.generate(recipe, 1)}`, expected);
  held.forEach(release);
});
