#pragma once

#include "doors.ipp"
#include "locks.ipp"
#include "spawns.ipp"
#include "stairs.ipp"
