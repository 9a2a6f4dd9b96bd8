include("${CMAKE_CURRENT_LIST_DIR}/anagura-targets.cmake")

get_property(anagura_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
list(FIND anagura_languages CXX anagura_cxx)
if(NOT anagura_cxx EQUAL -1)
  include("${CMAKE_CURRENT_LIST_DIR}/compiled.cmake")
endif()
