#pragma once

#include "../finish/all.hpp"
#include "../flow/all.hpp"
#include "../roads/all.hpp"
#include "../rooms/all.hpp"
#include "../terrain/all.hpp"
#include "any_step.hpp"

namespace anagura {

/// The library's policies, default-made, but for `KeepOut`, whose mask text cannot give. Copy the
/// list to add a game's own.
const StepKinds& built_in_steps();

/// The steps of a floor that names none.
inline constexpr const char* default_steps = "scatter roads doors stairs spawns";

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "built_in.ipp"
#endif
