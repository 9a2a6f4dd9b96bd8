# The npm package's src/ with anagura.wasm in it, as this folder's anagura/.

find_program(wasm_compiler NAMES clang++-19 clang++)
set(wasm_flags "" CACHE STRING "More flags for the WebAssembly module, such as --sysroot")
set(compile "${wasm_compiler}" ${wasm_flags})
if(wasm_compiler AND NOT wasm_toolchain)
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.cpp" "#include <cstddef>\nint main() {}\n")
  execute_process(
    COMMAND ${compile} --target=wasm32-wasi -fno-exceptions probe.cpp -o probe.wasm
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    set(wasm_toolchain TRUE CACHE INTERNAL "Clang can link for WASI")
  endif()
endif()
anagura_skip_unless("the JavaScript package" UNIX wasm_toolchain)

set(folder "${CMAKE_CURRENT_BINARY_DIR}/anagura")
file(MAKE_DIRECTORY "${folder}")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     module/* ../c/*.h ../c/*pp "${PROJECT_SOURCE_DIR}/include/*")
add_custom_command(
  OUTPUT "${folder}/anagura.wasm"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/compile.sh" "${folder}/anagura.wasm" ${compile}
  DEPENDS compile.sh ${sources}
  VERBATIM)

file(GLOB modules CONFIGURE_DEPENDS src/*.js)
add_custom_target(anagura_js ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${modules} "${folder}"
  DEPENDS "${folder}/anagura.wasm"
  VERBATIM)
set_target_properties(anagura_js PROPERTIES FOLDER_OF_MODULES "${folder}")
