# The site is web/ with the npm package's modules in anagura/, in this folder's site/.

anagura_skip_unless("the playground" anagura_js)

set(site "${CMAKE_CURRENT_BINARY_DIR}/site")
file(MAKE_DIRECTORY "${site}")
file(GLOB pages CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg)
add_custom_target(playground ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${pages} "${site}"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory
          "$<TARGET_PROPERTY:anagura_js,FOLDER_OF_MODULES>" "${site}/anagura"
  VERBATIM)
add_dependencies(playground anagura_js)
set_target_properties(playground PROPERTIES SITE "${site}")
