# A game that gets the library from Conan or vcpkg.
cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(anagura CONFIG REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE anagura::anagura)
add_executable(compiled_game game.cpp)
target_link_libraries(compiled_game PRIVATE anagura::compiled)
