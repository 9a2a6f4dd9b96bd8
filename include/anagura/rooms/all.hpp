#pragma once

#include "lattice.hpp"
#include "scatter.hpp"
