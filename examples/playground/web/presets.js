// A starting point for each layout, written as the page's links are.

const shrine = `\
  ###+###
 ##.....##
##..#.#..##
#.........#
+....1....+
#.........#
##..#.#..##
 ##.....##
  ###+###

#########
#1.#.#.1#
#.......#
####+####
`;

/**
 * @param {string} steps
 * @param {Record<string, string>} settings
 */
const link = (steps, settings = {}) =>
  new URLSearchParams({ size: "80x50", steps, ...settings }).toString();

export const presets = {
  Keep: link("accretion loops doors stairs locks spawns", {
    "accretion.rectangle": "4",
    "accretion.round": "2",
    "accretion.cross": "1",
    "accretion.pillared": "1",
    "locks.count": "3",
  }),
  Scatter: link("scatter roads doors stairs spawns"),
  Split: link("split road_tree loops doors stairs spawns"),
  Caves: link("caves stairs spawns"),
  Maze: link("maze stairs spawns", { size: "61x39", "spawns.count": "12" }),
  Warren: link("scatter maze doors stairs spawns", {
    size: "81x51",
    "scatter.count": "14",
    "scatter.overlap": "false",
  }),
  Lattice: link("lattice road_tree loops doors stairs spawns"),
  Prefabs: link("prefabs scatter roads doors stairs", {
    "prefabs.drawings": shrine,
    "prefabs.count": "5",
    "prefabs.turn": "true",
    "scatter.count": "10",
  }),
  Classic: link("scatter roads stairs", {
    size: "50x50",
    "scatter.count": "10..14",
    "scatter.width": "5..9",
    "scatter.height": "5..9",
    "scatter.placement": "classic",
    "roads.meet_points": "1",
    "roads.digging": "classic",
  }),
  Huge: link("scatter roads loops doors stairs locks spawns", { size: "512x512" }),
};
