#pragma once

#include "carver.hpp"
