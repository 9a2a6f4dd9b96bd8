// Compiled against the installed package's types, and never run.

import { Floor, type Marker, Recipe } from "anagura";

const recipe = new Recipe({
  steps: ["scatter", "roads"],
  "scatter.count": [5, 9],
  "spawns2.id": 1,
});
export const markers: Marker[] = new Floor().generate(recipe, 1n).markers();
recipe.set("scatter.placement", "classic");

// @ts-expect-error There is no such setting.
new Recipe({ "scatter.cuont": 3 });
// @ts-expect-error There is no such choice.
recipe.set("scatter.placement", "tidy");
// @ts-expect-error There is no such step.
recipe.add("scater");
