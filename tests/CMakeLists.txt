find_package(Catch2 CONFIG QUIET)
if(UNIX)
  find_program(bash bash)
endif()

file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
     "${PROJECT_SOURCE_DIR}/include/*.hpp")
list(REMOVE_ITEM all_headers anagura/implementation.hpp)
list(TRANSFORM all_headers REPLACE "^.+$" "#include <\\0>\n" OUTPUT_VARIABLE include_all_headers)
list(JOIN include_all_headers "" include_all_headers)

# For code that is only compiled, or runs for a moment.
add_library(unoptimised INTERFACE)
target_link_libraries(unoptimised INTERFACE anagura::anagura Threads::Threads)
target_compile_options(unoptimised INTERFACE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

# anagura_add_test(NAME SOURCE... [LIBRARY TARGET]) makes the Catch2 program test_NAME, and the
# test NAME. The library is anagura::compiled unless it is told another.
function(anagura_add_test name)
  anagura_skip_unless("the ${name} tests" Catch2_FOUND)
  cmake_parse_arguments(test "" LIBRARY "" ${ARGN})
  if(NOT test_LIBRARY)
    set(test_LIBRARY anagura::compiled)
  endif()
  add_executable(test_${name} ${test_UNPARSED_ARGUMENTS})
  target_link_libraries(test_${name} PRIVATE test_support ${test_LIBRARY})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

if(Catch2_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
  add_library(test_support STATIC ${sources})
  target_include_directories(test_support PUBLIC .)
  target_link_libraries(test_support PUBLIC Catch2::Catch2 Threads::Threads)
  if(NOT MSVC)
    set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  endif()
endif()

foreach(folder core floor build rooms roads terrain finish flow query world recipe properties)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    anagura_add_test(${folder} ${sources})
  endif()
endforeach()

anagura_add_folders()
