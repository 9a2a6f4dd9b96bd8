// The page in Chromium, used as a person uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test, { after } from "node:test";
import { PNG } from "pngjs";
import { drawn, field, settled, startBrowser } from "./browser.js";
import { draw, engine, stateOf } from "./library.js";

const site = await startBrowser();
after(() => site.stop());

const simple = "size=60x36&steps=scatter+roads+doors+stairs+locks";

function visit(name, link, use, options = { viewport: { width: 1200, height: 700 } }) {
  test(name, async () => {
    const page = await site.open(link, options);
    await use(page);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}

/** A digest of the pixels on the map's canvas. */
async function picture(page) {
  await drawn(page);
  return page.locator("#map").evaluate((map) => {
    const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
    return new Uint32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0);
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const fault = (page, address) => page.locator(`[id="fault:${address}"]`).textContent();
const steps = async (page) => (await page.locator("summary b").allTextContents()).join(" ");
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function link(page) {
  await page.locator("#link").evaluate((element) => element.click());
  return new URL(page.url()).hash.slice(1);
}

const everyStep = `steps=${engine
  .about()
  .kinds.map(({ name }) => name)
  .join("+")}`;
visit("every setting that the library describes has a control", everyStep, async (page) => {
  const described = engine
    .about()
    .kinds.flatMap(({ name, settings }) => settings.map((one) => `set:${name}.${one.name}`));
  const made = await page.locator("#steps [id^='set:']").evaluateAll((all) => all.map((e) => e.id));
  assert.deepEqual(made, described);
  assert.match(await page.locator("#stale").textContent(), /^No map yet/);
  assert.ok(await button(page, "Save JSON").isDisabled());
});

visit(
  "each preset, overlay and step of the scrubber has a picture of its own",
  "",
  async (page) => {
    const pictures = [];
    for (const preset of await page.locator(".preset").all()) {
      await preset.click();
      pictures.push(await picture(page));
    }
    await page.evaluate((hash) => (location.hash = hash), simple);
    for (const step of ["1", "2", "3", "4", "5"]) {
      await page.getByLabel("After step").fill(step);
      pictures.push(await picture(page));
    }
    for (const overlay of ["Chambers", "Distance", "Locks", "Graph"]) {
      await page.getByLabel(overlay, { exact: true }).check();
      pictures.push(await picture(page));
    }
    assert.equal(new Set(pictures).size, pictures.length);
  },
);

visit("the map follows a slider that is still held", "size=512x512", async (page) => {
  const slider = page.getByLabel("scatter.round slider");
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  const pictures = new Set([await picture(page)]);
  await page.mouse.move(box.x + 7, box.y + box.height / 2);
  await page.mouse.down();
  for (const x of [15, 25, 60]) {
    await page.mouse.move(box.x + x, box.y + box.height / 2, { steps: 3 });
    pictures.add(await picture(page));
  }
  assert.equal(pictures.size, 4);
  const value = await field(page, "scatter.round").inputValue();
  assert.match(await page.locator("#code").textContent(), new RegExp(`round = ${value};`));
});

visit("steps are added in a place that works, moved and removed", simple, async (page) => {
  await page.getByLabel("Step to add").selectOption("loops");
  await button(page, "Add step").click();
  assert.equal(await steps(page), "scatter roads doors loops stairs locks");
  await field(page, "loops.limit").fill("2");
  const good = await picture(page);
  await button(page, "Move loops down").click();
  assert.equal(await picture(page), good);
  assert.match(await fault(page, "loops"), /^loops: cannot run after stairs/);
  assert.equal(await field(page, "loops.limit").inputValue(), "2");
  assert.equal(await focused(page), "Move loops down");
  await page.getByLabel("Graph").check();
  assert.notEqual(await picture(page), good);
  await button(page, "Remove loops").click();
  await drawn(page);
  assert.equal(await steps(page), "scatter roads doors stairs locks");
  assert.ok(await page.locator("#stale").isHidden());
});

visit(
  "a bad setting has its message beside it, and the last good map stays",
  simple,
  async (page) => {
    const good = await picture(page);
    const code = await page.locator("#code").textContent();
    for (const [address, text, message, mended] of [
      ["scatter.width", "300", /^scatter.width: 300 does not fit a map 60 wide/, ""],
      ["scatter.count", "9..5", /reversed/, ""],
      ["scatter.count", "<b>many</b>", /"<b>many<\/b>" cannot be read/, ""],
      ["size", "9000x9", /up to 4096/, "60x36"],
      ["size", "0x9", /outside the limits/, "60x36"],
      ["floor", "top", /not a whole number/, ""],
      ["seed", "", /write a number/, "1"],
    ]) {
      await field(page, address).fill(text);
      assert.equal(await picture(page), good);
      assert.match(await fault(page, address), message);
      assert.equal(await field(page, address).getAttribute("aria-invalid"), "true");
      assert.equal(await field(page, address).inputValue(), text);
      assert.equal(await page.locator("#code").textContent(), code);
      await field(page, address).fill(mended);
      assert.equal(await picture(page), good);
      assert.equal(await fault(page, address), "");
    }
  },
);

visit("the URL holds the whole state", simple, async (page) => {
  await field(page, "seed").fill("a & b");
  await field(page, "scatter.placement").selectOption("classic");
  await page.getByLabel("Distance", { exact: true }).check();
  await page.getByLabel("After step").fill("4");
  await button(page, "Later seeds").click();
  await page.locator("#map").hover();
  await page.mouse.wheel(0, -300);
  await page.mouse.down();
  await page.mouse.move(600, 200);
  await page.mouse.up();
  await page.getByLabel("Command line").check();
  await page.waitForURL(/code=command.*view=/);
  const look = async () => [
    await picture(page),
    await page.locator("#code, #seeds").allInnerTexts(),
  ];
  const before = await look();
  await page.reload();
  assert.deepEqual(await look(), before);
});

const markup = encodeURIComponent("<img src=x onerror=alert(1)>");
const damaged = `${simple}&seed=${markup}&${markup}=1&overlay=${markup}&locks.count=%zz`;
visit("a damaged URL gives a message, and its text stays text", damaged, async (page) => {
  const message = await page.getByRole("alert").innerText();
  assert.match(message, /unknown setting "<img src=x/);
  assert.match(message, /overlay: "<img src=x/);
  assert.match(message, /"locks.count=%zz" has a broken % escape/);
  assert.match(await page.locator("#code").textContent(), /text_seed\("<img src=x/);
  assert.equal(await page.locator("main img").count(), 0);
  assert.equal(await steps(page), "scatter roads doors stairs locks");
});

visit("the grid picks seeds, and the report is the library's", simple, async (page) => {
  await button(page, "Seed 5").click();
  await settled(page);
  assert.equal(await field(page, "seed").inputValue(), "5");
  const walks = Array.from({ length: 12 }, (_, i) => {
    return draw(stateOf(`${simple}&seed=${i + 1}`)).figures.walk;
  });
  const cells = await page
    .getByRole("row", { name: /^walk / })
    .getByRole("cell")
    .allInnerTexts();
  assert.deepEqual(cells, [`${walks[4]}`, `${Math.min(...walks)}..${Math.max(...walks)}`]);
  const thumbs = await page
    .locator(".thumb canvas")
    .evaluateAll((all) => all.map((c) => c.toDataURL()));
  assert.equal(new Set(thumbs).size, 12);
});

const bare = "size=60x36&steps=scatter+roads";
visit("the saved PNG shows every cell", bare, async (page) => {
  await button(page, "Zoom in").click();
  const saving = page.waitForEvent("download");
  await button(page, "Save PNG").click();
  const png = PNG.sync.read(readFileSync(await (await saving).path()));
  assert.deepEqual([png.width, png.height], [60 * 16, 36 * 16]);
  draw(stateOf(bare)).tiles.forEach((tile, i) => {
    const red = png.data[4 * ((Math.floor(i / 60) * 16 + 8) * png.width + (i % 60) * 16 + 8)];
    assert.equal(red > 128, tile > 1);
  });
});

visit("it works by keyboard alone", simple, async (page) => {
  const tabTo = async (name) => {
    for (let presses = 0; (await focused(page)) !== name; ++presses) {
      assert.ok(presses < 150, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
  };
  const changes = async (key) => {
    const before = await picture(page);
    await page.keyboard.press(key);
    assert.notEqual(await picture(page), before, key);
  };
  await tabTo("Fit");
  await page.keyboard.press("Tab");
  const whole = await picture(page);
  for (const key of ["+", "ArrowRight", "ArrowDown", "-", "0"]) await changes(key);
  assert.equal(await picture(page), whole);
  await page.keyboard.press("Tab");
  await changes("ArrowLeft");
  await tabTo("Split");
  await changes("Enter");
  await tabTo("size width");
  await changes("ArrowRight");
  await tabTo("split.count least");
  for (let i = 0; i < 5; ++i) await page.keyboard.press("ArrowRight");
  assert.equal(await field(page, "split.count").inputValue(), "6");
  await tabTo("Remove loops");
  await page.keyboard.press("Enter");
  assert.equal(await focused(page), "doors");
  await tabTo("Seed 2");
  await changes("Space");
});

const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
visit(
  "it works at phone width",
  simple,
  async (page) => {
    for (const width of [320, 375, 360]) {
      await page.setViewportSize({ width, height: 640 });
      const outside = await page.locator("button, input, select").evaluateAll((all, edge) => {
        return all.filter((e) => e.getBoundingClientRect().right > edge).map((e) => e.id);
      }, width);
      assert.deepEqual(outside, []);
    }
    const before = await picture(page);
    await field(page, "scatter.overlap").tap();
    assert.notEqual(await picture(page), before);
    const map = await page.locator("#map").boundingBox();
    assert.ok((await page.evaluate(() => scrollY)) > 100 && map.y >= 0, "the map left the screen");

    const touch = await page.context().newCDPSession(page);
    const pinch = (type, gap) => {
      const touchPoints = gap ? [-gap, gap].map((x) => ({ x: 180 + x, y: map.y + 100 })) : [];
      return touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await pinch("touchStart", 30);
    await pinch("touchMove", 90);
    await pinch("touchEnd");
    await drawn(page);
    const fitted = Math.min((map.width - 16) / 60, (map.height - 16) / 36);
    assert.ok(Math.abs(stateOf(await link(page)).view.zoom / fitted - 3) < 0.1);
  },
  phone,
);
