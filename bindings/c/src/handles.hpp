#pragma once

// What the opaque handles are.

#include <anagura/anagura.hpp>
#include <anagura/floor_table.hpp>
#include <anagura/save.hpp>
#include <memory>

#include "../include/anagura.h"

struct anagura_recipe {
    anagura::Recipe steps;
    std::shared_ptr<const anagura::Grid<bool>> mask;
    /// `steps` behind a KeepOut. It is kept apart so that a mask shifts no index.
    anagura::Recipe masked;

    [[nodiscard]] const anagura::Recipe& to_run() const { return mask ? masked : steps; }
};

struct anagura_table {
    anagura::FloorTable floors;
};

struct anagura_floor {
    anagura::Dungeon dungeon;
};

struct anagura_chambers {
    anagura::Chambers found;
    anagura::Size size;
};

struct anagura_graph {
    anagura::ChamberGraph found;
};

struct anagura_distances {
    anagura::DistanceMap found;
    anagura::Size size;
    anagura::detail::Buffer<anagura::Point> sources;
};
