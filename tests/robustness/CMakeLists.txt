# Each program is built as one unit, so that it compiles the library and Catch2 once.
set(CMAKE_UNITY_BUILD ON)

anagura_skip_unless("the robustness tests" Catch2_FOUND)
add_executable(test_robustness engines.cpp limits.cpp out_of_memory.cpp)
target_link_libraries(test_robustness PRIVATE test_support anagura::compiled)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(capped sh -c [[ulimit -v 1000000 && ulimit -t 30 && exec "$0"]])
endif()
add_test(NAME robustness COMMAND ${capped} $<TARGET_FILE:test_robustness>)

include(CheckCXXSourceRuns)

# add_sanitized_test(NAME SANITIZERS SOURCE...)
function(add_sanitized_test name sanitizers)
  if(NOT MSVC)
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_REQUIRED_FLAGS -fsanitize=${sanitizers})
    check_cxx_source_runs("int main() {}" sanitizer_for_${name})
  endif()
  anagura_skip_unless("the ${name} tests" sanitizer_for_${name})
  # Header-only, so that the library is sanitized too.
  anagura_add_test(${name} ${ARGN} LIBRARY anagura::anagura)
  # Higher levels take longer to compile than they save.
  target_compile_options(test_${name} PRIVATE -Og -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS
                         -fsanitize=${sanitizers} -fno-sanitize-recover=all)
  target_link_options(test_${name} PRIVATE -fsanitize=${sanitizers})
endfunction()

add_sanitized_test(sanitized address,undefined random_recipes.cpp fuzz_corpus.cpp)
add_sanitized_test(threads thread threads.cpp)
