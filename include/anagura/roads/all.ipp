#pragma once

#include "carver.ipp"
#include "loops.ipp"
#include "maze.ipp"
#include "tree.ipp"
#include "width.ipp"
