#pragma once

#include "lakes.ipp"
#include "rivers.ipp"
