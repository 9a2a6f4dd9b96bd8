#pragma once

#include "blocks.hpp"
