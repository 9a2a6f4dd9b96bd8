import { init } from "./anagura/index.js";
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { Playground } from "./playground.js";

try {
  const module = await init();
  new Playground(module, await Engine.start(module));
} catch (error) {
  byId("stale").textContent = `The library did not load. ${error}`;
  byId("stale").hidden = false;
}
