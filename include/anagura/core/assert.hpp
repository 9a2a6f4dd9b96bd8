#pragma once

// Guards against programmer mistakes only; bad data comes back as a Result.
// Define ANAGURA_ASSERT before the first include to use a game's own assert.
#ifndef ANAGURA_ASSERT
#include <cassert>
#define ANAGURA_ASSERT(condition, message) assert((condition) && (message))
#endif
