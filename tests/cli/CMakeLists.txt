function(add_tool_test name)
  anagura_add_test(${name} shell.cpp ${ARGN})
  target_link_libraries(test_${name} PRIVATE PkgConfig::stb)
  target_compile_definitions(test_${name} PRIVATE
    TOOL_DIR="$<TARGET_FILE_DIR:anagura_tool>" SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_dependencies(test_${name} anagura_tool)
endfunction()

# `script` gives the tool a terminal.
find_program(script script)
anagura_skip_unless("the tool's tests" Catch2_FOUND anagura_tool script)
add_tool_test(cli flags.cpp output.cpp tables.cpp texts.cpp)

find_package(nlohmann_json CONFIG QUIET)
find_program(jsonschema jsonschema)
find_program(tmxrasterizer tmxrasterizer)
find_program(xmllint xmllint)
find_program(godot3-server godot3-server)
anagura_skip_unless("the tests of the tool's exports" jsonschema tmxrasterizer xmllint godot3-server)
add_tool_test(exports exports.cpp features.cpp "${PROJECT_SOURCE_DIR}/examples/cli/survey.cpp")
target_include_directories(test_exports PRIVATE "${PROJECT_SOURCE_DIR}/examples/cli")
target_link_libraries(test_exports PRIVATE nlohmann_json::nlohmann_json)
