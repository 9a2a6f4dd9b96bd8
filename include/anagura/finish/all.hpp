#pragma once

#include "trim_walls.hpp"
