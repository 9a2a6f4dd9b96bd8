# The site is web/ with the library beside it as anagura.wasm, in this folder's site/.

find_package(nlohmann_json CONFIG QUIET)
find_path(json_headers nlohmann/json.hpp)
find_program(wasm_compiler NAMES clang++-19 clang++)
set(wasm_flags --target=wasm32-wasi -std=c++17 -fno-exceptions -fno-rtti
    CACHE STRING "Flags for the playground's module; add --sysroot for a WASI SDK")
if(wasm_compiler AND NOT wasm_toolchain)
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.cpp" "#include <cstddef>\nint main() {}\n")
  execute_process(
    COMMAND "${wasm_compiler}" ${wasm_flags} probe.cpp -o probe.wasm
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    set(wasm_toolchain TRUE CACHE INTERNAL "Clang can link for WASI")
  endif()
endif()
anagura_skip_unless("the playground" UNIX nlohmann_json_FOUND json_headers wasm_toolchain)

# The system's include folder also holds the host's C library, which must stay out of sight.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${json_headers}/nlohmann" "${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann" SYMBOLIC)

set(site "${CMAKE_CURRENT_BINARY_DIR}/site")
set(tool "${PROJECT_SOURCE_DIR}/examples/cli")
set(engine "${CMAKE_CURRENT_SOURCE_DIR}/engine/engine.cpp")
file(MAKE_DIRECTORY "${site}")

# One translation unit, so that the JSON library is compiled once.
add_custom_command(
  OUTPUT "${site}/anagura.wasm"
  COMMAND "${wasm_compiler}" ${wasm_flags} -O2 -DNDEBUG -DJSON_NO_IO -mbulk-memory -msimd128
          -Wall -Wextra -Wpedantic -Wconversion -Wshadow
          "-I${PROJECT_SOURCE_DIR}/include" "-I${tool}" -isystem include
          -include "${tool}/export/json.cpp" "${engine}"
          -mexec-model=reactor -Wl,-z,stack-size=1048576,--stack-first,--strip-all
          -Wl,--export=open_request,--export=send_request
          -MD -MF anagura.d -o "${site}/anagura.wasm"
  DEPENDS "${engine}"
  DEPFILE anagura.d
  VERBATIM)

file(GLOB pages CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg)
add_custom_target(playground ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${pages} "${site}"
  DEPENDS "${site}/anagura.wasm"
  VERBATIM)
set_target_properties(playground PROPERTIES SITE "${site}")

# Never built: it tells editors and clang-tidy how to read the engine.
add_library(playground_engine OBJECT EXCLUDE_FROM_ALL "${engine}")
target_include_directories(playground_engine PRIVATE "${tool}")
target_link_libraries(playground_engine PRIVATE anagura::anagura nlohmann_json::nlohmann_json)
