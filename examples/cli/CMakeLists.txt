find_package(CLI11 CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_path(libcsv_headers csv.h)
find_library(libcsv csv)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(stb QUIET IMPORTED_TARGET GLOBAL stb)
endif()
anagura_skip_unless("the anagura tool" CLI11_FOUND nlohmann_json_FOUND libcsv_headers libcsv stb_FOUND)

# The writers know nothing of flags or files, so that other programs can use them.
add_library(anagura_export STATIC
  export/inks.cpp export/json.cpp export/picture.cpp export/png.cpp export/tiled_map.cpp
  export/tmj.cpp export/tmx.cpp)
target_include_directories(anagura_export INTERFACE .)
target_link_libraries(anagura_export
  PUBLIC anagura::compiled
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)

add_executable(anagura_tool
  batch.cpp check.cpp colour.cpp contact_sheet.cpp kinds.cpp main.cpp options.cpp output.cpp
  reference.cpp saved_maps.cpp survey.cpp table_file.cpp write_maps.cpp)
if(WIN32)
  target_sources(anagura_tool PRIVATE system_windows.cpp)
  target_link_libraries(anagura_tool PRIVATE shell32)
else()
  target_sources(anagura_tool PRIVATE system_posix.cpp)
endif()
set_target_properties(anagura_tool PROPERTIES OUTPUT_NAME anagura)
target_compile_definitions(anagura_tool PRIVATE ANAGURA_VERSION="${PROJECT_VERSION}")
target_include_directories(anagura_tool PRIVATE ../common)
target_include_directories(anagura_tool SYSTEM PRIVATE "${libcsv_headers}")
target_link_libraries(anagura_tool
  PRIVATE anagura_export CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::stb "${libcsv}")

if(ANAGURA_INSTALL)
  install(TARGETS anagura_tool)
  install(FILES map.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/anagura")
endif()
