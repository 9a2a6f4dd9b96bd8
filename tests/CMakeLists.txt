find_package(Catch2 CONFIG QUIET)

# anagura_add_test(NAME SOURCE...) makes the Catch2 program test_NAME, and the test NAME.
function(anagura_add_test name)
  anagura_skip_unless("the ${name} tests" Catch2_FOUND)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

if(Catch2_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
  add_library(test_support STATIC ${sources})
  target_include_directories(test_support PUBLIC .)
  target_link_libraries(test_support PUBLIC anagura::anagura Catch2::Catch2 Threads::Threads)
  if(NOT MSVC)
    set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  endif()
endif()

foreach(folder core rooms roads finish query world recipe properties)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    anagura_add_test(${folder} ${sources})
  endif()
endforeach()

anagura_add_folders()
