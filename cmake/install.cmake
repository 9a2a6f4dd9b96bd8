# Install rules and packages. Every installed file finds the others by a relative path, so the
# tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/anagura")
install(DIRECTORY include/anagura TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS anagura EXPORT anagura INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT anagura NAMESPACE anagura:: FILE anagura-targets.cmake DESTINATION "${package_dir}")
install(FILES cmake/anagura-config.cmake cmake/compiled.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(
  anagura-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/anagura-config-version.cmake" DESTINATION "${package_dir}")

file(RELATIVE_PATH headers_from_pc
     "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/anagura.pc.in anagura.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/anagura.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_CONTACT "The anagura authors")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
