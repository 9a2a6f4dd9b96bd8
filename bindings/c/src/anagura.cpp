// The C interface. Its parts are one translation unit, so that the headers are read once.

#include "chambers.ipp"
#include "distances.ipp"
#include "edits.ipp"
#include "floor.ipp"
#include "generate.ipp"
#include "library.ipp"
#include "recipe.ipp"
#include "table.ipp"
#include "tile_sets.ipp"
