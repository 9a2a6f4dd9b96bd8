cmake_minimum_required(VERSION 3.21)
project(game CXX)
set(CMAKE_CXX_STANDARD 11) # The library's target must raise it.

if(SUBDIRECTORY)
  add_subdirectory("${SUBDIRECTORY}" anagura)
  get_directory_property(targets DIRECTORY "${SUBDIRECTORY}" BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY "${SUBDIRECTORY}" SUBDIRECTORIES)
  if(folders OR NOT targets STREQUAL "anagura;anagura_compiled")
    message(FATAL_ERROR "The library brought more than itself: ${targets} ${folders}")
  endif()
elseif(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(anagura GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(anagura)
else()
  find_package(anagura ${WANTED} CONFIG REQUIRED PATHS "${INSTALLED}" NO_DEFAULT_PATH)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE anagura::anagura)

add_executable(compiled_game EXCLUDE_FROM_ALL game.cpp)
target_link_libraries(compiled_game PRIVATE anagura::compiled)
