// The C interface with the library's code, for a build of one file:
//
//     c++ -std=c++17 -O2 -DNDEBUG -Iinclude -c bindings/c/standalone.cpp

#ifndef ANAGURA_COMPILED
#define ANAGURA_COMPILED
#endif

#include <anagura/implementation.hpp>

#include "src/anagura.cpp"  // NOLINT(bugprone-suspicious-include)
