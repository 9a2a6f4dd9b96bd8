#pragma once

#include "accretion.ipp"
#include "caves.ipp"
#include "grid.ipp"
#include "lattice.ipp"
#include "prefabs.ipp"
#include "scatter.ipp"
#include "shapes.ipp"
#include "split.ipp"
