#pragma once

// A seed gives the same map in every release with the same major number.
#define ANAGURA_VERSION_MAJOR 1
#define ANAGURA_VERSION_MINOR 0
#define ANAGURA_VERSION_PATCH 0
