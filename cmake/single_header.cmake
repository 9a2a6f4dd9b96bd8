# Joins the library into one file:
#
#     cmake -DOUTPUT=anagura.hpp [-DHEADERS="anagura.hpp;floor_table.hpp"] -P single_header.cmake
cmake_minimum_required(VERSION 3.21)

if(NOT OUTPUT)
  message(FATAL_ERROR "Name the file to write, before -P: -DOUTPUT=anagura.hpp")
endif()
if(NOT HEADERS)
  set(HEADERS anagura.hpp)
endif()

# Sets `joined` to a header's text with each of its own includes in place, or to nothing if the
# header has been seen.
function(join path)
  cmake_path(NORMAL_PATH path)
  get_property(seen GLOBAL PROPERTY "seen ${path}")
  set(joined "" PARENT_SCOPE)
  if(seen)
    return()
  endif()
  set_property(GLOBAL PROPERTY "seen ${path}" TRUE)

  file(READ "${path}" text)
  string(REPLACE "#pragma once\n" "" text "${text}")
  string(REGEX MATCHALL "\n#include \"[^\"]+\"" includes "${text}")
  cmake_path(GET path PARENT_PATH folder)
  foreach(include IN LISTS includes)
    string(REGEX MATCH "\"(.+)\"" name "${include}")
    join("${folder}/${CMAKE_MATCH_1}")
    string(REPLACE "${include}" "${joined}" text "${text}")
  endforeach()
  set(joined "\n${text}" PARENT_SCOPE)
endfunction()

file(READ "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" license)
set(text "/* anagura, joined into one header by cmake/single_header.cmake.\n\n${license}*/\n")
string(APPEND text "#pragma once\n")
foreach(header IN LISTS HEADERS)
  join("${CMAKE_CURRENT_LIST_DIR}/../include/anagura/${header}")
  string(APPEND text "${joined}")
endforeach()
string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
file(WRITE "${OUTPUT}" "${text}")
