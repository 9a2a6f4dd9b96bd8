#pragma once

#include <anagura/recipe/any_step.hpp>

namespace tool {

/// The steps that flags, tables and saved maps may name.
const anagura::StepKinds& step_kinds();

}  // namespace tool
