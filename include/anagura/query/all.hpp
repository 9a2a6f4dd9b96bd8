#pragma once

#include "blocks.hpp"
#include "chambers.hpp"
#include "distance.hpp"
#include "graph.hpp"
#include "report.hpp"
#include "wall_masks.hpp"
#include "wall_rects.hpp"
