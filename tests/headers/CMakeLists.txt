# One program, without exceptions or RTTI, from a file for each header and one that includes them
# all after other people's macros. So each header compiles alone and links from two files.

set(sources "")
set(standard_includes "")
foreach(header IN LISTS all_headers)
  string(MAKE_C_IDENTIFIER "${header}" name)
  anagura_write("${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp" "#include <${header}>\n")
  list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(STRINGS "${PROJECT_SOURCE_DIR}/include/${header}" lines REGEX "^#include <[a-z_]+>$")
  list(APPEND standard_includes ${lines})
endforeach()
list(REMOVE_DUPLICATES standard_includes)
list(JOIN standard_includes "\n" standard_includes)
anagura_write("${CMAKE_CURRENT_BINARY_DIR}/standard_headers.hpp" "${standard_includes}\n")
anagura_write("${CMAKE_CURRENT_BINARY_DIR}/all_headers.hpp" "${include_all_headers}")

add_executable(test_headers after_macros.cpp ${sources})
target_include_directories(test_headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(test_headers PRIVATE unoptimised)
if(MSVC)
  target_compile_options(test_headers PRIVATE /GR-)
else()
  target_compile_options(test_headers PRIVATE -fno-exceptions -fno-rtti)
endif()
add_test(NAME headers.alone_and_after_macros COMMAND test_headers)

anagura_skip_unless("the tests of compiler messages" bash)
foreach(name light_umbrella one_static_assert)
  add_test(NAME headers.${name} COMMAND "${bash}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh"
           "${CMAKE_CXX_COMPILER}" -std=c++17 "-I${PROJECT_SOURCE_DIR}/include")
endforeach()
