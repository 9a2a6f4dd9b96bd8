#pragma once

#include "doors.hpp"
#include "locks.hpp"
#include "role.hpp"
#include "secrets.hpp"
#include "spawns.hpp"
#include "stairs.hpp"
#include "trim_walls.hpp"
