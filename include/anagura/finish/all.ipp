#pragma once

#include "doors.ipp"
#include "locks.ipp"
#include "role.ipp"
#include "secrets.ipp"
#include "spawns.ipp"
#include "stairs.ipp"
