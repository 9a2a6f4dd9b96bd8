// The built site on a port of its own, and Chromium to visit it. CMake sets SITE and CHROMIUM.

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";

export async function startBrowser() {
  const server = createServer(sirv(process.env.SITE, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const url = `http://127.0.0.1:${server.address().port}/`;
  return {
    url,
    /** The page's `problems` gathers its uncaught errors and console errors. */
    async open(link = "", options = {}) {
      const page = await browser.newPage({
        viewport: { width: 1440, height: 900 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      page.problems = [];
      page.on("pageerror", (error) => page.problems.push(error.message));
      page.on("console", (line) => line.type() === "error" && page.problems.push(line.text()));
      await page.goto(`${url}#${link}`);
      await drawn(page);
      return page;
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the map on the canvas is that of the page's state. */
export async function drawn(page) {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (document.getElementById("map").ariaBusy === "true");
    await frame();
  });
}

/** Waits for the small pictures too. */
export async function settled(page) {
  await drawn(page);
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
}

/** The box, list or switch of a setting. */
export const field = (page, address) => page.locator(`[id="set:${address}"]`);
