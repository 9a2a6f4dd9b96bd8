find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
endif()
anagura_skip_unless("the benchmark" libtcod_FOUND)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmark EXCLUDE_FROM_ALL ${sources})
target_link_libraries(benchmark PRIVATE anagura::anagura PkgConfig::libtcod Threads::Threads)
target_compile_definitions(benchmark PRIVATE NDEBUG BENCHMARK_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(benchmark PRIVATE -O2)
target_compile_definitions(
  benchmark
  PRIVATE "COMPILE_COMMAND=\"'${CMAKE_CXX_COMPILER}' -std=c++17 '-I${PROJECT_SOURCE_DIR}/include'\""
          "README_SNIPPET=\"${PROJECT_BINARY_DIR}/tests/docs/README_1.cpp\"")
