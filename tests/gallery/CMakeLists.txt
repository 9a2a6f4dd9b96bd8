# Turns each snippet of the gallery into the code that draws the picture below it.

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(gallery_stb QUIET IMPORTED_TARGET stb)
endif()
anagura_skip_unless("the gallery" anagura_export gallery_stb_FOUND)

set(page "${PROJECT_SOURCE_DIR}/docs/gallery.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" rest)
set(blocks "")
while(rest MATCHES "```cpp([^`]*)```\n\n!\\[[^]]*\\]\\(images/([a-z_]+)\\.png\\)(.*)")
  string(APPEND blocks "{${CMAKE_MATCH_1}show(\"${CMAKE_MATCH_2}\", result, dungeon, world);\n}\n")
  set(rest "${CMAKE_MATCH_3}")
endwhile()
anagura_write("${CMAKE_CURRENT_BINARY_DIR}/snippets.inc" "${blocks}")

add_executable(gallery gallery.cpp)
target_include_directories(gallery PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(gallery PRIVATE unoptimised anagura_export PkgConfig::gallery_stb)
target_compile_options(gallery PRIVATE -Wno-shadow)
add_test(NAME gallery COMMAND gallery check "${PROJECT_SOURCE_DIR}/docs/images")
