#pragma once

#include "flow.ipp"
#include "plan_builder.ipp"
