#include "kinds.hpp"

#include <anagura/recipe/built_in.hpp>

// The one file that compiles the policies. A game's own go into the list here.
const anagura::StepKinds& tool::step_kinds() { return anagura::built_in_steps(); }
