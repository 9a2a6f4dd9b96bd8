#pragma once

#include "carver.hpp"
#include "loops.hpp"
#include "maze.hpp"
#include "tree.hpp"
