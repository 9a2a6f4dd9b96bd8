find_program(git git)
find_program(pkg_config NAMES pkg-config pkgconf)
find_program(dpkg_shlibdeps dpkg-shlibdeps)
find_program(file_program file)

# add_consumer(WAY NEED...)
function(add_consumer way)
  anagura_skip_unless("the test of installing by ${way}" bash ${ARGN})
  add_test(NAME consumers.${way} COMMAND "${bash}" "${CMAKE_CURRENT_SOURCE_DIR}/consume.sh" ${way})
  set(environment
      "SOURCE=${PROJECT_SOURCE_DIR}" "BUILD=${PROJECT_BINARY_DIR}" "VERSION=${PROJECT_VERSION}"
      "CXX=${CMAKE_CXX_COMPILER}" "CMAKE=${CMAKE_COMMAND}" "CPACK=${CMAKE_CPACK_COMMAND}"
      "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "PKG_CONFIG=${pkg_config}")
  set_tests_properties(consumers.${way} PROPERTIES ENVIRONMENT "${environment}")
  if(ANAGURA_INSTALL IN_LIST ARGN)
    # Installing writes its manifest into the build folder.
    set_tests_properties(consumers.${way} PROPERTIES RESOURCE_LOCK install)
  endif()
endfunction()

add_consumer(copy)
add_consumer(single_header)
add_consumer(subdirectory)
add_consumer(fetch_content git)
add_consumer(find_package ANAGURA_INSTALL)
add_consumer(pkg_config ANAGURA_INSTALL pkg_config)
add_consumer(archive ANAGURA_INSTALL)
add_consumer(deb ANAGURA_INSTALL dpkg_shlibdeps file_program)
if(TARGET anagura_tool)
  add_consumer(installed_tool ANAGURA_INSTALL)
endif()
