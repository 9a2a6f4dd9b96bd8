#pragma once

#include "chunk.hpp"
#include "gates.hpp"
#include "keep_out.hpp"
