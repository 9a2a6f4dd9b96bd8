#pragma once

// The library's code, for a program that defines ANAGURA_COMPILED in all of its files. Exactly one
// of them includes this.

#ifndef ANAGURA_COMPILED
#error "anagura: define ANAGURA_COMPILED in every file of the program, this one included"
#endif

#include "anagura.hpp"
#include "floor_table.hpp"
#include "save.hpp"

// First, since the others work through it.
#include "dungeon.ipp"

// The rest.
#include "ascii.ipp"
#include "build/connect.ipp"
#include "build/dig_to.ipp"
#include "build/generate.ipp"
#include "core/result.ipp"
#include "core/setting.ipp"
#include "finish/doors.ipp"
#include "finish/locks.ipp"
#include "finish/spawns.ipp"
#include "finish/stairs.ipp"
#include "floor/floor.ipp"
#include "query/chambers.ipp"
#include "query/distance.ipp"
#include "query/graph.ipp"
#include "query/report.ipp"
#include "query/wall_masks.ipp"
#include "query/wall_rects.ipp"
#include "roads/carver.ipp"
#include "roads/loops.ipp"
#include "roads/maze.ipp"
#include "roads/tree.ipp"
#include "roads/width.ipp"
#include "rooms/accretion.ipp"
#include "rooms/caves.ipp"
#include "rooms/lattice.ipp"
#include "rooms/prefabs.ipp"
#include "rooms/scatter.ipp"
#include "rooms/shapes.ipp"
#include "rooms/split.ipp"
#include "save.ipp"
#include "world/chunk.ipp"
#include "world/keep_out.ipp"
