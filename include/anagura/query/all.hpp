#pragma once

#include "../core/moves.hpp"
#include "blocks.hpp"
#include "chambers.hpp"
#include "distance.hpp"
#include "graph.hpp"
#include "markers.hpp"
#include "report.hpp"
#include "wall_masks.hpp"
#include "wall_rects.hpp"
