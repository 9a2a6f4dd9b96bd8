#pragma once

// Everything for generating and querying floors. Recipes and floor tables have headers of their
// own, so that a game without them does not compile them.

#include "ascii.hpp"
#include "build/connect.hpp"
#include "build/dig_to.hpp"
#include "build/generate.hpp"
#include "dungeon.hpp"
#include "edition.hpp"
#include "finish/all.hpp"
#include "floor/paint.hpp"
#include "query/all.hpp"
#include "roads/all.hpp"
#include "rooms/all.hpp"
#include "version.hpp"
#include "world/all.hpp"
