// The standard headers come first, since libstdc++ would undefine min and max.
#include "standard_headers.hpp"

// Each is a syntax error wherever it expands. The real `near` is empty, and so can change what
// code means without a word.
#define CLASH this name is a macro in some games
// Windows
#define min(a, b) CLASH
#define max(a, b) CLASH
#define near CLASH
#define far CLASH
#define small CLASH
#define ERROR CLASH
// Unreal
#define check(...) CLASH
#define verify(...) CLASH
#define ensure(...) CLASH
// X11
#define None CLASH
#define Status CLASH
#define Success CLASH
#define Always CLASH
// curses
#define border(...) CLASH
#define OK CLASH

#include "all_headers.hpp"

#if !defined(min) || !defined(max) || !defined(near) || !defined(check)
#error "a header took away one of the game's macros"
#endif

int main() {
    using namespace anagura;
    Dungeon dungeon;
    return generate(dungeon, Size{40, 20}, Rng(1), RoomScatter{}, RoadCarver{}) ? 0 : 1;
}
