#pragma once

// How the library's functions are compiled. A header declares them, and the .ipp file beside it
// holds their bodies. The header includes that file, unless ANAGURA_COMPILED is defined: then
// implementation.hpp does.

/// Starts each definition in an .ipp file that its header declares.
#ifdef ANAGURA_COMPILED
#define ANAGURA_DETAIL_BODY
#else
#define ANAGURA_DETAIL_BODY inline
#endif

#if defined(__GNUC__) && !defined(ANAGURA_PORTABLE)
#define ANAGURA_DETAIL_GNU 1
#else
#define ANAGURA_DETAIL_GNU 0
#endif

// For the few small functions of the hottest loops, which -O2 would otherwise leave as calls.
#if ANAGURA_DETAIL_GNU && defined(__OPTIMIZE__)
#define ANAGURA_DETAIL_INLINE_LAMBDA __attribute__((always_inline))
#else
#define ANAGURA_DETAIL_INLINE_LAMBDA
#endif
#define ANAGURA_DETAIL_INLINE inline ANAGURA_DETAIL_INLINE_LAMBDA

// For a function that many places call, none of them often: a copy in each only slows the compiler.
#if ANAGURA_DETAIL_GNU
#define ANAGURA_DETAIL_APART __attribute__((noinline))
#else
#define ANAGURA_DETAIL_APART
#endif

/// A body that the library's own loops take inline, and that a game can still link.
#ifndef ANAGURA_COMPILED
#define ANAGURA_DETAIL_HOT_BODY ANAGURA_DETAIL_INLINE
#elif ANAGURA_DETAIL_GNU && defined(__OPTIMIZE__)
#define ANAGURA_DETAIL_HOT_BODY ANAGURA_DETAIL_INLINE __attribute__((used))
#else
#define ANAGURA_DETAIL_HOT_BODY
#endif
