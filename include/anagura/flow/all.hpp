#pragma once

#include "flow.hpp"
#include "plan_builder.hpp"
