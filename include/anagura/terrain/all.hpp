#pragma once

#include "lakes.hpp"
#include "rivers.hpp"
