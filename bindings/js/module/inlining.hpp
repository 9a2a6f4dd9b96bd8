#pragma once

// Leaves all inlining to the compiler. Forcing it adds 20 kB to the download, for 2% of speed.

#include <anagura/core/linkage.hpp>

#undef ANAGURA_DETAIL_INLINE_LAMBDA
#define ANAGURA_DETAIL_INLINE_LAMBDA
