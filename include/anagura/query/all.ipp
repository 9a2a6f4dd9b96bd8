#pragma once

#include "chambers.ipp"
#include "distance.ipp"
#include "graph.ipp"
#include "report.ipp"
#include "wall_masks.ipp"
#include "wall_rects.ipp"
