#pragma once

#include "chunk.ipp"
#include "keep_out.ipp"
