#pragma once

#include "accretion.hpp"
#include "caves.hpp"
#include "grid.hpp"
#include "lattice.hpp"
#include "prefabs.hpp"
#include "scatter.hpp"
#include "split.hpp"
