# What the examples and the tests share. None of it reaches a game that links the library.

if(NOT DEFINED CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
  add_compile_options(/W4 /permissive- /utf-8 /bigobj)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  # With no build type: asserts on, and the optimisation that gives the soonest test result.
  add_compile_options($<$<CONFIG:>:-O1>)
endif()

find_package(Threads REQUIRED)

# anagura_skip_unless("the game" SDL2_FOUND ...)
# Unless each named variable is true or names a target, says what is skipped and why, and returns
# from the calling file or function. Under ANAGURA_REQUIRE_ALL a skip is an error.
macro(anagura_skip_unless what)
  set(anagura_missing "")
  foreach(anagura_need ${ARGN})
    if(NOT ${anagura_need} AND NOT TARGET ${anagura_need})
      list(APPEND anagura_missing ${anagura_need})
    endif()
  endforeach()
  if(NOT anagura_missing STREQUAL "")
    list(JOIN anagura_missing ", " anagura_missing)
    string(REPLACE "_FOUND" "" anagura_missing "${anagura_missing}")
    if(ANAGURA_REQUIRE_ALL)
      message(FATAL_ERROR "anagura: cannot build ${what}; missing: ${anagura_missing}")
    endif()
    message(STATUS "anagura: skipping ${what}; missing: ${anagura_missing}")
    return()
  endif()
endmacro()

# Adds each folder, beside the calling file, that has a CMakeLists.txt.
function(anagura_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# Leaves an equal file untouched, so that configuring again rebuilds nothing.
function(anagura_write path text)
  file(WRITE "${path}.new" "${text}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
  file(REMOVE "${path}.new")
endfunction()
