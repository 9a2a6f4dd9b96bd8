cmake_minimum_required(VERSION 3.21)

file(STRINGS include/anagura/version.hpp anagura_version REGEX "^#define")
string(REGEX MATCHALL "[0-9]+" anagura_version "${anagura_version}")
list(JOIN anagura_version . anagura_version)
project(
  anagura
  VERSION ${anagura_version}
  DESCRIPTION "Header-only dungeon generator: always connected, the same map everywhere"
  LANGUAGES CXX)

option(ANAGURA_BUILD_EXAMPLES "Build the examples and the tool" ${PROJECT_IS_TOP_LEVEL})
option(ANAGURA_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ANAGURA_BUILD_C "Build and install the C library" OFF)
option(ANAGURA_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(ANAGURA_REQUIRE_ALL "Fail where a missing dependency would skip a program or a test" OFF)

add_library(anagura INTERFACE)
add_library(anagura::anagura ALIAS anagura)
target_include_directories(anagura INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(anagura INTERFACE cxx_std_17)

if(ANAGURA_INSTALL)
  include(cmake/install.cmake)
endif()

if(ANAGURA_BUILD_EXAMPLES OR ANAGURA_BUILD_TESTS)
  include(cmake/development.cmake)
endif()
include(cmake/compiled.cmake)

if(ANAGURA_BUILD_TESTS)
  enable_testing()
endif()
if(ANAGURA_BUILD_C OR ANAGURA_BUILD_TESTS)
  add_subdirectory(bindings/c)
endif()
if(ANAGURA_BUILD_EXAMPLES OR ANAGURA_BUILD_TESTS)
  add_subdirectory(bindings/js)
endif()
if(ANAGURA_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(ANAGURA_BUILD_TESTS)
  add_subdirectory(tests)
endif()
