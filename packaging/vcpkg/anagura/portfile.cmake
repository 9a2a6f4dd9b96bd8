# An overlay port, which installs the checkout that it lies in:
#
#     vcpkg install anagura --overlay-ports=packaging/vcpkg

set(VCPKG_BUILD_TYPE release) # It is headers alone.
get_filename_component(SOURCE_PATH "${CURRENT_PORT_DIR}/../../.." ABSOLUTE)

# CMake itself, since the usual helpers are ports that would have to be downloaded.
set(work "${CURRENT_BUILDTREES_DIR}/${TARGET_TRIPLET}")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${work}")
vcpkg_execute_required_process(
  COMMAND "${CMAKE_COMMAND}" "${SOURCE_PATH}" -DANAGURA_BUILD_TESTS=OFF -DANAGURA_BUILD_EXAMPLES=OFF
  WORKING_DIRECTORY "${work}" LOGNAME configure)
vcpkg_execute_required_process(
  COMMAND "${CMAKE_COMMAND}" --install . --prefix "${CURRENT_PACKAGES_DIR}"
  WORKING_DIRECTORY "${work}" LOGNAME install)

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
file(INSTALL "${CURRENT_PORT_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
